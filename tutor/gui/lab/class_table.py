"""Learners by lessons. A model and a view, so that only the cells on screen cost anything."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from tutor.gui.controls import plain_tip, shortened
from tutor.gui.pages.progress import strength_verdict
from tutor.gui.theme import font, theme, tint
from tutor.lab.report import OWN_TEXT, ClassReport

_Role = Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_SCORE, _ATTEMPTS, _WEAKEST, _FIRST_LESSON = range(4)


def _ink(score: float) -> str:
    return theme().verdict(strength_verdict(round(score)))  # two cells that both read 85 must look alike


class _Standings(QAbstractTableModel):
    """The whole class is the first row."""

    def __init__(self, report: ClassReport, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = [report.whole_class, *report.learners]
        self._names = [self.tr("Whole class"), *(each.label for each in report.learners)]
        self._lesson_ids = list(report.lessons)
        titles = (self.tr("Own text") if key == OWN_TEXT else title for key, title in report.lessons.items())
        self._headings = [self.tr("Score"), self.tr("Attempts"), self.tr("Weakest sounds"), *titles]

    def lesson_at(self, column: int) -> str | None:
        return self._lesson_ids[column - _FIRST_LESSON] if column >= _FIRST_LESSON else None

    def rowCount(self, parent: _Index = _TOP) -> int:
        return len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        text = (self._headings if orientation == Qt.Orientation.Horizontal else self._names)[section]
        if role == _Role.DisplayRole:
            return shortened(text, 30)
        return plain_tip(text) if role == _Role.ToolTipRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        standing, column = self.rows[index.row()], index.column()
        lesson_id = self.lesson_at(column)
        result = None if lesson_id is None else standing.lessons.get(lesson_id)
        score = standing.score if column == _SCORE else result.score if result else None
        match role:
            case _Role.DisplayRole if column == _ATTEMPTS:
                return str(standing.attempts)
            case _Role.DisplayRole if column == _WEAKEST:
                return standing.weakest_named.replace(" ", "   ")
            case _Role.DisplayRole:
                return "–" if score is None else f"{score:.0f}"
            case _Role.BackgroundRole if score is not None:
                return tint(_ink(score), 0.14)
            case _Role.ForegroundRole if score is not None:
                return QColor(_ink(score))
            case _Role.FontRole:
                return font(14, bold=index.row() == 0 or column == _SCORE)
            case _Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case _Role.ToolTipRole if result:
                tip = self.tr("Prompts read: {prompts}. Attempts: {attempts}.")
                return tip.format(prompts=result.prompts, attempts=result.attempts)
        return None


class ClassTable(QTableView):
    learner_chosen = Signal(int, object)  # their place in the report, and a lesson's id or None for all

    def __init__(self, report: ClassReport) -> None:
        super().__init__()
        self._standings = _Standings(report, self)
        self.setModel(self._standings)
        self.setAccessibleName(self.tr("Learners by lessons"))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap))
        across.setDefaultSectionSize(100)
        across.setFixedHeight(48)
        across.resizeSection(_SCORE, 72)
        across.resizeSection(_ATTEMPTS, 80)
        down.setDefaultSectionSize(36)
        down.setMinimumWidth(150)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)
        down.sectionClicked.connect(lambda number: self._open(self._standings.index(number, _SCORE)))

    def show_report(self, report: ClassReport) -> None:
        """Of the same learners and lessons, so that the teacher keeps their place."""
        self._standings.rows = [report.whole_class, *report.learners]
        self.viewport().update()

    def _open(self, index: QModelIndex) -> None:
        if index.row() > 0 and self.isVisible():
            self.learner_chosen.emit(index.row() - 1, self._standings.lesson_at(index.column()))
