"""Collects a take from the microphone on the GUI thread."""

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio import MAX_TAKE_SECONDS, SAMPLE_RATE, Samples
from tutor.audio.devices import DeviceError
from tutor.audio.microphone import Microphone

_POLL_MS = 33
SILENT_PEAK = 1e-4  # three steps of 16-bit audio: any live microphone's own hiss is louder
_SILENT_AFTER_SECONDS = 8  # long, since a noise gate gives pure silence until the learner starts


class Recorder(QObject):
    started = Signal()
    heard = Signal(object)  # the newest samples
    ended = Signal()  # however it ended, and after `finished`
    finished = Signal(object)  # the whole take
    failed = Signal(object)  # a DeviceError

    def __init__(self, microphone: Microphone, parent: QObject) -> None:
        super().__init__(parent)
        self._microphone = microphone
        self._buffer: Samples = np.zeros(0, np.float32)
        self._length = 0
        self._peak = 0.0
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def recording(self) -> bool:
        return self._timer.isActive()

    @property
    def so_far(self) -> Samples:
        """The take up to now. Later sound never alters it, so another thread may read it."""
        return self._buffer[: self._length]

    def start(self, device: str) -> None:
        try:
            self._microphone.start(device)
        except DeviceError as error:
            self.failed.emit(error)
            return
        # The system supplies these pages only as they are written, and no block is ever copied twice.
        self._buffer = np.zeros(MAX_TAKE_SECONDS * SAMPLE_RATE, np.float32)
        self._length, self._peak = 0, 0.0
        self._timer.start()
        self.started.emit()

    def stop(self) -> None:
        """End the take and announce it with `finished`."""
        if not self.recording:
            return
        self._halt()
        if self._peak < SILENT_PEAK:
            self.failed.emit(DeviceError("silent", "input"))
        else:
            self.finished.emit(self.so_far.copy())
        self.ended.emit()

    def cancel(self) -> None:
        if self.recording:
            self._halt()
            self.ended.emit()

    def _halt(self) -> None:
        self._timer.stop()
        self._keep(self._microphone.stop())

    def _poll(self) -> None:
        try:
            block = self._microphone.read()
        except DeviceError as error:
            self.cancel()
            self.failed.emit(error)
            return
        self._keep(block)
        silent = self._peak < SILENT_PEAK and self._length > _SILENT_AFTER_SECONDS * SAMPLE_RATE
        if silent or self._length == len(self._buffer):
            self.stop()
        elif len(block):
            self.heard.emit(block)

    def _keep(self, block: Samples) -> None:
        block = block[: len(self._buffer) - self._length]
        self._buffer[self._length : self._length + len(block)] = block
        self._length += len(block)
        self._peak = float(np.abs(block).max(initial=self._peak))
