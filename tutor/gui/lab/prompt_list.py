"""The lesson editor's prompts in order, with the ways to add more."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTreeWidgetItem

from tutor.course.lesson import MAX_PROMPTS, LessonPrompt
from tutor.errors import TutorError
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, column, flat_tree, icon_button, row, shortened
from tutor.gui.icons import icon, verdict_icon
from tutor.gui.lab.dialogs import file_to_open
from tutor.gui.lab.draft import Entry
from tutor.gui.lab.parts import choose_row, current_row, set_widths
from tutor.gui.theme import theme
from tutor.gui.worker import LatestJob
from tutor.lab.prompt_lists import import_prompts, pasted_prompts
from tutor.tables import TABLE_SUFFIXES


class _NewPrompts(QPlainTextEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class PromptList(QFrame):
    leaving = Signal()  # the last moment at which `replace_current` reaches the entry that was on view
    chosen = Signal()
    failed = Signal(str)

    def __init__(self, context: Context, entries: list[Entry], language: str) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.place: int | None = None
        self._language = language
        self._importing = LatestJob(context.services.worker, self)
        self._checking = LatestJob(context.services.lab_worker, self)
        self._verdicts: dict[Entry, str] = {}
        self._icons = {verdict: verdict_icon(verdict) for verdict in ("good", "accented", "wrong")}
        self._model_icon = icon("microphone", theme().muted)
        self.setProperty("kind", "card")
        self.setFixedWidth(370)
        self.tree = flat_tree(self.tr("Prompts"), ["", ""], 0)
        self.tree.setHeaderHidden(True)
        set_widths(self.tree, (None, 30))
        self.tree.currentItemChanged.connect(self._row_changed)
        self.typed = _NewPrompts(tabChangesFocus=True)
        self.typed.setPlaceholderText(self.tr("Type a prompt, or paste one on each line. Then press Enter."))
        self.typed.setAccessibleName(self.tr("New prompts"))
        self.typed.setFixedHeight(62)
        self.typed.entered.connect(self.add_typed)
        tools = row(
            button(self.tr("Add"), self.add_typed, "soft"),
            button(self.tr("Import a list…"), self._import),
            STRETCH,
            icon_button("move-up", self.tr("Move up"), lambda: self._move(-1)),
            icon_button("move-down", self.tr("Move down"), lambda: self._move(1)),
            icon_button("bin", self.tr("Remove this prompt"), self._remove),
            spacing=4,
        )
        layout = column(self.tree, self.typed, tools, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._rebuild(entries, 0)

    def set_language(self, language: str) -> None:
        self._language, self._verdicts = language, {}
        self._check()

    def replace_current(self, entry: Entry) -> None:
        if self.place is not None:
            self.entries[self.place] = entry
            self._describe(self.place)
            self._check()

    def add_typed(self) -> bool:
        """False where the text was refused; it then stays in the box."""
        text = self.typed.toPlainText()
        try:
            if text.strip():
                self._add(pasted_prompts(text))
        except TutorError as error:
            self.failed.emit(str(error))
            return False
        self.typed.clear()
        return True

    def _import(self) -> None:
        if path := file_to_open(self, self.tr("Import a list…"), dict.fromkeys((".txt", *TABLE_SUFFIXES))):
            self._importing.run(lambda: import_prompts(path), self._add_imported, self.failed.emit)

    def _add_imported(self, prompts: list[LessonPrompt]) -> None:
        try:
            self._add(prompts)
        except TutorError as error:
            self.failed.emit(str(error))

    def _add(self, prompts: list[LessonPrompt]) -> None:
        if len(self.entries) + len(prompts) > MAX_PROMPTS:
            raise TutorError(self.tr("A lesson holds at most {count} prompts.").format(count=MAX_PROMPTS))
        self._rearrange(lambda entries: entries.extend(map(Entry, prompts)), len(self.entries))

    def _move(self, by: int) -> None:
        if (place := self.place) is not None and 0 <= place + by < len(self.entries):
            self._rearrange(lambda entries: entries.insert(place + by, entries.pop(place)), place + by)

    def _remove(self) -> None:
        if (place := self.place) is not None:
            self._rearrange(lambda entries: entries.pop(place), place)

    def _rearrange(self, change: Callable[[list[Entry]], object], then_current: int) -> None:
        self.leaving.emit()
        change(self.entries)
        self._rebuild(self.entries, then_current)

    def _rebuild(self, entries: list[Entry], current: int) -> None:
        self.entries = list(entries)
        self.tree.blockSignals(True)
        self.tree.clear()
        self.tree.addTopLevelItems([QTreeWidgetItem() for _ in entries])
        choose_row(self.tree, min(current, len(entries) - 1))
        self.tree.blockSignals(False)
        for place in range(len(entries)):
            self._describe(place)
        self._row_changed()
        self._check()

    def _row_changed(self) -> None:
        self.leaving.emit()
        self.place = current_row(self.tree)
        self.chosen.emit()

    def _describe(self, place: int) -> None:
        entry, line = self.entries[place], self.tree.topLevelItem(place)
        assert line is not None
        line.setText(0, shortened(entry.prompt.text, 70))
        line.setIcon(1, self._model_icon if entry.has_model else QIcon())
        if verdict := self._verdicts.get(entry):
            line.setIcon(0, self._icons[verdict])

    def _check(self) -> None:
        entries, language, known = list(self.entries), self._language, self._verdicts

        def show(verdicts: dict[Entry, str]) -> None:
            self._verdicts = verdicts
            for place, entry in enumerate(entries):
                if entry not in known:
                    self._describe(place)

        self._checking.run(
            lambda: {each: known.get(each) or _verdict(each, language) for each in entries}, show
        )


def _verdict(entry: Entry, language: str) -> str:
    """Amber where a word should be pinned, and red where the prompt cannot be read."""
    try:
        tokens = entry.spoken(language).tokens
    except TutorError:
        return "wrong"
    return "accented" if any(token.guessed or token.heteronym for token in tokens) else "good"
