"""The learner's side of the lab: packs come in, work goes out, and the teacher's comments come back."""

from functools import partial

from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    card,
    column,
    confirmed,
    flat_tree,
    icon_button,
    label,
    panel,
    row,
    scrolling,
    shortened,
)
from tutor.gui.lab.dialogs import file_to_open, folder_to_use
from tutor.gui.lab.exchange import LAB_SUFFIXES
from tutor.gui.lab.parts import (
    WorkBar,
    choose_row,
    current_row,
    empty_card,
    reviewed_take,
    set_widths,
    teacher_note,
)
from tutor.gui.lab.pins import NewPinDialog
from tutor.gui.pages.attempt_view import AttemptView, when
from tutor.gui.pages.page import Page
from tutor.gui.result.take import AssessedTake
from tutor.gui.worker import LatestJob
from tutor.lab.packs import Pack
from tutor.progress.records import Attempt, Review


class HandInPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._exchange = context.exchange
        self._opening = LatestJob(context.services.worker, self)
        self.reviewed: list[tuple[Attempt, Review]] = []
        self._packs, self._comments = Holder(), Holder()
        side = scrolling(panel(column(self._work_card(), self._packs_card(), STRETCH, spacing=12)))
        side.setFixedWidth(420)
        subtitle = self.tr("Lessons from your teacher, your work for them, and their comments.")
        self.lay_out(self.tr("Hand in"), subtitle, row(side, self._comments, spacing=12))
        self._exchange.reviews_arrived.connect(self._load_reviews)

    def refresh(self) -> None:
        learner, shared = self.study.learner, self.study.lab.hand_in_folder
        self._name.setText(shortened(learner.name, 26))
        self._where.setText(self.tr("It goes to {folder}").format(folder=shared))
        self.pin.setText(self.tr("Change my PIN") if learner.has_pin else self.tr("Set a PIN"))
        for each in (self._where, self.copy):
            each.setVisible(shared is not None)
        for each in (self.hand_in, self.copy, self.pin):
            each.setEnabled(self.study.learner_store is not None)
        self._packs.hold(panel(column(*map(self._pack_line, self.study.lesson_packs))))
        self._load_reviews()
        self._exchange.look_for_feedback()

    def _work_card(self) -> QWidget:
        self._name, self._where = label(kind="heading"), label(kind="small", wrap=True)
        self.pin = button(self.tr("Set a PIN"), lambda: NewPinDialog(self.context, self).open(), "quiet")
        self.hand_in = button(self.tr("Hand in my work"), self._hand_in, "primary", "send")
        self.copy = button(self.tr("Save a copy…"), self._hand_in_elsewhere)
        about = self.tr(
            "One file holds all your attempts and their sound. "
            "It is also your backup: open it on any computer to go on there."
        )
        return card(
            row(self._name, STRETCH, self.pin),
            label(about, "muted", wrap=True),
            row(self.hand_in, self.copy),
            self._where,
            WorkBar(self.context),
        )

    def _packs_card(self) -> QWidget:
        about = self.tr(
            "Open a lesson pack, your own work or a teacher's feedback, or drop it on the window."
        )
        return card(
            label(self.tr("Lesson packs"), "heading"),
            self._packs,
            label(about, "muted", wrap=True),
            button(self.tr("Open a file…"), self._choose_file, "soft", "folder"),
        )

    def _pack_line(self, pack: Pack) -> QWidget:
        facts = self.tr("Lessons: {count}").format(count=len(pack.lessons))
        if pack.attempts:
            facts += " · " + self.tr("Attempts at each prompt: {count}").format(count=pack.attempts)
        about = column(label(shortened(pack.title, 36), "strong"), label(facts, "small"), spacing=1)
        remove = icon_button("bin", self.tr("Remove this pack"), partial(self._remove, pack))
        return panel(row(about, STRETCH, remove, margin=10), "inset")

    def _remove(self, pack: Pack) -> None:
        question = self.tr("Remove “{title}” for everyone on this computer? Attempts at it are kept.")
        if confirmed(self, question.format(title=pack.title), self.tr("Remove")):
            self._exchange.remove(pack)

    def _choose_file(self) -> None:
        if path := file_to_open(self, self.tr("Open a file…"), LAB_SUFFIXES):
            self._exchange.open_file(path)

    def _hand_in(self) -> None:
        if shared := self.study.lab.hand_in_folder:
            self._exchange.hand_in(shared)
        else:
            self._hand_in_elsewhere()

    def _hand_in_elsewhere(self) -> None:
        if folder := folder_to_use(self, self.tr("The folder for your work"), self._exchange.hand_in_folder):
            self._exchange.hand_in(folder)

    def _load_reviews(self) -> None:
        store, learner = self.study.learner_store, self.study.learner

        def job() -> list[tuple[Attempt, Review]]:
            if store is None or not (reviews := store.reviews(learner.id)):
                return []
            found = ((attempt, reviews.get(attempt.id)) for attempt in store.history(learner.id))
            said = [
                (each, review) for each, review in found if review and (review.comment or review.overrules)
            ]
            return sorted(said, key=lambda pair: pair[1].written_at, reverse=True)

        self._opening.cancel()
        self.loading.run(job, self._list_reviews)

    def _list_reviews(self, reviewed: list[tuple[Attempt, Review]]) -> None:
        self.reviewed, heading = reviewed, self.tr("Your teacher's comments")
        if not reviewed:
            self._comments.hold(empty_card(heading, self.tr("They appear here after you hand in.")))
            return
        self.table = flat_tree(heading, [self.tr("Text"), self.tr("Comment"), self.tr("When")], 1)
        set_widths(self.table, (230, None, 164))
        for attempt, review in reviewed:
            QTreeWidgetItem(
                self.table, [shortened(attempt.text, 60), shortened(review.comment, 80), when(attempt)]
            )
        self._detail = Holder()
        layout = column(card(label(heading, "heading"), self.table, margin=14), self._detail, spacing=12)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self._comments.hold(panel(layout))
        self.table.currentItemChanged.connect(self._open_current)
        choose_row(self.table, 0)

    def _open_current(self) -> None:
        store, number = self.study.store, current_row(self.table)
        if store is None or number is None:
            return
        attempt, review = self.reviewed[number]

        def show(take: AssessedTake) -> None:
            self.shown = AttemptView(take, label(when(attempt), "strong"), self.context.services.player)
            self.shown.add_note(teacher_note(review))
            self._detail.hold(self.shown)

        self._opening.run(lambda: reviewed_take(store, attempt)[0], show)
