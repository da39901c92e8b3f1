"""How to make one sound: its mouth diagram, tip and example words."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from tutor.course.sounds import SoundGuide
from tutor.gui.controls import STRETCH, button, column, label, row
from tutor.gui.theme import DARK, theme
from tutor.gui.wording import interface_language

_MAX_EXAMPLES = 3


class MouthDiagram(QWidget):
    def __init__(self, guide: SoundGuide, pixels: int) -> None:
        super().__init__()
        self.setFixedSize(pixels, pixels)
        self.setAccessibleName(self.tr("Mouth position for /{sound}/").format(sound=guide.phone))
        self._picture = QSvgRenderer(guide.diagram(dark=theme() is DARK).encode(), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(frame)
            self._picture.render(painter, QRectF(self.rect()))


class SoundCard(QWidget):
    def __init__(self, guide: SoundGuide, say_word: Callable[[str], object]) -> None:
        super().__init__()
        examples = [
            button(word, partial(say_word, word), "quiet", "speaker")
            for word in guide.examples[:_MAX_EXAMPLES]
        ]
        name = f"{guide.letter}  /{guide.phone}/" if guide.letter else f"/{guide.phone}/"
        beside = column(label(name, "sound"), *(row(each, STRETCH) for each in examples), STRETCH, spacing=0)
        tip = label(guide.tip_in(interface_language()), wrap=True)
        self.setLayout(column(row(MouthDiagram(guide, 132), beside, spacing=12), tip))
