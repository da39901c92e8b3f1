"""Waveform or spectrogram, pitch, words and sounds on one zoomable time axis."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from tutor.assessment.result import PITCH_STEP_SECONDS
from tutor.audio import SAMPLE_RATE, Samples
from tutor.comparison import Curve
from tutor.comparison.pitch import semitones
from tutor.comparison.spectrogram import DYNAMIC_RANGE_DB, Spectrogram
from tutor.gui.controls import column
from tutor.gui.plots import add_plot, line_pen, plot_area
from tutor.gui.result.segment_row import SegmentRow
from tutor.gui.result.segments import phone_segments, word_segments
from tutor.gui.result.take import AssessedTake
from tutor.gui.theme import font, theme

_AXIS_WIDTH = 40
_SEGMENT_ROWS_HEIGHT = 84
_MAX_OUTLINE_POINTS = 120_000
_MIN_VIEW_SECONDS = 0.1
_FIRST_VIEW_SECONDS = 7  # of a passage: any more and its words cannot be read
_THICK_PITCH_SECONDS = 30  # a wide pen is many times slower, so a wider view gets a thin one


class Timeline(QWidget):
    segment_clicked = Signal(object)  # a Segment

    def __init__(self) -> None:
        super().__init__()
        colours = theme()
        self.area = plot_area(self.tr("Waveform, pitch, words and sounds"))
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.area))
        self.setMinimumHeight(160)
        self._sound = add_plot(self.area, 0, ("left",))
        self._pitch = add_plot(self.area, 1, ("left",))
        self._boxes = add_plot(self.area, 2)
        self.area.ci.layout.setRowFixedHeight(2, _SEGMENT_ROWS_HEIGHT)
        self._plots = (self._sound, self._pitch, self._boxes)
        self._cursors = [pg.InfiniteLine(pen=pg.mkPen(colours.text)) for _ in self._plots]
        for plot, cursor, name in zip(
            self._plots, self._cursors, (self.tr("Voice"), self.tr("Pitch"), ""), strict=True
        ):
            plot.setMouseEnabled(x=True, y=False)
            plot.vb.sigXRangeChanged.connect(self._share_range)
            plot.addItem(cursor, ignoreBounds=True)
            axis = plot.getAxis("left")
            axis.setWidth(_AXIS_WIDTH)
            axis.setTicks([[]])
            axis.setPen(colours.card)
            axis.setLabel(name, color=colours.muted)
            axis.label.setFont(font(11))
        self._boxes.setYRange(0, 2, padding=0)

        self.waveform = self._sound.plot(pen=pg.mkPen(colours.accent))
        self.waveform.setDownsampling(auto=True, method="peak")
        self.waveform.setClipToView(True)
        self.spectrogram = pg.ImageItem(axisOrder="col-major")
        self.spectrogram.setColorMap(pg.ColorMap([0, 1], [QColor(colours.card), QColor(colours.text)]))
        self.spectrogram.setZValue(-1)
        self._sound.addItem(self.spectrogram)
        self._pitch.addItem(pg.InfiniteLine(0, angle=0, pen=pg.mkPen(colours.line)))
        self.model_pitch = self._pitch.plot(connect="finite", antialias=True)
        self.pitch = self._pitch.plot(connect="finite", antialias=True)
        self.words, self.phones = SegmentRow(1), SegmentRow(0)
        self._boxes.addItem(self.words)
        self._boxes.addItem(self.phones)
        self._pen_width = 0.0
        self._take: AssessedTake | None = None
        self.area.scene().sigMouseClicked.connect(self._clicked)

    @property
    def view_seconds(self) -> tuple[float, float]:
        start, end = self._boxes.viewRange()[0]
        return start, end

    def show_take(self, take: AssessedTake) -> None:
        self._take = take
        seconds = max(len(take.samples) / SAMPLE_RATE, _MIN_VIEW_SECONDS)
        for plot in self._plots:
            plot.setLimits(xMin=0, xMax=seconds, minXRange=_MIN_VIEW_SECONDS)
        start, end = take.span() or (0, seconds)
        self._view(start, min(end, start + _FIRST_VIEW_SECONDS))
        self.waveform.setData(*_outline(take.samples))
        self.show_spectrogram(None)
        self.show_cursor(None)
        self._draw_pitch(self.pitch, semitones(take.assessment))
        self.show_model_pitch(np.zeros(0))
        self.words.show_segments(word_segments(take.assessment))
        self.phones.show_segments(phone_segments(take.assessment))

    def show_model_pitch(self, curve: Curve) -> None:
        """Semitones on the learner's own frames."""
        self._draw_pitch(self.model_pitch, curve)
        both = np.concatenate(
            [each.yData for each in (self.pitch, self.model_pitch) if each.yData is not None] + [[0.0]]
        )
        # A few frames an octave out would flatten everything else.
        low, high = np.nanpercentile(both, (2, 98))
        self._pitch.setYRange(min(low - 1, -4), max(high + 1, 4), padding=0.03)

    def show_spectrogram(self, picture: Spectrogram | None) -> None:
        """In place of the waveform; None brings the waveform back."""
        self.waveform.setVisible(picture is None)
        self.spectrogram.setVisible(picture is not None)
        axis = self._sound.getAxis("left")
        if picture is None:
            self.spectrogram.clear()
            self._sound.setYRange(-1, 1, padding=0.03)
            axis.setLabel(self.tr("Voice"), color=theme().muted)
            axis.setTicks([[]])
            return
        self.spectrogram.setImage(picture.levels_db, levels=(-DYNAMIC_RANGE_DB, 0))
        self.spectrogram.setRect(QRectF(0, 0, picture.seconds, picture.max_hz))
        self._sound.setYRange(0, picture.max_hz, padding=0)
        axis.setLabel(self.tr("kHz"), color=theme().muted)
        axis.setTicks([[(hertz, str(hertz // 1000)) for hertz in (2000, 6000)]])
        axis.enableAutoSIPrefix(False)

    def show_cursor(self, seconds: float | None) -> None:
        for cursor in self._cursors:
            cursor.setVisible(seconds is not None)
            cursor.setValue(seconds or 0)
        if seconds is not None:
            self._bring_into_view(seconds, seconds)

    def select(self, word: int | None) -> None:
        for boxes in (self.words, self.phones):
            boxes.selected_word = word
            boxes.update()
        if self._take and word is not None and (span := self._take.span(word)):
            self._bring_into_view(*span)

    def zoom(self, factor: float, word: int | None = None) -> None:
        """Show `factor` times as many seconds, around a word or the middle of the view."""
        start, end = self.view_seconds
        span = self._take.span(word) if self._take and word is not None else None
        middle, half = sum(span or (start, end)) / 2, factor * (end - start) / 2
        self._view(middle - half, middle + half)

    def show_all(self) -> None:
        if self._take and (span := self._take.span()):
            self._view(*span)

    def _bring_into_view(self, start: float, end: float) -> None:
        left, right = self.view_seconds
        if start < left - 0.1 or end > right + 0.1:
            self._view(start - (right - left) * 0.1, start + (right - left) * 0.9)

    def _view(self, start: float, end: float) -> None:
        self._boxes.setXRange(start, end, padding=0)

    def _share_range(self, source: Any, span: tuple[float, float]) -> None:
        # pyqtgraph's own linking goes by screen position, which is wrong until the plots have been shown.
        for plot in self._plots:
            if plot.vb is not source and not np.allclose(plot.viewRange()[0], span):
                plot.setXRange(*span, padding=0)
        width = 2.5 if span[1] - span[0] < _THICK_PITCH_SECONDS else 1.0
        if width != self._pen_width:
            self._pen_width = width
            self.pitch.setPen(line_pen(theme().accent_text, width))
            self.model_pitch.setPen(line_pen(theme().model, width, dashed=True))

    def _draw_pitch(self, line: Any, curve: Curve) -> None:
        line.setData((np.arange(len(curve)) + 0.5) * PITCH_STEP_SECONDS, curve)
        line.setClipToView(True)

    def _clicked(self, event: Any) -> None:
        if event.double():
            self.show_all()
            return
        point = self._boxes.vb.mapSceneToView(event.scenePos())
        point.setY(min(point.y(), 1.5))  # a click on the waveform or the pitch picks the word below it
        if segment := self.words.segment_at(point) or self.phones.segment_at(point):
            self.segment_clicked.emit(segment)


def _outline(samples: Samples) -> tuple[Curve, Samples]:
    """Times and levels of the waveform at full height; a long take keeps each short stretch's extremes."""
    stretch = 2 * len(samples) // _MAX_OUTLINE_POINTS
    levels, step = samples, 1.0
    if stretch > 2:
        starts = np.arange(0, len(samples), stretch)
        extremes = np.minimum.reduceat(samples, starts), np.maximum.reduceat(samples, starts)
        levels, step = np.column_stack(extremes).ravel(), stretch / 2
    return np.arange(len(levels), dtype=np.float64) * (step / SAMPLE_RATE), levels / np.abs(levels).max(
        initial=1e-3
    )
