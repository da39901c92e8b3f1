"""Today's practice: a short set of prompts for the sounds that are due."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.course.placement import placement_lesson
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    card,
    column,
    label,
    panel,
    picture,
    row,
    scrolling,
    shortened,
)
from tutor.gui.icons import icon
from tutor.gui.pages.page import Page
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.theme import theme
from tutor.lab.assignments import without_assignments
from tutor.progress.practice import PracticePrompt, todays_practice


class TodayPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.prompts: list[PracticePrompt] = []
        self._content = Holder()
        subtitle = self.tr("Weak sounds come back often, and strong ones only now and then.")
        self.lay_out(self.tr("Today's practice"), subtitle, self._content)

    def refresh(self) -> None:
        store, learner, lessons = self.study.learner_store, self.study.learner, self.study.lessons
        self.loading.run(
            lambda: todays_practice(store, learner, without_assignments(lessons)) if store else [], self._show
        )

    def _show(self, prompts: list[PracticePrompt]) -> None:
        self.prompts = prompts
        lines = []
        for index, each in enumerate(prompts):
            reason = label(f"/{each.sound}/" if each.sound else self.tr("New"), "badge", centred=True)
            reason.setMinimumWidth(64)
            line = row(
                reason,
                button(shortened(each.prompt.text, 70), partial(self._start, index), "line", "microphone"),
                spacing=12,
            )
            line.setStretch(1, 1)
            reason.setFixedHeight(26)
            lines.append(line)
        side = panel(column(self._invitation(), *self._placement_offer(), STRETCH, spacing=14))
        side.setFixedWidth(380)
        self._content.hold(panel(row(side, card(scrolling(panel(column(*lines, STRETCH)))), spacing=14)))

    def _invitation(self) -> QWidget:
        sounds = dict.fromkeys(each.sound for each in self.prompts if each.sound)
        focus = self.tr("Nothing is due for review, so here is something new.")
        if sounds:
            focus = self.tr("Today's sounds: {sounds}").format(
                sounds="  ".join(f"/{each}/" for each in sounds)
            )
        self.start = button(self.tr("Start"), partial(self._start, 0), "primary", "play")
        self.start.setEnabled(bool(self.prompts))
        greeting = self.tr("Hello, {name}").format(name=shortened(self.study.learner.name, 24))
        sun = picture(icon("sun", theme().accented), 44)
        return card(
            sun,
            label(greeting, "title", wrap=True),
            label(focus, "muted", wrap=True),
            self.start,
            spacing=14,
            margin=24,
        )

    def _placement_offer(self) -> list[QWidget]:
        check = placement_lesson(self.study.lessons, self.study.learner.language)
        if check is None:
            return []
        about = label(
            self.tr("Read a few sentences to find your level and the lessons that you need most."),
            "muted",
            wrap=True,
        )
        start = button(
            self.tr("Take the check"), lambda: self.context.trainer.start_lesson(check), "soft", "target"
        )
        return [card(label(self.tr("Placement check"), "heading"), about, start, margin=24)]

    def _start(self, index: int) -> None:
        language = self.study.learner.language
        items = [Item(each.prompt, language, each.lesson, each.sound) for each in self.prompts]
        self.context.trainer.start(Plan(self.tr("Today's practice"), items, index=index))
