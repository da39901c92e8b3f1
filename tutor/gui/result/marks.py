"""The small symbols for stress and pauses, shared by the prompt, the timeline and their legend."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from tutor.assessment.result import Stress
from tutor.gui.icons import paint_verdict
from tutor.gui.theme import theme


def stress_mark(stress: Stress, syllable: int) -> str:
    """The mark that goes over one syllable."""
    if syllable == stress.expected:
        return "stress_right" if stress.verdict == "good" else "stress_expected"
    return f"stress_{stress.verdict}" if syllable == stress.heard and stress.verdict != "good" else "weak"


def paint_mark(painter: QPainter, centre: QPointF, mark: str) -> None:
    """A stress mark, `pause`, `misplaced_pause`, `insertion` or a verdict, about 12 pixels wide."""
    colours = theme()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.setPen(Qt.PenStyle.NoPen)
    if mark in ("weak", "stress_right"):
        radius = 2 if mark == "weak" else 5
        painter.setBrush(QColor(colours.muted if mark == "weak" else colours.good))
        painter.drawEllipse(QPointF(), radius, radius)
    elif mark == "stress_expected":
        painter.setPen(QPen(QColor(colours.text), 1.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 4.5, 4.5)
    elif mark in ("stress_wrong", "stress_unsure"):
        painter.setBrush(QColor(colours.verdict(mark.removeprefix("stress_"))))
        painter.drawPolygon(QPolygonF([QPointF(0, -6), QPointF(6, 0), QPointF(0, 6), QPointF(-6, 0)]))
    elif mark == "pause":
        painter.fillRect(QRectF(-1, -6, 2, 12), QColor(colours.muted))
    elif mark == "misplaced_pause":
        painter.fillRect(QRectF(-5, -6, 3.5, 12), QColor(colours.wrong))
        painter.fillRect(QRectF(1.5, -6, 3.5, 12), QColor(colours.wrong))
    elif mark == "insertion":
        painter.fillRect(QRectF(-6, -1.25, 12, 2.5), QColor(colours.accented))
        painter.fillRect(QRectF(-1.25, -6, 2.5, 12), QColor(colours.accented))
    else:
        paint_verdict(painter, QRectF(-7, -7, 14, 14), mark)
    painter.restore()
