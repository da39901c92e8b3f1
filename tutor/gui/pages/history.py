"""Every attempt: to replay, compare with another at the same text, export or delete."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLayout, QMenu, QTreeWidgetItem

from tutor.course.lesson import LessonPrompt
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    card,
    choice,
    column,
    confirmed,
    field,
    flat_tree,
    label,
    panel,
    row,
    shortened,
)
from tutor.gui.icons import verdict_icon
from tutor.gui.lab.parts import reviewed_take, teacher_note
from tutor.gui.pages.attempt_view import AttemptView, score_text, when
from tutor.gui.pages.page import Page
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.result.take import AssessedTake
from tutor.gui.worker import LatestJob
from tutor.progress.export import export_take
from tutor.progress.records import Attempt, Review
from tutor.progress.store import ProgressStore

_PAGE_LENGTH = 200
_MAX_TO_COMPARE = 50


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.attempts: list[Attempt] = []
        self._opening = LatestJob(context.services.worker, self)
        self._comparing = LatestJob(context.services.worker, self)
        self.table = flat_tree(self.tr("Attempts"), [self.tr("Score"), self.tr("Text"), self.tr("When")], 1)
        self.table.setColumnWidth(0, 70)
        self.table.setColumnWidth(2, 164)
        self.table.currentItemChanged.connect(self._open_current)
        self.older = button(self.tr("Show older attempts"), self._load_more, "quiet")
        listing = card(self.table, self.older, margin=10)
        listing.setFixedWidth(500)
        self.detail = Holder()
        subtitle = self.tr("Every attempt is kept on this computer, with its sound.")
        self.lay_out(self.tr("History"), subtitle, row(listing, self.detail, spacing=12))

    @property
    def _store(self) -> ProgressStore:
        assert self.study.store is not None
        return self.study.store

    def refresh(self) -> None:
        self._opening.cancel()
        self.attempts = []
        self.table.clear()
        self.older.hide()
        self.detail.hold(card(label(self.tr("Your attempts will appear here."), "muted", centred=True)))
        if self.study.learner_store:
            self._load_more()

    def _load_more(self) -> None:
        learner, known = self.study.learner.id, len(self.attempts)
        self.loading.run(lambda: self._store.history(learner, limit=_PAGE_LENGTH, offset=known), self._list)

    def _list(self, attempts: list[Attempt]) -> None:
        self.attempts += attempts
        icons = {grade: verdict_icon(grade) for grade in ("good", "fair", "poor")}
        for attempt in attempts:
            line = QTreeWidgetItem(
                self.table, [score_text(attempt), shortened(attempt.text, 80), when(attempt)]
            )
            if attempt.grade:
                line.setIcon(0, icons[attempt.grade])
        self.older.setVisible(len(attempts) == _PAGE_LENGTH)
        if self.table.currentItem() is None and (first := self.table.topLevelItem(0)):
            self.table.setCurrentItem(first)

    def _take(self, attempt: Attempt) -> AssessedTake:
        """Runs in the worker."""
        return reviewed_take(self._store, attempt)[0]

    def _open_current(self, line: QTreeWidgetItem | None) -> None:
        self._comparing.cancel()
        if line is None or not self.attempts:
            return
        attempt = self.attempts[self.table.indexOfTopLevelItem(line)]

        def job() -> tuple[AssessedTake, Review | None, list[Attempt]]:
            same_text = self._store.history(attempt.profile_id, text=attempt.text, limit=_MAX_TO_COMPARE)
            others = [other for other in same_text if other.id != attempt.id]
            return *reviewed_take(self._store, attempt), others

        self._opening.run(job, lambda found: self._show(attempt, *found))

    def _show(
        self, attempt: Attempt, take: AssessedTake, review: Review | None, others: list[Attempt]
    ) -> None:
        heading = column(
            STRETCH,
            label(when(attempt), "strong"),
            label(shortened(attempt.lesson_title or "", 40), "small"),
            STRETCH,
            spacing=1,
        )
        self.shown = AttemptView(take, heading, self.context.services.player)
        if review and (review.comment or review.overrules):
            self.shown.add_note(teacher_note(review))
        self.compared = Holder()
        layout = column(self.shown, self.compared, self._actions(attempt, take), spacing=12)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.detail.hold(panel(layout))
        if others:
            self._compare(
                others, next((other for other in others if other.made_at < attempt.made_at), others[-1])
            )
        else:
            self.compared.hold(
                card(
                    label(
                        self.tr("Say this text again to compare the two attempts here."),
                        "muted",
                        centred=True,
                        wrap=True,
                    )
                )
            )

    def _compare(self, others: list[Attempt], other: Attempt) -> None:
        def show(take: AssessedTake) -> None:
            options = [(number, f"{when(each)}  ·  {score_text(each)}") for number, each in enumerate(others)]
            picker = choice(
                options, others.index(other), lambda number: self._compare(others, others[number])
            )
            picker.setMinimumWidth(240)
            heading = field(self.tr("Compare with"), picker)
            self.compared.hold(AttemptView(take, heading, self.context.services.player))

        self._comparing.run(lambda: self._take(other), show)

    def _actions(self, attempt: Attempt, take: AssessedTake) -> QLayout:
        self.reopen = button(self.tr("Open in Practice"), lambda: self._reopen(attempt, take), "primary")
        self.export = button(self.tr("Export"), lambda: None, "", "export")
        formats = QMenu(self.export)
        for name, suffix in (
            (self.tr("Sound (WAV)"), ".wav"),
            (self.tr("Praat TextGrid"), ".TextGrid"),
            (self.tr("Result (JSON)"), ".json"),
        ):
            formats.addAction(name, partial(self._export, attempt, take, suffix))
        self.export.setMenu(formats)
        self.delete = button(self.tr("Delete"), lambda: self._delete(attempt), "", "bin")
        return row(self.reopen, STRETCH, self.export, self.delete)

    def _reopen(self, attempt: Attempt, take: AssessedTake) -> None:
        file = self.study.catalogue.find(attempt.lesson_id or "")
        written = (each for each in (file.lesson.prompts if file else ()) if each.text == attempt.text)
        item = Item(next(written, LessonPrompt(text=attempt.text)), attempt.language, file)
        self.context.trainer.start_aside(Plan(when(attempt), [item], takes={0: take}))

    def _export(self, attempt: Attempt, take: AssessedTake, suffix: str) -> None:
        name = f"{attempt.made_at.astimezone():%Y-%m-%d-%H%M%S}{suffix}"
        chosen, _ = QFileDialog.getSaveFileName(
            self, self.tr("Export"), str(Path.home() / name), f"*{suffix}"
        )
        if chosen:
            path = Path(chosen if chosen.lower().endswith(suffix.lower()) else chosen + suffix)
            self.context.services.worker.run(lambda: export_take(path, take.assessment, take.samples))

    def _delete(self, attempt: Attempt) -> None:
        if confirmed(self, self.tr("Delete this attempt and its recording?"), self.tr("Delete")):
            self.context.services.worker.run(lambda: self._store.delete_attempt(attempt.id))
            self.refresh()  # its own job comes after the deletion
