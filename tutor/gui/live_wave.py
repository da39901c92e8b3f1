"""The microphone's sound as it arrives: a scrolling waveform over a level meter."""

from collections import deque

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.audio import SAMPLE_RATE, Samples
from tutor.gui.theme import theme

_BAR_SAMPLES = SAMPLE_RATE // 25
_BAR_PITCH = 6  # pixels
_METER_HEIGHT = 6
_METER_RANGE_DB = 54
CLIPPING_PEAK = 0.98


class LiveWave(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Microphone level"))
        self.setMinimumHeight(70)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._peaks: deque[float] = deque(maxlen=600)
        self._rest: Samples = np.zeros(0, np.float32)

    @property
    def level(self) -> float:
        """The recent peak, 0 to 1."""
        return max(list(self._peaks)[-4:], default=0.0)

    def clear(self) -> None:
        self._peaks.clear()
        self.update()

    def add(self, block: Samples) -> None:
        samples = np.concatenate([self._rest, block])
        whole = len(samples) - len(samples) % _BAR_SAMPLES
        self._peaks.extend(np.abs(samples[:whole]).reshape(-1, _BAR_SAMPLES).max(axis=1).tolist())
        self._rest = samples[whole:]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        room = self.height() - 3 * _METER_HEIGHT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for age in range(self.width() // _BAR_PITCH):
                known = age < len(self._peaks)
                height = max(3.0, room * min(1.0, self._peaks[-1 - age]) ** 0.6) if known else 3.0
                painter.setBrush(QColor(colours.accent if known else colours.line))
                left = self.width() - (age + 1) * _BAR_PITCH
                painter.drawRoundedRect(QRectF(left, (room - height) / 2, 3, height), 1.5, 1.5)
            meter = QRectF(0, self.height() - _METER_HEIGHT, self.width(), _METER_HEIGHT)
            painter.setBrush(QColor(colours.line))
            painter.drawRoundedRect(meter, 3, 3)
            share = 1 + 20 * np.log10(max(self.level, 1e-6)) / _METER_RANGE_DB
            meter.setWidth(self.width() * float(np.clip(share, 0, 1)))
            painter.setBrush(QColor(colours.wrong if self.level > CLIPPING_PEAK else colours.good))
            painter.drawRoundedRect(meter, 3, 3)
