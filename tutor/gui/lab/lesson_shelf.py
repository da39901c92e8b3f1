"""The teacher's lessons: to write, edit and hand out as a pack or an assignment."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QTreeWidgetItem, QWidget

from tutor import paths
from tutor.course.files import load_lesson
from tutor.course.lesson import MAX_TITLE_CHARACTERS, LessonFile
from tutor.errors import TutorError
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, card, confirmed, field, flat_tree, label, row
from tutor.gui.lab.dialogs import file_to_open, file_to_save
from tutor.gui.lab.editor import LessonEditor
from tutor.gui.lab.parts import choose_row, current_row, set_widths
from tutor.gui.wording import language_text
from tutor.gui.worker import LatestJob
from tutor.lab.file_names import safe_stem
from tutor.lab.lessons import SHARED_PREFIX
from tutor.lab.packs import MAX_ATTEMPTS, PACK_SUFFIX, packs_folder, write_pack

_USUAL_ATTEMPTS = 3


class LessonShelf(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._study = context, context.study
        self._opening = LatestJob(context.services.worker, self)
        self.files: list[LessonFile] = []
        self._ticked: list[str] = []  # lesson ids, in the order that the pack will have
        headings = [self.tr("Lesson"), self.tr("Language"), self.tr("Prompts"), self.tr("From")]
        self.table = flat_tree(self.tr("Lessons"), headings, 0)
        set_widths(self.table, (None, 170, 80, 140))
        self.table.currentItemChanged.connect(self._enable_tools)
        self.table.itemChanged.connect(self._tick_changed)
        self.table.itemActivated.connect(self._edit_current)
        self.new = button(self.tr("New lesson"), lambda: self._open_editor(None), "primary", "plus")
        self.edit = button(self.tr("Edit"), self._edit_current, "", "pencil")
        self.delete = button(self.tr("Delete"), self._delete_current, "quiet", "bin")
        tools = row(
            self.new,
            self.edit,
            button(self.tr("Edit a YAML file…"), self._edit_file, "", "folder"),
            STRETCH,
            self.delete,
        )
        self.setLayout(row(card(tools, self.table, margin=14), self._pack_card(), spacing=12))

    def refresh(self) -> None:
        lessons = (file for file in self._study.catalogue.lessons if packs_folder() not in file.path.parents)
        files = sorted(lessons, key=lambda file: (_is_shipped(file), file.lesson.language))
        if files == self.files:
            return
        self.files = files
        self._ticked = [each for each in self._ticked if self._study.catalogue.find(each)]
        self.table.blockSignals(True)
        self.table.clear()
        for file in files:
            lesson, source = file.lesson, self.tr("The course")
            if not _is_shipped(file):
                source = (
                    self.tr("Shared folder")
                    if file.id.startswith(SHARED_PREFIX)
                    else self.tr("This computer")
                )
            line = QTreeWidgetItem(
                self.table, [lesson.title, language_text(lesson.language), str(len(lesson.prompts)), source]
            )
            line.setCheckState(
                0, Qt.CheckState.Checked if file.id in self._ticked else Qt.CheckState.Unchecked
            )
        choose_row(self.table, 0)
        self.table.blockSignals(False)
        self._enable_tools()

    def _pack_card(self) -> QWidget:
        self.pack_title = QLineEdit(maxLength=MAX_TITLE_CHARACTERS)
        self.limited = QCheckBox(self.tr("It is an assignment"))
        self.limited.setAccessibleName(self.limited.text())
        self.attempts = QSpinBox(minimum=1, maximum=MAX_ATTEMPTS, value=_USUAL_ATTEMPTS)
        self.attempts.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.attempts.lineEdit().setAccessibleName(self.tr("Attempts at each prompt"))
        self.attempts.setEnabled(False)
        self.limited.toggled.connect(self.attempts.setEnabled)
        self._count = label(kind="strong")
        self.export = button(self.tr("Export the pack…"), self._export, "primary", "export")
        about = self.tr("Tick lessons on the left. A pack is one file that holds them and their recordings.")
        revising = self.tr("To correct a pack, export it over the old file with the same title.")
        made = card(
            label(self.tr("Hand out"), "heading"),
            label(about, "muted", wrap=True),
            self._count,
            field(self.tr("Title of the pack"), self.pack_title),
            self.limited,
            field(self.tr("Attempts at each prompt"), self.attempts),
            self.export,
            label(revising, "small", wrap=True),
            STRETCH,
            spacing=14,
        )
        made.setFixedWidth(330)
        return made

    def _editable(self) -> LessonFile | None:
        number = current_row(self.table)
        return None if number is None or _is_shipped(self.files[number]) else self.files[number]

    def _enable_tools(self) -> None:
        for each in (self.edit, self.delete):
            each.setEnabled(self._editable() is not None)
        self.export.setEnabled(bool(self._ticked))
        self._count.setText(self.tr("Lessons ticked: {count}").format(count=len(self._ticked)))
        first = self._study.catalogue.find(self._ticked[0]) if self._ticked else None
        self.pack_title.setPlaceholderText(first.lesson.title if first else "")

    def _tick_changed(self, line: QTreeWidgetItem) -> None:
        lesson_id = self.files[self.table.indexOfTopLevelItem(line)].id
        self._ticked = [each for each in self._ticked if each != lesson_id]
        if line.checkState(0) == Qt.CheckState.Checked:
            self._ticked.append(lesson_id)
        self._enable_tools()

    def _open_editor(self, file: LessonFile | None, may_have_comments: bool = False) -> None:
        editor = LessonEditor(self._context, file, self)
        if may_have_comments:
            editor.refuse(self.tr("Saving writes the file afresh, without any # comments in it."))
        editor.open()

    def _edit_path(self, path: Path) -> None:
        # Read afresh, since saving would undo what has been changed by hand since the start.
        self._opening.run(
            lambda: (load_lesson(path), b"#" in path.read_bytes()), lambda found: self._open_editor(*found)
        )

    def _edit_current(self) -> None:
        if file := self._editable():
            self._edit_path(file.path)

    def _edit_file(self) -> None:
        if path := file_to_open(self, self.tr("Edit a YAML file…"), (".yaml", ".yml")):
            self._edit_path(path)

    def _delete_current(self) -> None:
        file, question = self._editable(), self.tr("Delete the lesson “{title}”? Attempts at it are kept.")
        if file and confirmed(self, question.format(title=file.lesson.title), self.tr("Delete")):
            study = self._study
            self._context.services.lab_worker.run(lambda: _delete(file.path), lambda _: study.reload())

    def _export(self) -> None:
        title = self.pack_title.text().strip() or self.pack_title.placeholderText()
        lessons = [file for each in self._ticked if (file := self._study.catalogue.find(each))]
        attempts = self.attempts.value() if self.limited.isChecked() else None
        suggested = (self._study.lab.lesson_folder or Path.home()) / f"{safe_stem(title)}{PACK_SUFFIX}"
        if path := file_to_save(self, self.tr("Export the pack…"), suggested):
            services, saved = self._context.services, self.tr("The pack is saved as {path}").format(path=path)
            services.lab_worker.run(
                lambda: write_pack(path, title, lessons, attempts=attempts),
                lambda _: services.news.emit(saved),
            )


def _is_shipped(file: LessonFile) -> bool:
    return paths.LESSONS in file.path.parents


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError(f"Cannot delete {path}: {error.strerror}.") from error
