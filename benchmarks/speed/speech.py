"""The recordings that are timed. No model or setting has been fitted to them."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.speech.corpora import librispeech_reader, librispeech_sentences
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import read_audio

PASSAGE_READERS = ("3664", "7312", "32")  # each has over four minutes, and the first over eight


class Reading(NamedTuple):
    samples: Samples
    text: str


def passage(librispeech: Path, seconds: float, reader: str = PASSAGE_READERS[0]) -> Reading:
    """One reader's sentences, joined until they last this long."""
    clips: list[Samples] = []
    texts: list[str] = []
    for path, text in librispeech_sentences(librispeech):
        if librispeech_reader(path) == reader and sum(map(len, clips)) < seconds * SAMPLE_RATE:
            clips.append(read_audio(path))
            texts.append(text.capitalize() + ".")
    return Reading(np.concatenate(clips), " ".join(texts))


def write_listing(path: Path, rows: Iterable[tuple[Path, str]]) -> None:
    lines = (f"{audio.resolve()}\t{text}\n" for audio, text in rows)
    path.write_text("audio\ttext\n" + "".join(lines), encoding="utf-8")
