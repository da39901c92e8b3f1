"""What every screen shares: the workers, the engine, the sound devices and the preferences."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from tutor.audio.devices import DeviceError, Devices
from tutor.audio.microphone import Microphone
from tutor.audio.playback import Speaker
from tutor.gui.garbage import GarbageCollector
from tutor.gui.player import Player
from tutor.gui.preferences import load_preferences, save_preferences
from tutor.gui.recorder import Recorder
from tutor.gui.wording import device_problem_text
from tutor.gui.worker import Worker

if TYPE_CHECKING:
    from tutor.assessment.engine import Engine


def load_engine() -> "Engine":
    from tutor.assessment.engine import Engine  # here, so that the window is up before onnxruntime loads

    return Engine.load()


class Services(QObject):
    notice = Signal(str)  # something that the user must be told; empty withdraws it
    news = Signal(str)  # something that went well
    appearance_changed = Signal()  # the theme or the interface's language

    def __init__(
        self,
        engine_loader: Callable[[], "Engine"] = load_engine,
        microphone: Microphone | None = None,
        speaker: Speaker | None = None,
        devices: Devices | None = None,
    ) -> None:
        super().__init__()
        self._collector = GarbageCollector(self._is_busy, self)
        self.preferences = load_preferences()
        self.engine = cache(engine_loader)  # call it only in a job of `engine_worker`
        self.engine_worker = Worker("engine", self)
        self.worker = Worker("files", self)  # so that lessons and playback never wait for the engine
        self.download_worker = Worker("download", self)
        self.lab_worker = Worker("lab", self)  # a shared folder may be slow, and a class large
        self.workers = (self.engine_worker, self.worker, self.download_worker, self.lab_worker)
        self.devices = devices or Devices()
        self.microphone = microphone or Microphone(self.devices)
        self.recorder = Recorder(self.microphone, self)
        self.player = Player(speaker or Speaker(self.devices), self)
        self.player.device = self.preferences.speaker
        for worker in (self.engine_worker, self.worker, self.lab_worker):
            worker.failed.connect(self.notice)
        self.recorder.failed.connect(self._report_device)
        self.player.failed.connect(self._report_device)

    def prefer(self, **changes: Any) -> None:
        before, self.preferences = self.preferences, replace(self.preferences, **changes)
        if before == self.preferences:
            return
        save_preferences(self.preferences)
        self.player.device = self.preferences.speaker
        if changes.keys() & {"theme", "interface_language"}:
            self.appearance_changed.emit()

    def start_recording(self) -> None:
        self.player.stop()
        self.notice.emit("")
        self.recorder.start(self.preferences.microphone)

    def hush(self) -> None:
        """Stop playing, and drop any recording in progress."""
        self.player.stop()
        self.recorder.cancel()

    def close(self) -> None:
        self.hush()
        for worker in self.workers:
            worker.close()
        self._collector.close()

    def _is_busy(self) -> bool:
        return self.recorder.recording or not all(worker.idle for worker in self.workers)

    def _report_device(self, error: DeviceError) -> None:
        self.notice.emit(device_problem_text(error))
