"""The card with the text to read, its meaning and the buttons for listening."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea

from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, column, label, row, shortcut, shortened
from tutor.gui.practice.listening import Listening
from tutor.gui.practice.plan import Item
from tutor.gui.result.legend import Legend
from tutor.gui.result.prompt_view import PromptView
from tutor.gui.wording import interface_language, language_text
from tutor.gui.worker import LatestJob
from tutor.language.ipa import show
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt


class _PromptScroller(QScrollArea):
    """Asks for the prompt's whole height, so that it scrolls only when the timeline has no more to give."""

    def __init__(self, view: PromptView) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(90)
        self.setWidget(view)
        self._view = view
        view.arranged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(300, self._view.minimumHeight())


class PromptCard(QFrame):
    word_selected = Signal(object)  # its index, or None for the whole text

    def __init__(self, context: Context, listening: Listening) -> None:
        super().__init__()
        self._trainer, self._services, self._listening = context.trainer, context.services, listening
        self._reading = LatestJob(context.services.worker, self)
        self._ipa: dict[int, str] = {}
        self._was_recording = False
        self.word: int | None = None
        self.setProperty("kind", "card")
        self.view, self.legend = PromptView(), Legend()
        self.view.word_clicked.connect(self._word_clicked)
        self._scroller = _PromptScroller(self.view)
        self.meaning = label(kind="muted", wrap=True, centred=True)
        self.meaning.setMaximumHeight(56)
        self.caption = label(kind="small", centred=True)
        self.caption.setMinimumWidth(100)
        self.model = button(self.tr("Model"), lambda: listening.play_model(self.word), "soft", "speaker")
        self.mine = button(self.tr("Me"), lambda: listening.play_mine(self.word), "", "play")
        self.both = button(
            self.tr("Both"), lambda: listening.play_model(self.word, then_mine=True), "", "compare"
        )
        self.slow = button(self.tr("Slow"), self._set_speed, "", "slow")
        self.slow.setCheckable(True)
        for key, each, meaning in (
            ("1", self.model, self.tr("Listen to the model")),
            ("2", self.mine, self.tr("Listen to yourself")),
            ("3", self.both, self.tr("Listen to the model, then yourself")),
            ("4", self.slow, self.tr("Play slowly")),
        ):
            each.setToolTip(f"{meaning} ({key})")
            each.setAccessibleDescription(meaning)
            shortcut(self, key, each.click)
        shortcut(self, "Left", lambda: self._step_word(-1))
        shortcut(self, "Right", lambda: self._step_word(1))
        buttons = row(STRETCH, self.model, self.mine, self.both, self.slow, STRETCH)
        self.setLayout(
            column(self._scroller, self.meaning, self.legend, buttons, self.caption, spacing=5, margin=8)
        )
        listening.speech_ready.connect(self._describe_listening)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._describe_listening)

    def show_prompt(self, item: Item) -> None:
        self._ipa = {}
        self.meaning.setText(item.prompt.meaning(interface_language()) or "")
        self.meaning.setVisible(bool(self.meaning.text()))
        self._scroller.verticalScrollBar().setValue(0)
        self._reading.run(lambda: _ipa_by_offset(item), self._show_ipa)

    def show_take(self) -> None:
        take, plan = self._trainer.take, self._trainer.plan
        recording = self._services.recorder.recording
        scored = take.assessment if take and take.scored else None
        if recording or scored:
            self._scroller.verticalScrollBar().setValue(0)
        if scored:
            self.view.show_result(scored)
        elif not (self._was_recording and self._trainer.assessing):  # the result is about to replace it
            self.view.show_prompt(plan.item.prompt.text if plan else "", self._ipa, reading_aloud=recording)
        self._was_recording = recording
        self.legend.explain(scored)
        self.model.setEnabled(plan is not None and not recording)
        self.mine.setEnabled(take is not None)
        self.both.setEnabled(take is not None)
        self.select(None)

    def turn_page(self, by: int) -> None:
        bar = self._scroller.verticalScrollBar()
        bar.setValue(bar.value() + by * bar.pageStep() * 2 // 3)  # the last lines stay in view

    def select(self, word: int | None) -> None:
        self.word = word
        self.view.select(word)
        if word is not None:
            centre = self.view.word_box(word).center().toPoint()
            self._scroller.ensureVisible(centre.x(), centre.y())
        self._describe_listening()
        self.word_selected.emit(word)

    def _show_ipa(self, ipa: dict[int, str]) -> None:
        self._ipa = ipa
        if not (self._trainer.take and self._trainer.take.scored):
            self.show_take()

    def _set_speed(self) -> None:
        self._listening.slow = self.slow.isChecked()

    def _word_clicked(self, word: int) -> None:
        take = self._trainer.take
        self.select(word if take and take.scored else None)
        self._play_word(word)

    def _step_word(self, by: int) -> None:
        count = sum(cell.word is not None for cell in self.view.cells)
        word = (0 if by > 0 else count - 1) if self.word is None else self.word + by
        self.select(word if 0 <= word < count else None)
        if self.word is not None:
            self._play_word(self.word)

    def _play_word(self, word: int) -> None:
        take = self._trainer.take
        if take and take.scored and take.span(word):
            self._listening.play_mine(word)
        else:
            self._listening.play_model(word)

    def _describe_listening(self) -> None:
        speech, plan = self._listening.speech, self._trainer.plan
        if self.word is not None:
            text = next(cell.text for cell in self.view.cells if cell.word == self.word)
            caption = self.tr("These play only “{word}”. Press Esc for the whole text.").format(
                word=shortened(text, 24)
            )
        elif self._services.recorder.recording and self._scroller.verticalScrollBar().maximum():
            caption = self.tr("Press Page Down to see more of the text.")
        elif speech and plan and speech.synthetic:
            caption = self.tr("The model is a synthetic voice.")
            if speech.language != plan.item.language:
                caption = self.tr("The model is a synthetic voice that speaks {accent}.").format(
                    accent=language_text(speech.language)
                )
        else:
            caption = ""
        self.caption.setText(caption)


def _ipa_by_offset(item: Item) -> dict[int, str]:
    prompt = read_prompt(item.prompt.text, load_pack(item.language), item.prompt.say_for(item.language))
    return {token.offset: show(token.readings[0]) for token in prompt.tokens}
