"""The prompt in large type over its IPA, coloured and marked once it has been assessed."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.assessment.result import Assessment, WordResult
from tutor.gui.icons import paint_verdict
from tutor.gui.result.cells import Cell, prompt_cells, result_cells
from tutor.gui.result.marks import paint_mark, stress_mark
from tutor.gui.theme import font, theme, tint
from tutor.gui.wording import verdict_text

# Type sizes in pixels, (word, IPA), by the most characters that each suits.
_SIZES = {16: (50, 24), 30: (34, 19), 44: (27, 16), 80: (24, 15)}
_PASSAGE_SIZE = (21, 14)
_MAX_CHARACTERS_READ_WITH_IPA = 180
_MAX_CENTRED_LINES = 3
_NOTE_PIXELS = 13
_STRESS_HEIGHT = 14
_NOTE_HEIGHT = 22
_PHONE_GAP = 2
_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Line(NamedTuple):
    cells: range
    top: float
    height: float


class PromptView(QWidget):
    """One painted widget, since a widget for each word would make a long passage slow to lay out."""

    word_clicked = Signal(int)
    arranged = Signal()  # its minimum height may have changed

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Text to read"))
        self.setMouseTracking(True)
        self.cells: list[Cell] = []
        self._widths: list[float] = []
        self._lines: list[_Line] = []
        self._selected: int | None = None
        self._words_only = False
        self._word_pixels, self._ipa_pixels = _PASSAGE_SIZE

    def show_prompt(self, text: str, ipa_by_offset: dict[int, str], *, reading_aloud: bool = False) -> None:
        """A passage that is being read aloud goes without its IPA, so that twice as much is in view."""
        self.setAccessibleDescription(text)
        words_only = reading_aloud and len(text) > _MAX_CHARACTERS_READ_WITH_IPA
        self._show(text, prompt_cells(text, {} if words_only else ipa_by_offset), words_only=words_only)

    def show_result(self, assessment: Assessment) -> None:
        named = cache(verdict_text)
        self.setAccessibleDescription("; ".join(f"{w.text}: {named(w.verdict)}" for w in assessment.words))
        self._show(assessment.text, result_cells(assessment))

    def select(self, word: int | None) -> None:
        self._selected = word
        self.update()

    def word_box(self, word: int) -> QRectF:
        return next(box for cell, box in self._placed(0, inf) if cell.word == word)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_word = self._word_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if over_word else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (word := self._word_at(event.position())) is not None:
            self.word_clicked.emit(word)

    def paintEvent(self, event: QPaintEvent) -> None:
        exposed = QRectF(event.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, box in self._placed(exposed.top(), exposed.bottom()):
                if box.intersects(exposed):
                    (self._paint_mark if cell.mark else self._paint_word)(painter, cell, box)

    def _show(self, text: str, cells: list[Cell], *, words_only: bool = False) -> None:
        self._words_only = words_only
        sizes = (size for most, size in _SIZES.items() if len(text) <= most)
        self._word_pixels, self._ipa_pixels = next(sizes, _PASSAGE_SIZE)
        self.cells, self._selected = cells, None
        self._widths = [self._width(cell) for cell in cells]
        self._arrange()

    def _word_at(self, point: QPointF) -> int | None:
        placed = self._placed(point.y(), point.y())
        return next((cell.word for cell, box in placed if box.contains(point)), None)

    def _width(self, cell: Cell) -> float:
        if cell.mark:
            return _advance(cell.text, _NOTE_PIXELS) + 8
        ipa = sum(self._phone_widths(cell.result)) if cell.result else _advance(cell.ipa, self._ipa_pixels)
        word = _advance(cell.text, self._word_pixels, bold=True)
        note = _advance(cell.note, _NOTE_PIXELS, bold=True) + 4
        return max(word, ipa, note) + self._word_pixels * 0.3 + (0 if self._words_only else 6)

    def _phone_widths(self, word: WordResult) -> list[float]:
        return [_advance(phone.phone, self._ipa_pixels) + _PHONE_GAP for phone in word.phones]

    def _arrange(self) -> None:
        starts, used, room = [0], 0.0, self.width()
        for index, width in enumerate(self._widths):
            if index and used + width > room:
                starts.append(index)
                used = 0.0
            used += width
        lines = [range(*ends) for ends in pairwise([*starts, len(self.cells)])]
        plain_height = 12 + self._word_pixels * 1.25
        if not self._words_only:
            plain_height += _STRESS_HEIGHT + self._ipa_pixels * 1.4
        heights = [plain_height + _NOTE_HEIGHT * any(self.cells[i].note for i in line) for line in lines]
        self.setMinimumHeight(round(sum(heights)))
        tops = accumulate(heights, initial=max(0.0, (self.height() - sum(heights)) / 2))
        self._lines = list(map(_Line, lines, tops, heights))
        self.update()
        self.arranged.emit()

    def _placed(self, top: float, bottom: float) -> Iterator[tuple[Cell, QRectF]]:
        """The cells of the lines that reach between two heights, each with its box."""
        for line in self._lines:
            if line.top <= bottom and top <= line.top + line.height:
                spare = self.width() - sum(self._widths[index] for index in line.cells)
                left = max(0.0, spare / 2) if len(self._lines) <= _MAX_CENTRED_LINES else 0.0
                for index in line.cells:
                    yield self.cells[index], QRectF(left, line.top, self._widths[index], line.height)
                    left += self._widths[index]

    def _word_line(self, box: QRectF) -> QRectF:
        return QRectF(box.left(), box.top() + 10, box.width(), self._word_pixels * 1.25)

    def _paint_mark(self, painter: QPainter, cell: Cell, box: QRectF) -> None:
        line = self._word_line(box)
        paint_mark(painter, line.center(), cell.mark)
        inks = {"pause": theme().muted, "misplaced_pause": theme().wrong, "insertion": theme().accented}
        caption = QRectF(line.left(), line.center().y() + 9, line.width(), 18)
        _write(painter, caption, cell.text, _NOTE_PIXELS, inks[cell.mark])

    def _paint_word(self, painter: QPainter, cell: Cell, box: QRectF) -> None:
        colours, word = theme(), cell.result
        if cell.word is not None and cell.word == self._selected:
            _fill(painter, box, QColor(colours.accent_soft))
        line = self._word_line(box)
        ink = colours.verdict(word.verdict) if word else colours.text
        _write(painter, line, cell.text, self._word_pixels, ink, bold=True)
        ipa_line = QRectF(box.left(), line.bottom() + _STRESS_HEIGHT, box.width(), self._ipa_pixels * 1.4)
        if word is None:
            _write(painter, ipa_line.translated(0, -8), cell.ipa, self._ipa_pixels, colours.muted)
            return
        half_text = _advance(cell.text, self._word_pixels, bold=True) / 2
        if word.verdict == "skipped":
            painter.fillRect(
                QRectF(line.center().x() - half_text, line.center().y() + 2, 2 * half_text, 2), ink
            )
        if word.verdict != "good":
            corner = min(line.center().x() + half_text - 5, box.right() - 15)
            paint_verdict(painter, QRectF(corner, box.top() + 1, 14, 14), word.verdict)
        self._paint_phones(painter, word, ipa_line)
        if cell.note:
            width = _advance(cell.note, _NOTE_PIXELS, bold=True) + 12
            pill = QRectF(box.center().x() - width / 2, ipa_line.bottom() + 3, width, _NOTE_HEIGHT - 3)
            ink = colours.accented if word.verdict == "good" else ink
            _fill(painter, pill, tint(ink, 0.14))
            _write(painter, pill, cell.note, _NOTE_PIXELS, ink, bold=True)

    def _paint_phones(self, painter: QPainter, word: WordResult, line: QRectF) -> None:
        colours, widths = theme(), self._phone_widths(word)
        left = line.center().x() - sum(widths) / 2
        for syllable, members in groupby(
            zip(word.phones, widths, strict=True), lambda pair: pair[0].syllable
        ):
            syllable_left = left
            for phone, width in members:
                ink = colours.muted if phone.verdict == "good" else colours.verdict(phone.verdict)
                _write(
                    painter,
                    QRectF(left, line.top(), width, line.height()),
                    phone.phone,
                    self._ipa_pixels,
                    ink,
                )
                if phone.verdict != "good":
                    thickness = 1 if phone.verdict == "accented" else 3
                    painter.fillRect(QRectF(left + 1, line.bottom() - 2, width - 2, thickness), ink)
                left += width
            if word.stress:
                centre = QPointF((syllable_left + left) / 2, line.top() - _STRESS_HEIGHT / 2 + 2)
                paint_mark(painter, centre, stress_mark(word.stress, syllable))


@lru_cache(maxsize=4096)
def _advance(text: str, pixels: int, *, bold: bool = False) -> float:
    return _metrics(pixels, bold).horizontalAdvance(text)


@cache
def _metrics(pixels: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(pixels, bold=bold))


def _write(painter: QPainter, box: QRectF, text: str, pixels: int, ink: str, *, bold: bool = False) -> None:
    painter.setFont(font(pixels, bold=bold))
    painter.setPen(QColor(ink))
    painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, text)


def _fill(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 9, 9)
