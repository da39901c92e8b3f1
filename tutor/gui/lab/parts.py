"""Small widgets that several of the lab's screens use."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QTreeWidget, QWidget

from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, Part, card, column, label, panel, row
from tutor.gui.result.take import AssessedTake
from tutor.progress.overrules import with_overrules
from tutor.progress.records import Attempt, Review
from tutor.progress.store import ProgressStore

translate = QCoreApplication.translate

_IDLE_CHECK_MS = 100


class WorkBar(QProgressBar):
    """Shows how far the lab's worker has got, and hides when the job ends, however it does."""

    def __init__(self, context: Context) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(self.tr("Progress of the work"))
        self._worker = context.services.lab_worker
        self._watch = QTimer(self, interval=_IDLE_CHECK_MS)
        self._watch.timeout.connect(self._hide_when_idle)
        context.exchange.progressed.connect(self._show_progress)
        self.hide()

    def _show_progress(self, done: int, total: int) -> None:
        self.setMaximum(total)
        self.setValue(done)
        self.setVisible(done < total)
        self._watch.start()

    def _hide_when_idle(self) -> None:
        if self._worker.idle:
            self._watch.stop()
            self.hide()


def empty_card(heading: str, advice: str, *actions: Part) -> QFrame:
    """Stands where there is nothing to show yet."""
    return card(
        STRETCH,
        label(heading, "heading", centred=True, wrap=True),
        label(advice, "muted", centred=True, wrap=True),
        row(STRETCH, *actions, STRETCH),
        STRETCH,
    )


def reviewed_take(store: ProgressStore, attempt: Attempt) -> tuple[AssessedTake, Review | None]:
    """A kept attempt with the teacher's verdicts in place. Runs in a worker."""
    review = store.reviews(attempt.profile_id).get(attempt.id)
    return AssessedTake(store.audio(attempt.id), with_overrules(store.assessment(attempt.id), review)), review


def teacher_note(review: Review) -> QWidget:
    """What the teacher said of an attempt, for the learner."""
    layout = column(label(translate("Review", "From your teacher"), "small"), spacing=4, margin=12)
    if review.comment:
        layout.addWidget(label(review.comment, wrap=True))
    if review.overrules:
        changed = translate("Review", "Your teacher changed some marks. The score stays the same.")
        layout.addWidget(label(changed, "muted", wrap=True))
    return panel(layout, "inset")


def current_row(tree: QTreeWidget) -> int | None:
    index = tree.currentIndex()
    return index.row() if index.isValid() else None


def choose_row(tree: QTreeWidget, number: int) -> None:
    if line := tree.topLevelItem(number):
        tree.setCurrentItem(line)


def set_widths(tree: QTreeWidget, pixels: Sequence[int | None]) -> None:
    """None stands for the column that stretches."""
    for number, width in enumerate(pixels):
        if width is not None:
            tree.setColumnWidth(number, width)
