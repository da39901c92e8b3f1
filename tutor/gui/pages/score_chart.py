"""A learner's scores, day by day."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QWidget

from tutor.gui.controls import column
from tutor.gui.plots import add_plot, line_pen, plot_area
from tutor.gui.theme import theme, tint
from tutor.progress.trends import DailyScore

_MIN_DAYS = 6
_MAX_DATE_LABELS = 7
_MAX_DOTS = 60


class ScoreChart(QWidget):
    def __init__(self, days: Sequence[DailyScore]) -> None:
        super().__init__()
        colours = theme()
        area = plot_area(self.tr("Average score each day"))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setMinimumHeight(120)
        self.setLayout(column(area))
        plot = add_plot(area, 0)
        numbers = [each.day.toordinal() for each in days]
        self.line = plot.plot(
            numbers,
            [each.mean for each in days],
            pen=line_pen(colours.accent_text, 2.5),
            symbol="o" if len(days) <= _MAX_DOTS else None,
            symbolSize=9,
            symbolPen=colours.card,
            symbolBrush=colours.accent_text,
            fillLevel=0,
            fillBrush=tint(colours.accent, 0.1),
            antialias=True,
        )
        last = max([date.today().toordinal(), *numbers])
        first = min([last - _MIN_DAYS, *numbers])
        plot.setXRange(first, last, padding=0.05)
        plot.setYRange(0, 100, padding=0.07)
        plot.showGrid(y=True, alpha=0.5)
        plot.getAxis("left").setTicks([[(score, str(score)) for score in range(0, 101, 25)]])
        step = (last - first) // _MAX_DATE_LABELS + 1
        plot.getAxis("bottom").setTicks(
            [[(number, self._short_date(number)) for number in range(last, first - 1, -step)]]
        )

    def _short_date(self, ordinal: int) -> str:
        day = date.fromordinal(ordinal)
        return QLocale().toString(QDate(day.year, day.month, day.day), self.tr("d MMM"))
