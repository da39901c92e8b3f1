"""The learner's vowels against their targets, laid out like a mouth that faces left."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.gui.controls import STRETCH, column, label, row
from tutor.gui.plots import add_plot, line_pen, plot_area, plot_text
from tutor.gui.result.take import AssessedTake
from tutor.gui.theme import theme, tint

if TYPE_CHECKING:
    from tutor.comparison.vowels import Formants, VowelPoint

_MAX_POINTS = 4  # more would hide each other


def measure_chart(take: AssessedTake, word: int | None) -> tuple[list["VowelPoint"], dict[str, "Formants"]]:
    """One word's vowels, or the take's weakest, and the targets. Runs in a worker."""
    from tutor.comparison.vowels import vowel_chart, vowel_targets  # parselmouth is slow to import

    points = [
        point for point in vowel_chart(take.samples, take.assessment) if word in (None, point.spoken.word)
    ]
    points.sort(key=lambda point: take.assessment.words[point.spoken.word].phones[point.spoken.index].score)
    return points[:_MAX_POINTS], vowel_targets(take.assessment.language)


class VowelChart(QWidget):
    def __init__(self, points: Sequence["VowelPoint"], targets: Mapping[str, "Formants"]) -> None:
        super().__init__()
        colours = theme()
        self.points = points
        if not points:
            nothing = self.tr("There is no vowel here that is long and clear enough to measure.")
            self.setLayout(column(label(nothing, "muted", wrap=True), STRETCH))
            return
        area = plot_area(self.tr("Vowel chart"))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setFixedHeight(300)
        plot = add_plot(area, 0, ())
        plot.vb.setBackgroundColor(colours.sunken)
        wanted = {point.spoken.phone for point in self.points}
        for phone, target in targets.items():
            if phone in wanted:
                ring = line_pen(colours.model, 2)
                plot.addItem(
                    pg.ScatterPlotItem(
                        pos=[_place(target)],
                        size=30,
                        pen=ring,
                        brush=tint(colours.model, 0.12),
                        antialias=True,
                    )
                )
            name = plot_text(phone, colours.model if phone in wanted else colours.muted, 14)
            name.setOpacity(1 if phone in wanted else 0.55)
            name.setZValue(1)
            name.setPos(*_place(target))
            plot.addItem(name)
        for point in self.points:
            said, target_place = _place(point.said), _place(point.target)
            plot.plot(
                np.array([said, target_place]),
                pen=line_pen(colours.accent_text, 1.5, dashed=True),
                antialias=True,
            )
            plot.addItem(
                pg.ScatterPlotItem(pos=[said], size=12, pen=None, brush=colours.accent_text, antialias=True)
            )
        places = np.array(
            [_place(each) for each in (*targets.values(), *(point.said for point in self.points))]
        )
        (left, bottom), (right, top) = places.min(axis=0), places.max(axis=0)
        plot.setRange(xRange=(left, right), yRange=(bottom, top), padding=0.12)
        self.setLayout(
            column(
                row(
                    label(self.tr("← Tongue forward"), "small"),
                    STRETCH,
                    label(self.tr("Tongue back →"), "small"),
                ),
                area,
                label(self.tr("↓ Mouth more open"), "small", centred=True),
                label(self.tr("The dot is your vowel and the ring is its target."), "muted", wrap=True),
                STRETCH,
                spacing=5,
            )
        )


def _place(formants: "Formants") -> tuple[float, float]:
    # Logarithms, so that equal distances sound about equally different.
    return -float(np.log(formants.f2_hz)), -float(np.log(formants.f1_hz))
