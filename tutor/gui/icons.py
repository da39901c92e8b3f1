"""The SVG icons in a given colour, sharp at any screen density."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tutor.gui.theme import theme
from tutor.paths import RESOURCES

_ICON_PIXELS = 96
_VERDICT_ICONS = {
    "good": "good",
    "accented": "accented",
    "fair": "accented",
    "unsure": "accented",
    "wrong": "wrong",
    "poor": "wrong",
    "skipped": "skipped",
    "missing": "skipped",
}


@cache
def icon(name: str, colour: str) -> QIcon:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(_svg(name, colour)).render(painter)
    drawn = QIcon(pixmap)
    drawn.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it, and a verdict would change colour
    return drawn


def verdict_icon(verdict: str) -> QIcon:
    """Each verdict and grade has a shape of its own, for those who cannot tell the colours apart."""
    return icon(_VERDICT_ICONS[verdict], theme().verdict(verdict))


def paint_verdict(painter: QPainter, box: QRectF, verdict: str) -> None:
    QSvgRenderer(_svg(_VERDICT_ICONS[verdict], theme().verdict(verdict))).render(painter, box)


@cache
def _svg(name: str, colour: str) -> bytes:
    return (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
