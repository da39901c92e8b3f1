"""One of the timeline's two rows of boxes: the words, or their sounds."""

from bisect import bisect_left, bisect_right

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tutor.gui.result.marks import paint_mark
from tutor.gui.result.segments import Segment
from tutor.gui.theme import font, theme, tint

_MIN_BOX_PIXELS = 3
_MIN_LABEL_PIXELS = 7
_MIN_SHORTENED_PIXELS = 24
_LABEL_SIZES = (13, 10)  # pixels; the first that fits is used
_MAX_DETAILED_BOXES = 150  # beyond this none is wide enough to read, and plain bars are quicker


class SegmentRow(pg.GraphicsObject):  # type: ignore[misc]
    """One item that paints only the boxes in view; an item for each box would make zooming slow."""

    def __init__(self, bottom: float) -> None:
        super().__init__()
        self.segments: list[Segment] = []
        self.selected_word: int | None = None
        self._bottom = bottom  # the row is one unit high
        self._bounds = QRectF()

    def show_segments(self, segments: list[Segment]) -> None:
        self.prepareGeometryChange()
        self.segments, self.selected_word = segments, None
        self._bounds = QRectF(0, self._bottom, max((segment.end for segment in segments), default=0), 1)
        self.update()

    def segment_at(self, point: QPointF) -> Segment | None:
        if self._bottom <= point.y() < self._bottom + 1:
            return next((each for each in self.segments if each.start <= point.x() < each.end), None)
        return None

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, *_details: object) -> None:
        view = self.viewRect()
        first = max(0, bisect_left(self.segments, view.left(), key=lambda segment: segment.start) - 1)
        last = bisect_right(self.segments, view.right(), key=lambda segment: segment.start)
        to_pixels = painter.worldTransform()
        painter.setWorldTransform(
            to_pixels.inverted()[0], combine=True
        )  # text must not stretch with the zoom
        colours = theme()
        inks = {"pause": colours.muted, "insertion": colours.accented}
        detailed = last - first <= _MAX_DETAILED_BOXES
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, detailed)
        if not detailed:
            painter.fillRect(to_pixels.mapRect(self._bounds).adjusted(0, 2, 0, -2), tint(colours.good, 0.16))
        for segment in self.segments[first:last]:
            if not detailed and segment.mark == "good":
                continue
            box = to_pixels.mapRect(QRectF(segment.start, self._bottom, segment.end - segment.start, 1))
            ink = inks.get(segment.mark) or colours.verdict(segment.mark)
            if detailed and box.width() > _MIN_BOX_PIXELS:
                self._paint_box(painter, segment, box.adjusted(0.75, 2, -0.75, -2), ink)
            else:
                painter.fillRect(
                    box.adjusted(0, 2, 0.5, -2), tint(ink, 0.2 if segment.mark == "good" else 0.7)
                )

    def _paint_box(self, painter: QPainter, segment: Segment, box: QRectF, ink: str) -> None:
        # The outline repeats the colour's meaning: none is good, dashed is almost, solid is wrong.
        styles = {"accented": Qt.PenStyle.DashLine, "wrong": Qt.PenStyle.SolidLine}
        painter.setPen(QPen(QColor(ink), 1.5, styles.get(segment.mark, Qt.PenStyle.NoPen)))
        selected = segment.word is not None and segment.word == self.selected_word
        painter.setBrush(tint(ink, 0.3 if selected else 0.13))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(QColor(ink))
        if not segment.text and box.width() > 14:
            paint_mark(painter, box.center(), segment.mark)
        elif box.width() > _MIN_LABEL_PIXELS:
            _paint_label(painter, box, segment.text)


def _paint_label(painter: QPainter, box: QRectF, text: str) -> None:
    for pixels in _LABEL_SIZES:
        painter.setFont(font(pixels, bold=True))
        if painter.fontMetrics().horizontalAdvance(text) <= box.width():
            break
    else:
        cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        text = cut if box.width() > _MIN_SHORTENED_PIXELS else ""
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
