"""The model's voice: recordings for lessons, and synthesis for everything else."""

from functools import lru_cache

from PySide6.QtCore import QObject

from tutor.audio import Samples
from tutor.course.lesson import LessonFile, LessonPrompt
from tutor.course.model_speech import ModelSpeech, load_voice, model_speech
from tutor.gui.services import Services
from tutor.gui.worker import LatestJob
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt


class ModelVoice(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._services = services
        self.load = lru_cache(maxsize=1)(load_voice)  # slow: call it in a worker
        self._saying = LatestJob(services.worker, self)
        services.recorder.started.connect(self._saying.cancel)

    def speech(self, prompt: LessonPrompt, language: str, file: LessonFile | None = None) -> ModelSpeech:
        """Runs in a worker."""
        chosen = self._services.preferences.voice
        return model_speech(prompt, language, file, self.load(chosen) if chosen else None)

    def word_of(self, prompt: LessonPrompt, language: str, word: int) -> Samples:
        """One of a prompt's words by itself, where it cannot be cut from the model. Runs in a worker."""
        token = read_prompt(prompt.text, load_pack(language)).tokens[word]
        return self.speech(LessonPrompt(text=token.text), language).samples

    def say(self, text: str, language: str) -> None:
        if not self._services.recorder.recording:
            self._saying.run(
                lambda: self.speech(LessonPrompt(text=text), language).samples, self._services.player.play
            )
