"""The lesson editor. It saves the same YAML that people write by hand."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.course.lesson import MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, LessonFile
from tutor.gui.context import Context
from tutor.gui.controls import choice, column, confirmed, field, row, shortcut
from tutor.gui.lab.dialogs import FormDialog
from tutor.gui.lab.draft import Entry, first_unreadable, save_draft
from tutor.gui.lab.parts import choose_row, empty_card
from tutor.gui.lab.prompt_form import PromptForm
from tutor.gui.lab.prompt_list import PromptList
from tutor.gui.worker import LatestJob
from tutor.lab.lessons import new_lesson_path

_SIZE = QSize(1200, 680)


class LessonEditor(FormDialog):
    def __init__(self, context: Context, file: LessonFile | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._file = context, file
        self._saving = LatestJob(context.services.lab_worker, self)
        lesson = file.lesson if file else None
        language = lesson.language if lesson else context.study.learner.language
        self.title = QLineEdit(lesson.title if lesson else "", maxLength=MAX_TITLE_CHARACTERS)
        self.explanation = QLineEdit((lesson and lesson.explanation) or "", maxLength=MAX_TEXT_CHARACTERS)
        languages = dict(context.study.language_options())
        languages.setdefault(language, language)  # a lesson never changes its language unasked
        self.language = choice(languages.items(), language, self._language_chosen)
        self.language.setMinimumWidth(190)
        entries = [Entry(prompt) for prompt in lesson.prompts] if lesson else []
        self.prompts = PromptList(context, entries, self.language.currentData())
        self.form = PromptForm(context, file)
        self._invitation = empty_card(
            self.tr("No prompts yet"),
            self.tr("Type or paste them on the left, or import a text, CSV or Excel list."),
        )
        heading = row(
            field(self.tr("Title"), self.title),
            field(self.tr("Language"), self.language),
            field(self.tr("Explanation for learners"), self.explanation),
        )
        heading.setStretch(0, 2)
        heading.setStretch(2, 3)
        body = column(heading, row(self.prompts, self.form, self._invitation, spacing=12), spacing=12)
        body.setStretch(1, 1)
        self.lay_out(self.tr("Lesson editor"), body, self.tr("Save the lesson"), self._save)
        self.resize(_SIZE.boundedTo(parent.window().size()))
        shortcut(self, "Ctrl+S", self._save)
        self.prompts.leaving.connect(self.form.recorder.stop)
        self.prompts.chosen.connect(self._show_current)
        self.form.edited.connect(self.prompts.replace_current)
        self.form.edited.connect(self.problem.hide)
        for part in (self.prompts, self.form):
            part.failed.connect(self.refuse)
        self._show_current()
        self._as_opened = self._heading(), entries
        self.title.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A dialog would take Enter in any field to mean Save, and close.
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.reject()

    def reject(self) -> None:
        self.form.recorder.stop()
        changed = (
            self._heading(),
            self.prompts.entries,
        ) != self._as_opened or self.prompts.typed.toPlainText()
        if not changed or confirmed(self, self.tr("Close without saving your changes?"), self.tr("Discard")):
            super().reject()

    def _heading(self) -> dict[str, object]:
        """Keys that the editor does not show keep what the file has."""
        kept = self._file.lesson.model_dump(exclude={"prompts"}) if self._file else {}
        return kept | {
            "title": self.title.text().strip(),
            "language": self.language.currentData(),
            "explanation": self.explanation.text().strip() or None,
        }

    def _language_chosen(self, language: str) -> None:
        self.prompts.set_language(language)
        self._show_current()

    def _show_current(self) -> None:
        place = self.prompts.place
        self.problem.hide()
        self._invitation.setVisible(place is None)
        self.form.setVisible(place is not None)
        if place is not None:
            self.form.show_entry(self.prompts.entries[place], self.language.currentData())

    def _save(self) -> None:
        self.form.recorder.stop()
        if not self.prompts.add_typed():
            return
        heading, entries, file = self._heading(), list(self.prompts.entries), self._file
        if not heading["title"] or not entries:
            self.refuse(self.tr("A lesson needs a title and at least one prompt."))
            return

        def job() -> Path | tuple[int, str]:
            if unreadable := first_unreadable(entries, str(heading["language"])):
                return unreadable
            path = file.path if file else new_lesson_path(str(heading["title"]))
            save_draft(heading, entries, path)
            return path

        self.setEnabled(False)  # what was typed from now on would not be in the file
        self._saving.run(job, self._saved, self.refuse)

    def refuse(self, problem: str) -> None:
        self.setEnabled(True)
        super().refuse(problem)

    def _saved(self, outcome: Path | tuple[int, str]) -> None:
        if isinstance(outcome, Path):
            self._context.study.reload()
            self._context.services.news.emit(self.tr("Saved as {path}").format(path=outcome))
            self.accept()
        else:
            place, reason = outcome
            choose_row(self.prompts.tree, place)
            self.refuse(self.tr("Prompt {number}: {reason}").format(number=place + 1, reason=reason))
