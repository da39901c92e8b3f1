"""One learner's takes for the teacher, and the feedback written on them."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget
from shiboken6 import isValid

from tutor.gui.context import Context
from tutor.gui.controls import button, card, choice, flat_tree, label, row, set_options, shortened
from tutor.gui.icons import icon, verdict_icon
from tutor.gui.lab.parts import choose_row, current_row, set_widths
from tutor.gui.lab.take_review import Remarks, TakeReview
from tutor.gui.pages.attempt_view import score_text, when
from tutor.gui.result.take import AssessedTake
from tutor.gui.theme import theme
from tutor.gui.worker import LatestJob
from tutor.lab.classroom import Classroom, HandedInTake, Learner
from tutor.lab.report import OWN_TEXT


class LearnerTakes(QWidget):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._services = context.services
        self._opening = LatestJob(context.services.worker, self)
        self.listed: list[HandedInTake] = []
        self._shown: HandedInTake | None = None
        self._unsaved: dict[str, Remarks] = {}  # by attempt id, until the feedback file has them
        self._icons = {grade: verdict_icon(grade) for grade in ("good", "fair", "poor")}
        self._reviewed_icon = icon("pencil", theme().accent_text)
        self.name = label(kind="heading")
        self.lesson = choice((), None, self._list)
        self.lesson.setAccessibleName(self.tr("Lesson"))
        self.table = flat_tree(self.tr("Takes"), [self.tr("Score"), self.tr("Text"), ""], 1)
        set_widths(self.table, (70, None, 30))
        self.table.currentItemChanged.connect(self._open_current)
        top = row(button(self.tr("Back"), self.closed.emit, "", "previous"), self.name, spacing=12)
        top.setStretch(1, 1)
        listing = card(top, self.lesson, self.table, margin=12)
        listing.setFixedWidth(370)
        self.review = TakeReview(context)
        self.review.save_wanted.connect(self._save)
        layout = row(listing, self.review, spacing=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_learner(
        self, classroom: Classroom, learner: Learner, titles: dict[str, str], lesson_id: str | None
    ) -> None:
        self._classroom, self._learner, self._shown = classroom, learner, None
        self.name.setText(shortened(learner.label, 26))
        tried = {take.attempt.lesson_id or OWN_TEXT for take in learner.takes.values()}
        lesson_id = lesson_id if lesson_id in tried else None
        lessons = ((key, title) for key, title in titles.items() if key in tried)
        set_options(self.lesson, [(None, self.tr("All lessons")), *lessons], lesson_id)
        self._list(lesson_id)

    def hideEvent(self, event: QHideEvent) -> None:
        self._services.player.stop()
        self._save()

    def _list(self, lesson_id: str | None) -> None:
        takes = reversed(self._learner.takes.values())
        self.table.clear()
        self.listed = [take for take in takes if lesson_id in (None, take.attempt.lesson_id or OWN_TEXT)]
        for take in self.listed:
            line = QTreeWidgetItem(self.table, [score_text(take.attempt), shortened(take.attempt.text, 60)])
            if take.attempt.grade:
                line.setIcon(0, self._icons[take.attempt.grade])
            if take.review:
                line.setIcon(2, self._reviewed_icon)
        choose_row(self.table, 0)

    def _open_current(self) -> None:
        self._save()
        self._shown = None
        self._opening.cancel()
        self._services.player.stop()
        self.review.setEnabled(False)
        if (number := current_row(self.table)) is None:
            self.review.show_nothing()
            return
        take = self.listed[number]

        def show(assessed: AssessedTake) -> None:
            self._shown = take
            remarks = self._unsaved.get(take.attempt.id) or Remarks.of(take.review)
            self.review.show_take(assessed, when(take.attempt), remarks)
            self.review.setEnabled(True)

        def fail(problem: str) -> None:
            self.review.show_nothing()
            self._services.notice.emit(problem)

        self._opening.run(lambda: AssessedTake(take.audio(), take.assessment()), show, fail)

    def _save(self) -> None:
        """Also when the teacher moves on, so that no comment is lost to a forgotten click."""
        take, remarks = self._shown, self.review.remarks
        if take is None or (remarks == Remarks.of(take.review) and take.attempt.id not in self._unsaved):
            return
        classroom, learner, attempt_id = self._classroom, self._learner, take.attempt.id
        self._unsaved[attempt_id] = remarks

        def done(path: object) -> None:
            if self._unsaved.get(attempt_id) is remarks:
                del self._unsaved[attempt_id]
            if not isValid(self):
                return
            if take in self.listed and (line := self.table.topLevelItem(self.listed.index(take))):
                line.setIcon(2, self._reviewed_icon)
            if take is self._shown:
                self.review.say_saved(str(path))

        self._services.lab_worker.run(
            lambda: classroom.review(learner, attempt_id, remarks.comment, remarks.overrules), done
        )
