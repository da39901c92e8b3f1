"""Explains the marks that one take has, and no others."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.assessment.result import Assessment
from tutor.gui.result.marks import paint_mark, stress_mark
from tutor.gui.theme import font, theme
from tutor.gui.wording import verdict_text

_LINE_HEIGHT = 19
_MARK_WIDTH = 19
_GAP = 16


def marks_in(assessment: Assessment) -> set[str]:
    marks = {"insertion"} if assessment.insertions else set()
    for word in assessment.words:
        marks.add(word.verdict)
        if stress := word.stress:
            marks.update(stress_mark(stress, syllable) for syllable in (stress.expected, stress.heard))
        if word.pause_after:
            marks.add("misplaced_pause" if word.pause_after.misplaced else "pause")
    return marks


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, str] = {}
        self._lines: list[list[tuple[str, int]]] = []

    def explain(self, assessment: Assessment | None) -> None:
        meanings = {verdict: verdict_text(verdict) for verdict in ("good", "accented", "wrong", "skipped")}
        meanings |= {
            "stress_right": self.tr("Right stress"),
            "stress_expected": self.tr("Stress goes here"),
            "stress_wrong": self.tr("You stressed this"),
            "stress_unsure": self.tr("Unclear stress"),
            "pause": self.tr("Natural pause"),
            "misplaced_pause": self.tr("Misplaced pause"),
            "insertion": self.tr("Extra sound"),
        }
        used = marks_in(assessment) if assessment else set()
        self.entries = {mark: meaning for mark, meaning in meanings.items() if mark in used}
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(font(12))
            painter.setPen(QColor(theme().muted))
            for number, line in enumerate(self._lines):
                left = (self.width() + _GAP - sum(width for _, width in line)) / 2
                middle = (number + 0.5) * _LINE_HEIGHT
                for mark, width in line:
                    paint_mark(painter, QPointF(left + 7, middle), mark)
                    painter.drawText(QPointF(left + _MARK_WIDTH, middle + 4), self.entries[mark])
                    left += width

    def _arrange(self) -> None:
        metrics = QFontMetrics(font(12))
        self._lines = [[]]
        for mark, meaning in self.entries.items():
            width = _MARK_WIDTH + metrics.horizontalAdvance(meaning) + _GAP
            if sum(each for _, each in self._lines[-1]) + width > self.width() + _GAP:
                self._lines.append([])
            self._lines[-1].append((mark, width))
        self.setFixedHeight(_LINE_HEIGHT * len(self._lines) if self.entries else 0)
        self.update()
