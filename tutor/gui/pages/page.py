"""What the pages have in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.gui.context import Context
from tutor.gui.controls import Part, column, label
from tutor.gui.worker import LatestJob


class Page(QWidget):
    """A page that reads its content afresh whenever it comes into view or the learner changes."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.study = context, context.study
        self.loading = LatestJob(context.services.worker, self)
        self.study.learner_changed.connect(self._learner_changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def lay_out(self, title: str, subtitle: str, body: Part) -> None:
        layout = column(
            column(label(title, "title"), label(subtitle, "muted"), spacing=2), body, spacing=14, margin=22
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # as it is when the window is only restored from the task bar
            self.refresh()

    def _learner_changed(self) -> None:
        if self.isVisible():
            self.refresh()
