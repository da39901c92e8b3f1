"""Playing the model, the learner or one after the other: a sentence, a word or a sound, at either speed."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from tutor.audio import SAMPLE_RATE, Samples
from tutor.course.model_speech import ModelSpeech
from tutor.gui.practice.trainer import Trainer
from tutor.gui.result.take import AssessedTake
from tutor.gui.services import Services
from tutor.gui.voice import ModelVoice
from tutor.gui.worker import LatestJob

_SLOW_SPEED = 0.65
_GAP_SAMPLES = SAMPLE_RATE * 2 // 5
_MAX_ALIGNED_SECONDS = 120  # a longer model would keep the engine from the learner's own take
_NOTHING: Samples = np.zeros(0, np.float32)


class Listening(QObject):
    speech_ready = Signal()
    model_aligned = Signal()
    cursor_moved = Signal(object)  # seconds into the learner's take, or None

    def __init__(self, services: Services, trainer: Trainer, voice: ModelVoice, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._trainer, self._voice = services, trainer, voice
        self.slow = False
        self.speech: ModelSpeech | None = None
        self.model: AssessedTake | None = None  # the same speech with its words' times and its pitch
        self._loading = LatestJob(services.worker, self)
        self._aligning = LatestJob(services.engine_worker, self)
        self._preparing = LatestJob(services.worker, self)
        self._load_problem = ""
        self._alignment_asked = False
        self._waiting: Callable[[], None] | None = None  # what was asked for before the model was ready
        self._take_time: Callable[[float], float | None] | None = None
        services.player.moved.connect(self._played_to)
        services.player.ended.connect(self._play_ended)
        services.recorder.started.connect(self._recording_started)

    def load(self) -> None:
        """Call when the prompt changes."""
        self.speech = self.model = self._waiting = None
        self._load_problem, self._alignment_asked = "", False
        for job in (self._loading, self._aligning, self._preparing):
            job.cancel()
        if plan := self._trainer.plan:
            item = plan.item
            self._loading.run(
                lambda: self._voice.speech(item.prompt, item.language, item.lesson),
                self._loaded,
                self._failed,
            )

    def align_model(self) -> None:
        if self._alignment_asked or self._trainer.plan is None:
            return
        self._alignment_asked = True
        if self.speech:
            self._align()

    def play_model(self, word: int | None, *, then_mine: bool = False) -> None:
        if self._services.recorder.recording:
            return
        if self._load_problem:
            self._services.notice.emit(self._load_problem)
        elif self.speech is None or (word is not None and self.model is None and self._can_align()):
            self._waiting = lambda: self.play_model(word, then_mine=then_mine)
            if word is not None:
                self.align_model()
        else:
            take = self._trainer.take
            self._play(self._model_piece(word), take.span(word) if take and then_mine else None)

    def play_mine(self, word: int | None) -> None:
        if take := self._trainer.take:
            self.play_span(take.span(word))

    def play_span(self, span: tuple[float, float] | None) -> None:
        if span:
            self._play(lambda: _NOTHING, span)

    def _can_align(self) -> bool:
        return self.speech is not None and len(self.speech.samples) < _MAX_ALIGNED_SECONDS * SAMPLE_RATE

    def _model_piece(self, word: int | None) -> Callable[[], Samples]:
        assert self.speech is not None and self._trainer.plan is not None
        whole, model, item = self.speech.samples, self.model, self._trainer.plan.item
        if word is None:
            return lambda: whole
        if model and model.scored and (span := model.span(word)):
            return lambda: model.piece(*span)[0]
        return lambda: self._voice.word_of(item.prompt, item.language, word)

    def _play(self, model_piece: Callable[[], Samples], my_span: tuple[float, float] | None) -> None:
        take = self._trainer.take
        mine, my_start = take.piece(*my_span) if take and my_span else (_NOTHING, 0.0)
        speed = _SLOW_SPEED if self.slow else 1.0

        def prepare() -> tuple[Samples, float]:
            from tutor.comparison.tempo import slow_down  # PyAV would delay the window's start

            first = model_piece()
            if len(first) and len(mine):
                first = np.pad(first, (0, _GAP_SAMPLES))
            joined = np.concatenate([first, mine])
            return joined if speed == 1 else slow_down(joined, speed), len(first) / SAMPLE_RATE

        def play(prepared: tuple[Samples, float]) -> None:
            samples, lead = prepared
            self._services.player.play(samples)
            if len(mine):
                self._take_time = lambda heard: (
                    my_start + heard * speed - lead if heard * speed >= lead else None
                )

        self._preparing.run(prepare, play)

    def _loaded(self, speech: ModelSpeech) -> None:
        self.speech = speech
        self.speech_ready.emit()
        if self._alignment_asked:
            self._align()
        self._resume()

    def _failed(self, problem: str) -> None:
        self._load_problem = problem
        self._resume()

    def _align(self) -> None:
        assert self.speech is not None and self._trainer.plan is not None
        if self._can_align():
            samples, assess = self.speech.samples, self._trainer.assessor(self._trainer.plan.item)
            self._aligning.run(lambda: AssessedTake(samples, assess(samples)), self._aligned)

    def _aligned(self, model: AssessedTake) -> None:
        self.model = model
        self.model_aligned.emit()
        self._resume()

    def _resume(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()

    def _recording_started(self) -> None:
        self._waiting = None
        self._preparing.cancel()
        self.align_model()  # the engine is free while the learner speaks

    def _played_to(self, seconds: float) -> None:
        if self._take_time:
            self.cursor_moved.emit(self._take_time(seconds))

    def _play_ended(self) -> None:
        self._take_time = None
        self.cursor_moved.emit(None)
