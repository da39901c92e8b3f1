"""Choosing the microphone and speakers, and trying them out."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.audio import Samples
from tutor.audio.devices import DeviceError
from tutor.gui.controls import button, choice, column, field, label, row, set_options
from tutor.gui.live_wave import CLIPPING_PEAK, LiveWave
from tutor.gui.recorder import SILENT_PEAK
from tutor.gui.services import Services
from tutor.gui.wording import device_problem_text, warning_text

_CHECK_MS = 4000
_QUIET_PEAK = 0.03


class SoundCheck(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.microphone = choice((), "", lambda name: services.prefer(microphone=name))
        self.speaker = choice((), "", lambda name: services.prefer(speaker=name))
        self.test = button(self.tr("Test the microphone"), self._begin, "soft", "microphone")
        self._wave = LiveWave()
        self._wave.setFixedHeight(62)
        self.outcome = label(kind="muted", wrap=True)
        self.timer = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self.timer.timeout.connect(self._judge)
        devices = row(
            field(self.tr("Microphone"), self.microphone),
            field(self.tr("Speakers"), self.speaker),
            spacing=12,
        )
        buttons = row(self.test, button(self.tr("Look for devices"), self._list_devices))
        self.setLayout(column(devices, self._wave, buttons, self.outcome, spacing=10))
        services.recorder.heard.connect(self._heard)
        services.recorder.ended.connect(self._ended)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_devices()

    def _list_devices(self) -> None:
        self._services.hush()
        preferences, devices = self._services.preferences, self._services.devices
        microphones: list[str] = []
        speakers: list[str] = []
        try:
            microphones, speakers = devices.names("input"), devices.names("output")
            self.outcome.setText("" if microphones else device_problem_text(DeviceError("missing", "input")))
        except DeviceError as error:
            self.outcome.setText(device_problem_text(error))
        for box, names, chosen in (
            (self.microphone, microphones, preferences.microphone),
            (self.speaker, speakers, preferences.speaker),
        ):
            options = [("", self.tr("The system's choice")), *((name, name) for name in names)]
            if chosen and chosen not in names:
                options.append((chosen, self.tr("{device} (unplugged)").format(device=chosen)))
            set_options(box, options, chosen)

    def _begin(self) -> None:
        self._services.hush()
        self._services.start_recording()
        if self._services.recorder.recording:
            self._wave.clear()
            self.outcome.setText(self.tr("Say a few words in your usual voice…"))
            self.timer.start()

    def _heard(self, block: Samples) -> None:
        if self.timer.isActive():
            self._wave.add(block)

    def _ended(self) -> None:
        if self.timer.isActive():
            self.timer.stop()
            self.outcome.clear()

    def _judge(self) -> None:
        self._services.recorder.cancel()
        heard = self._services.recorder.so_far
        peak = np.abs(heard).max(initial=0)
        if peak < SILENT_PEAK:
            self.outcome.setText(device_problem_text(DeviceError("silent", "input")))
            return
        verdict = self.tr("The microphone works. You should hear yourself now.")
        if not _QUIET_PEAK <= peak <= CLIPPING_PEAK:
            verdict = warning_text("low_level" if peak < _QUIET_PEAK else "clipping")
        self.outcome.setText(verdict)
        self._services.player.play(heard)
