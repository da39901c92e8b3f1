"""The model to listen to, for any prompt."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tutor import paths
from tutor.audio import Samples
from tutor.audio.files import read_audio
from tutor.course.catalogue import load_catalogue
from tutor.course.lesson import LessonFile, LessonPrompt, base_language
from tutor.course.synthesis import speak_with_espeak, speak_with_piper
from tutor.errors import TutorError

if TYPE_CHECKING:
    from tutor.audio.piper import PiperVoice

RECORDINGS = paths.LESSONS / "recordings"
HUB_VOICES = {"en-US": ("en_US-ljspeech-medium", "en_US-john-medium"), "en-GB": ("en_GB-cori-high",)}


@dataclass(frozen=True, slots=True)
class ModelSpeech:
    samples: Samples
    source: Literal["lesson", "shipped", "piper", "espeak"]
    language: str  # its accent: the shipped English is American, whatever the learner's target

    @property
    def synthetic(self) -> bool:
        """Say so beside it. Only a lesson's own recording can be a person's."""
        return self.source != "lesson"


def model_speech(
    prompt: LessonPrompt, language: str, file: LessonFile | None = None, voice: "PiperVoice | None" = None
) -> ModelSpeech:
    """The first there is of the lesson's recording, the shipped one, the chosen voice and espeak-ng.

    A chosen voice also replaces a shipped recording in another accent. Call this off the GUI thread.
    """
    if file and (own := file.audio_path(prompt)):
        return ModelSpeech(read_audio(own), "lesson", file.lesson.language)
    for accent in _shipped_accents(language):
        shipped = recording_path(prompt, accent)
        if shipped.is_file() and (accent == language or voice is None):
            return ModelSpeech(read_audio(shipped), "shipped", accent)
    if voice and base_language(voice.espeak_voice) == base_language(language):
        return ModelSpeech(speak_with_piper(prompt, language, voice), "piper", language)
    return ModelSpeech(speak_with_espeak(prompt, language), "espeak", language)


def recording_path(prompt: LessonPrompt, language: str) -> Path:
    """Named by what is said, so a reworded prompt never plays its old recording and lessons share them."""
    said = json.dumps([prompt.text.lower(), prompt.say_for(language)], sort_keys=True)
    return RECORDINGS / language / f"{hashlib.sha256(said.encode()).hexdigest()[:12]}.opus"


def shipped_prompts(language: str) -> dict[Path, LessonPrompt]:
    """All that the shipped lessons in exactly this language say, pairs included, by its recording's path."""
    prompts: list[LessonPrompt] = []
    for file in load_catalogue({"": paths.LESSONS}).lessons:
        if file.lesson.language == language:
            prompts += [LessonPrompt(text=word) for pair in file.lesson.pairs for word in pair]
            prompts += file.lesson.prompts
    # Where lessons share a text, the one that names its melody comes last and is kept.
    prompts.sort(key=lambda prompt: prompt.ending is not None)
    return {recording_path(prompt, language): prompt for prompt in prompts}


def _shipped_accents(language: str) -> list[str]:
    accents = (folder.name for folder in RECORDINGS.glob("*"))
    related = [accent for accent in accents if base_language(accent) == base_language(language)]
    return sorted(related, key=lambda accent: accent != language)


def load_voice(choice: str | Path) -> "PiperVoice":
    """A Piper voice from a folder or an .onnx file, or else by its name on the model hub.

    A name is downloaded on first use, so pass one only when the learner has asked for it.
    """
    from tutor.audio.piper import PiperVoice  # onnxruntime is slow to import

    path = Path(choice)
    try:
        if path.is_dir():
            if not (found := sorted(path.glob("*.onnx"))):
                raise TutorError(f"{path} holds no Piper voice: an .onnx file with its .onnx.json.")
            return PiperVoice.load(found[0])
        if isinstance(choice, Path) or path.name != choice or path.suffix:
            return PiperVoice.load(path)
        return PiperVoice.from_hub(choice)
    except TutorError:
        raise
    except Exception as error:  # the hub's errors and its HTTP client's have no common base
        raise TutorError(f"The voice {choice} could not be loaded: {error}") from error
