"""The dialog in which a learner types or pastes a text to practise."""

import re

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tutor.course.lesson import MAX_TEXT_CHARACTERS, LessonPrompt
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, column, label, row, shortcut
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.worker import LatestJob
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt


class OwnTextDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._checking = LatestJob(context.services.worker, self)
        self.setWindowTitle(self.tr("Your own text"))
        self.resize(560, 360)
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(self.windowTitle())
        self.problem = label(kind="problem", wrap=True)
        self.start = button(self.tr("Practise"), self._check, "primary")
        shortcut(self, "Ctrl+Return", self._check)
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(
                    self.tr(
                        "Type or paste a word, a sentence or a whole page. An empty line starts a new part."
                    ),
                    "muted",
                    wrap=True,
                ),
                self.editor,
                self.problem,
                row(STRETCH, button(self.tr("Cancel"), self.reject), self.start),
                margin=20,
            )
        )
        self.finished.connect(self.deleteLater)

    def _check(self) -> None:
        text, language = self.editor.toPlainText(), self._context.study.learner.language
        if len(text) > MAX_TEXT_CHARACTERS:
            self.problem.setText(self.tr("This text is too long. Practise it a part at a time."))
            return
        parts = [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]

        def plan() -> Plan:
            for part in parts or [""]:
                read_prompt(part, load_pack(language))  # raises with the reason, if it cannot be read
            return Plan(title, [Item(LessonPrompt(text=part), language) for part in parts])

        title = self.windowTitle()
        self._checking.run(plan, self._begin, self.problem.setText)

    def _begin(self, plan: Plan) -> None:
        if self.isVisible():
            self._context.trainer.start(plan)
            self.accept()
