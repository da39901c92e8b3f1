"""The real window and engine, with a recording in place of the microphone."""

import gc
import time
from collections.abc import Callable
from threading import Event, Thread

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.speed.speech import Reading
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.devices import Devices
from tutor.audio.microphone import Microphone
from tutor.course.lesson import LessonPrompt
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.services import Services
from tutor.gui.window import MainWindow

_TICK_MS = 4
_CALLBACK_SECONDS = 0.025


class _PlayedMicrophone(Microphone):
    def __init__(self) -> None:
        super().__init__(Devices())
        self.samples: Samples = np.zeros(0, np.float32)
        self.speed, self.given, self._started = 1.0, 0, 0.0
        self.longest_delay = 0.0  # seconds
        self._stopped = Event()

    def start(self, device: str | None) -> None:
        self.given, self._started, self._stopped = 0, time.perf_counter(), Event()
        Thread(target=self._call_back, args=[self._stopped], daemon=True).start()

    def _call_back(self, stopped: Event) -> None:
        """PortAudio's thread waits for the GIL in the same way, and loses sound if it waits too long."""
        last = time.perf_counter()
        while not stopped.wait(_CALLBACK_SECONDS):
            before, last = last, time.perf_counter()
            self.longest_delay = max(self.longest_delay, last - before - _CALLBACK_SECONDS)

    def read(self) -> Samples:
        due = round((time.perf_counter() - self._started) * self.speed * SAMPLE_RATE)
        block = self.samples[self.given : due]
        self.given += len(block)
        return block

    def stop(self) -> Samples:
        self._stopped.set()
        return self.read()


class _PaintWatcher(QObject):
    ended_at: float | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self._note_end)
        return False

    def _note_end(self) -> None:
        self.ended_at = self.ended_at or time.perf_counter()


class Reader:
    def __init__(self) -> None:
        self._app = QApplication.instance() or QApplication([])
        self.microphone = _PlayedMicrophone()
        self._services = Services(microphone=self.microphone)
        self._services.prefer(auto_stop=False)
        self.window = MainWindow(self._services)
        self._trainer = self.window.context.trainer
        self.longest_stall = 0.0  # seconds between two turns of the event loop
        self.window.show()
        gc.freeze()  # as the app does
        self.wait(1)

    def wait(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() > end and all(w.idle for w in self._services.workers))

    def until(self, condition: Callable[[], bool]) -> None:
        loop, timer = QEventLoop(), QTimer(interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        last = time.perf_counter()

        def tick() -> None:
            nonlocal last
            self.longest_stall = max(self.longest_stall, time.perf_counter() - last)
            last = time.perf_counter()
            if condition():
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()

    def read(self, reading: Reading, speed: float = 1) -> float:
        """Records it, and gives the seconds from Stop to the timeline, which is drawn last."""
        self._trainer.start(Plan("", [Item(LessonPrompt(text=reading.text), "en-US")]))
        self.wait(0)
        self.microphone.samples, self.microphone.speed = reading.samples, speed
        self._trainer.toggle_recording()
        self.until(lambda: self.microphone.given == len(reading.samples))
        plots, stopped = self.window.practice.stage.timeline.area.viewport(), time.perf_counter()
        plots.installEventFilter(painting := _PaintWatcher())
        QTimer.singleShot(0, self._trainer.toggle_recording)
        self.until(lambda: painting.ended_at is not None)
        plots.removeEventFilter(painting)
        self.wait(0)
        assert painting.ended_at is not None
        return painting.ended_at - stopped
