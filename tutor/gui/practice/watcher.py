"""Follows a take as it is recorded: lets the engine work ahead, and notices when the reading is over."""

from functools import partial
from itertools import takewhile
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import AudioEncoder
from tutor.gui.practice.assessor import Assessor
from tutor.gui.practice.ending import QUIET_SECONDS, quiet_needed
from tutor.gui.practice.silence import SilenceMeter
from tutor.gui.result.take import AssessedTake
from tutor.gui.services import Services
from tutor.gui.worker import LatestJob

_CHECK_MS = 50
_LISTEN_AHEAD_SECONDS = 0.5
_PAUSE_SECONDS = 0.25  # the take is then assessed in case it is over, so that Stop finds the answer ready
_MIN_SECONDS_PER_WORD = 0.1  # nobody can have finished sooner, so the engine need not be asked


class TakeWatcher(QObject):
    """Silence alone never ends a take, or a slow reader would be cut off: the last word must be heard."""

    reading_over = Signal(object)  # the AssessedTake, so that it need not be assessed again

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._job = LatestJob(services.engine_worker, self)
        self._timer = QTimer(self, interval=_CHECK_MS)
        self._timer.timeout.connect(self._check)
        services.recorder.ended.connect(self._rest)

    def watch(self, assess: Assessor) -> None:
        self.encoder = AudioEncoder(".flac")  # use it only in a job of the engine's worker
        self._assess, word_count = assess, len(assess.item.prompt.text.split())
        self._least_speech = _MIN_SECONDS_PER_WORD * word_count  # before the reading can be over
        self._meter = SilenceMeter()
        self._listened_to, self._asked_at = -inf, 0.0  # seconds into the take
        self._answer: AssessedTake | None = None
        self._timer.start()

    def _rest(self) -> None:
        self._timer.stop()
        self._job.cancel()
        self._answer = None

    def _check(self) -> None:
        take = self._services.recorder.so_far
        now = len(take) / SAMPLE_RATE
        spoken, speech_end = self._meter.measure(take)
        if self._job.running:
            return
        answer_is_current = speech_end < self._asked_at
        quiet_seconds = now - speech_end
        # The take that is kept should not end the moment that its last word does.
        is_due = quiet_seconds >= QUIET_SECONDS > self._asked_at - speech_end or not answer_is_current
        if spoken >= self._least_speech and is_due and quiet_seconds >= _PAUSE_SECONDS:
            self._asked_at, self._answer = now, None
            self._job.run(
                lambda: AssessedTake(take.copy(), self._assess(take)), partial(self._answered, spoken)
            )
        elif self._answer and answer_is_current and self._quiet_enough(self._answer, quiet_seconds):
            self.reading_over.emit(self._answer)
        elif now - self._listened_to >= _LISTEN_AHEAD_SECONDS:
            self._listened_to = now
            spoken_part = take[: round(speech_end * SAMPLE_RATE)]  # the take that is kept may end soon after
            self._job.run(partial(_work_ahead, self._assess, self.encoder, take, spoken_part))

    def _answered(self, spoken: float, take: AssessedTake) -> None:
        self._answer = take
        unread = takewhile(lambda word: word.verdict == "skipped", reversed(take.assessment.words))
        if count := len(list(unread)):
            self._least_speech = spoken + _MIN_SECONDS_PER_WORD * (count - 1)
        self._check()

    def _quiet_enough(self, take: AssessedTake, quiet_seconds: float) -> bool:
        needed = quiet_needed(take.assessment) if self._services.preferences.auto_stop else None
        return needed is not None and quiet_seconds >= needed


def _work_ahead(assess: Assessor, encoder: AudioEncoder, take: Samples, spoken_part: Samples) -> None:
    assess.listen_ahead(take)
    encoder.follow(spoken_part)
