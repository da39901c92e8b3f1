"""Native recordings that come without their text, transcribed by a recogniser."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import pipeline

from training.speech.corpora import REPORTING_READERS, audio_files, librispeech_reader, readings_of
from training.speech.shelf import Spoken, Utterance, Word
from tutor.audio import Samples
from tutor.audio.files import read_audio

_RECOGNISER = "facebook/wav2vec2-base-960h"


def librispeech_voices(folder: Path) -> Iterator[Spoken]:
    paths = [path for path in audio_files(folder) if librispeech_reader(path) not in REPORTING_READERS]
    recognise: Callable[[Samples], Any] = pipeline("automatic-speech-recognition", _RECOGNISER)
    for path in paths:
        samples = read_audio(path)
        with torch.inference_mode():
            words = [
                Word(word, readings_of(word))
                for word in recognise(samples)["text"].split()
                if word.strip("'")
            ]
        if words:
            yield Utterance(path.stem, librispeech_reader(path), words), samples
