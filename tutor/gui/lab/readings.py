"""A prompt over its IPA, where a click on a word lets its author pin one reading."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.course.spelling import bare_word
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    choice,
    column,
    label,
    panel,
    row,
    scrolling,
    shortened,
)
from tutor.gui.lab.draft import Entry
from tutor.gui.result.prompt_view import PromptView
from tutor.gui.worker import LatestJob
from tutor.language.ipa import show
from tutor.language.prompt import Prompt

_READINGS_OFFERED = 4


class Readings(QWidget):
    pinned = Signal(object)  # the entry with its new pins

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._packs = context.study.packs
        self._reading = LatestJob(context.services.worker, self)
        self._word: int | None = None
        self.view, self._tools = PromptView(), Holder()
        self.view.word_clicked.connect(self.select)
        self.advice = label(kind="small", wrap=True, centred=True)
        self.problem = label(kind="problem", wrap=True, centred=True)
        layout = column(scrolling(self.view), self._tools, self.advice, self.problem, spacing=6, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(column(panel(layout, "inset")))

    def show_entry(self, entry: Entry, language: str, word: int | None = None) -> None:
        self._entry, self._language, self._word = entry, language, word
        self.setEnabled(False)  # until then, the words on view are another text's
        self._reading.run(
            lambda: (entry.spoken(language), entry.with_pins(language, {}).spoken(language)),
            lambda found: self._show(*found),
            self._show_unreadable,
        )

    def select(self, word: int | None) -> None:
        self._word = word
        self.view.select(word)
        self._complain("")
        self._tools.hold(QWidget() if word is None else self._pin_tools(word))
        self.advice.setText(" ".join(self._advice()))

    def _show(self, spoken: Prompt, unpinned: Prompt) -> None:
        self._spoken, self._unpinned = spoken, unpinned
        self.setEnabled(True)
        self.view.show_prompt(spoken.text, {token.offset: show(token.readings[0]) for token in spoken.tokens})
        doubtful = (place for place, token in enumerate(spoken.tokens) if token.guessed or token.heteronym)
        self.select(next(doubtful, None) if self._word is None else self._word)

    def _show_unreadable(self, problem: str) -> None:
        self.setEnabled(True)
        self.view.show_prompt("", {})
        self.advice.clear()
        self._complain(problem)
        free = button(
            self.tr("Remove the pinned readings"),
            lambda: self._adopt(self._entry.with_pins(self._language, {}), None),
        )
        has_pins = self._entry.prompt.say_for(self._language)
        self._tools.hold(panel(row(STRETCH, free, STRETCH)) if has_pins else QWidget())

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _advice(self) -> Iterator[str]:
        tokens = self._spoken.tokens
        guessed = ", ".join(dict.fromkeys(bare_word(token.text) for token in tokens if token.guessed))
        open_ = ", ".join(dict.fromkeys(bare_word(token.text) for token in tokens if token.heteronym))
        if guessed:
            yield self.tr("In no dictionary, so guessed: {words}.").format(words=shortened(guessed, 80))
        if open_:
            yield self.tr("Any reading passes until you pin one: {words}.").format(words=shortened(open_, 80))
        if self._word is None:
            yield self.tr("Click a word to pin how it must be said.")

    def _pin_tools(self, word: int) -> QWidget:
        token = self._spoken.tokens[word]
        is_pinned = bare_word(token.text) in map(bare_word, self._entry.prompt.say_for(self._language))
        known = list(dict.fromkeys(map(show, self._unpinned.tokens[word].readings)))[:_READINGS_OFFERED]
        self.typed = QLineEdit(show(token.readings[0]))
        self.typed.setAccessibleName(self.tr("Reading in IPA"))
        self.typed.returnPressed.connect(self._pin)
        offered = [("", self.tr("Known readings")), *((each, each) for each in known)]
        symbols = ["ˈ", *self._packs[self._language].phones]
        self.known = choice(offered, "", lambda reading: self._pin(reading) if reading else None)
        self.known.setMinimumContentsLength(14)
        self.symbols = choice(
            [("", self.tr("Type a sound")), *((each, each) for each in symbols)], "", self._type_symbol
        )
        tools = row(self.known, self.typed, self.symbols, button(self.tr("Pin"), self._pin, "soft"))
        if is_pinned:
            tools.addWidget(button(self.tr("Unpin"), lambda: self._apply(None), "quiet"))
        return panel(tools)

    def _type_symbol(self, symbol: str) -> None:
        self.symbols.setCurrentIndex(0)
        self.typed.insert(symbol)

    def _pin(self, reading: str = "") -> None:
        self._apply(reading or self.typed.text().strip(" /[]"))

    def _apply(self, reading: str | None) -> None:
        word, language = self._word, self._language
        assert word is not None
        entry = self._entry.with_pin(language, self._spoken, word, reading)
        self._reading.run(lambda: entry.spoken(language), lambda _: self._adopt(entry, word), self._complain)

    def _adopt(self, entry: Entry, word: int | None) -> None:
        self.pinned.emit(entry)
        self.show_entry(entry, self._language, word)
