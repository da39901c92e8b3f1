"""The end of a lesson, or the outcome of the placement check."""

from functools import partial
from itertools import pairwise
from statistics import fmean

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from tutor.course.lesson import LessonFile
from tutor.course.placement import Placement, place_learner
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, centred_page, column, label, row, shortened
from tutor.gui.icons import verdict_icon
from tutor.gui.practice.plan import Plan
from tutor.gui.result.score_card import ScoreRing
from tutor.gui.theme import theme
from tutor.gui.wording import interface_language, level_text

_WEAKEST_SHOWN = 4


class Summary(QFrame):
    def __init__(self, context: Context, plan: Plan) -> None:
        super().__init__()
        self._trainer, self._plan = context.trainer, plan
        self.setProperty("kind", "card")
        study = context.study
        takes = {index: take.assessment for index, take in plan.takes.items() if take.scored}
        self.placement = None
        if plan.is_placement:
            self.placement = place_learner(list(takes.values()), study.lessons, study.learner.first_language)
        parts = self._placed(self.placement) if self.placement else self._reviewed()
        following = next((b for a, b in pairwise(study.lessons) if a is plan.lesson), None)
        actions = row(
            STRETCH, button(self.tr("Go through it again"), lambda: self._trainer.go_to(0)), STRETCH
        )
        if following and not self.placement:
            actions.insertWidget(
                2, button(self.tr("Next lesson"), lambda: self._trainer.start_lesson(following), "primary")
            )
        self.setLayout(column(centred_page(column(*parts, actions, spacing=10), 480), margin=8))

    def _reviewed(self) -> list[QWidget | QLayout]:
        plan = self._plan
        scored = {
            index: (scores.overall, grade)
            for index, take in plan.takes.items()
            if (scores := take.assessment.scores) and (grade := take.assessment.grade)
        }
        count = self.tr("Recorded: {done} of {total}").format(done=len(scored), total=len(plan.items))
        parts: list[QWidget | QLayout] = [
            label(plan.heading, "title", centred=True, wrap=True),
            label(count, "muted", centred=True),
        ]
        if scored:
            parts.insert(0, _ring(fmean(score for score, _ in scored.values())))
        weakest = sorted(
            (index for index, (_, grade) in scored.items() if grade != "good"), key=scored.__getitem__
        )
        if weakest:
            parts.append(label(self.tr("Worth another try"), "heading"))
        for index in weakest[:_WEAKEST_SHOWN]:
            again = button(
                shortened(plan.items[index].prompt.text, 50), partial(self._trainer.go_to, index), "line"
            )
            again.setIcon(verdict_icon(scored[index][1]))
            parts.append(again)
        return parts

    def _placed(self, placement: Placement) -> list[QWidget | QLayout]:
        level = self.tr("Your level: {level}").format(level=level_text(placement.level))
        parts: list[QWidget | QLayout] = [_ring(placement.score), label(level, "title", centred=True)]
        if placement.weak_sounds:
            sounds = (label(f"/{tally.phone}/", "badge") for tally in placement.weak_sounds)
            parts.append(row(STRETCH, label(self.tr("Sounds to work on:"), "muted"), *sounds, STRETCH))
        parts.append(label(self.tr("Start with these lessons"), "heading"))
        return parts + [self._lesson_button(file) for file in placement.lessons]

    def _lesson_button(self, file: LessonFile) -> QWidget:
        title = shortened(file.lesson.heading(interface_language()).title, 50)
        return button(title, lambda: self._trainer.start_lesson(file), "line", "next")


def _ring(score: float) -> QLayout:
    return row(STRETCH, ScoreRing(score, theme().accent, 116), STRETCH)
