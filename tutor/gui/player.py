"""Plays sound for the window and says how far it has got."""

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio import Samples
from tutor.audio.devices import DeviceError
from tutor.audio.playback import Speaker

_POLL_MS = 33


class Player(QObject):
    moved = Signal(float)  # seconds from the start of what is playing
    ended = Signal()
    failed = Signal(object)  # a DeviceError

    def __init__(self, speaker: Speaker, parent: QObject) -> None:
        super().__init__(parent)
        self.device = ""
        self._speaker = speaker
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self, samples: Samples) -> None:
        self.stop()
        try:
            self._speaker.play(samples, self.device)
        except DeviceError as error:
            self.failed.emit(error)
        else:
            self._timer.start()

    def stop(self) -> None:
        if self.playing:
            self._timer.stop()
            self._speaker.stop()
            self.ended.emit()

    def _poll(self) -> None:
        if self._speaker.finished:
            self.stop()
        else:
            self.moved.emit(self._speaker.position)
