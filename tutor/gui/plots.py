"""pyqtgraph in the application's look."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtGui import QGuiApplication

from tutor.gui.theme import font, theme


def plot_area(name: str) -> Any:
    area = pg.GraphicsLayoutWidget()
    area.setBackground(theme().card)
    area.setAccessibleName(name)
    area.ci.setContentsMargins(0, 0, 0, 0)
    area.ci.setSpacing(2)
    return area


def add_plot(area: Any, row: int, axes: tuple[str, ...] = ("left", "bottom")) -> Any:
    """A plot with no menu, buttons or mouse handling, and only the named axes."""
    plot = area.addPlot(row=row, col=0, enableMenu=False)
    plot.hideButtons()
    plot.setMouseEnabled(x=False, y=False)
    plot.disableAutoRange()
    for side in ("left", "bottom"):
        plot.showAxis(side, side in axes)
        axis = plot.getAxis(side)
        axis.setPen(theme().line)
        axis.setTextPen(theme().muted)
        axis.setStyle(tickFont=font(11), maxTickLevel=0, tickLength=3)
    return plot


def line_pen(colour: str, pixels: float, *, dashed: bool = False) -> Any:
    # pyqtgraph's pens are measured in the screen's own pixels, which are smaller on a dense screen.
    width = pixels * QGuiApplication.primaryScreen().devicePixelRatio() if pixels > 1 else 1
    return pg.mkPen(colour, width=width, dash=[2, 2] if dashed else None)


def plot_text(text: str, colour: str, pixels: int = 11, anchor: tuple[float, float] = (0.5, 0.5)) -> Any:
    item = pg.TextItem(text, color=colour, anchor=anchor)
    item.setFont(font(pixels, bold=True))
    return item
