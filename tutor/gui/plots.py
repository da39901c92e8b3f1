"""pyqtgraph in the application's look."""

from typing import Any

import pyqtgraph as pg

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


def plot_text(text: str, colour: str, pixels: int = 11, anchor: tuple[float, float] = (0.5, 0.5)) -> Any:
    item = pg.TextItem(text, color=colour, anchor=anchor)
    item.setFont(font(pixels, bold=True))
    return item
