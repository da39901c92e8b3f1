"""File choosers, and the frame that the lab's dialogs share."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from tutor.gui.controls import STRETCH, Part, button, column, confirmed, label, row

translate = QCoreApplication.translate


def file_to_open(parent: QWidget, title: str, suffixes: Iterable[str]) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, "", " ".join(f"*{each}" for each in suffixes))
    return Path(chosen) if chosen else None


def file_to_save(parent: QWidget, title: str, suggested: Path) -> Path | None:
    """The chosen path always ends as `suggested` does."""
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), f"*{suggested.suffix}")
    if not chosen or chosen.lower().endswith(suggested.suffix):
        return Path(chosen) if chosen else None
    path = Path(chosen + suggested.suffix)  # the chooser has not asked about this name
    question = translate("Dialogs", "{name} exists already. Replace it?").format(name=path.name)
    return path if not path.exists() or confirmed(parent, question, translate("Dialogs", "Replace")) else None


def folder_to_use(parent: QWidget, title: str, suggested: Path | None) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title, str(suggested or Path.home()))
    return Path(chosen) if chosen else None


class FormDialog(QDialog):
    """A title, some controls, a line for what is wrong, and two buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent.window())  # the pages are rebuilt when the theme changes, and it is not
        self.problem = label(kind="problem", wrap=True)
        self.problem.hide()
        self.setMinimumWidth(420)
        self.finished.connect(self.deleteLater)

    def lay_out(self, title: str, body: Part, action: str, submit: Callable[[], object]) -> None:
        self.setWindowTitle(title)
        self.submit = button(action, submit, "primary")
        self.submit.setDefault(True)
        self.cancel = button(translate("Dialogs", "Cancel"), self.reject)
        buttons = row(STRETCH, self.cancel, self.submit)
        layout = column(label(title, "title", wrap=True), body, self.problem, buttons, spacing=12, margin=20)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refuse(self, problem: str) -> None:
        """Stay open with all that was typed."""
        self.problem.setText(problem)
        self.problem.show()
        self.submit.setEnabled(True)
