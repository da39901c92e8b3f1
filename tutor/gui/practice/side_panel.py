"""The right-hand card: the lesson's explanation before a take, and the scores and coaching after it."""

from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from tutor.comparison.pitch import PitchOverlay
from tutor.course.coaching import Advice, coach
from tutor.course.pairs import minimal_pairs
from tutor.course.sounds import SoundGuide, sound_guides
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    column,
    label,
    panel,
    picture,
    row,
    scrolling,
    shortcut,
)
from tutor.gui.icons import icon
from tutor.gui.practice.advice_list import AdviceList
from tutor.gui.practice.listening import Listening
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.result.score_card import MeasureList, ScoreSummary
from tutor.gui.result.take import AssessedTake
from tutor.gui.result.word_detail import WordDetail
from tutor.gui.sound_card import SoundCard
from tutor.gui.theme import theme
from tutor.gui.wording import interface_language, refusal_text, warning_text
from tutor.gui.worker import LatestJob

TIPS, WORD, VOWELS, DETAILS = range(4)
_MAX_FOCUS_SOUNDS = 3


class SidePanel(QFrame):
    def __init__(self, context: Context, listening: Listening) -> None:
        super().__init__()
        self._context, self._trainer, self._listening = context, context.trainer, listening
        self._loading = LatestJob(context.services.worker, self)
        self._coaching = LatestJob(context.services.worker, self)
        self._measuring = LatestJob(context.services.worker, self)
        self._guides: dict[str, SoundGuide] = {}
        self._advice: tuple[Advice, ...] | None = None
        self._shown: tuple[Item | None, AssessedTake | None] | None = None
        self._word: int | None = None
        self._phone: int | None = None
        self.setProperty("kind", "card")
        self.setFixedWidth(352)
        self._top, self._body = Holder(), Holder()
        self._scroller = scrolling(self._body)
        self.tabs = QButtonGroup(self)
        for number, name in enumerate(
            (self.tr("Tips"), self.tr("Word"), self.tr("Vowels"), self.tr("Details"))
        ):
            tab = button(name, self._show_body, "tab")
            tab.setCheckable(True)
            self.tabs.addButton(tab, number)
        self._tab_row = panel(row(*self.tabs.buttons(), spacing=2))
        layout = column(self._top, self._tab_row, self._scroller, spacing=10, margin=14)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        shortcut(self, "D", self._drill_first)

    def show_prompt(self, plan: Plan) -> None:
        language = plan.item.language
        self._loading.run(lambda: sound_guides(language), self._guides_loaded)

    def show_take(self) -> None:
        take, plan = self._trainer.take, self._trainer.plan
        shown, self._shown = self._shown, (plan.item if plan else None, take)
        if shown == self._shown:  # starting and stopping a recording change nothing here
            return
        self._advice = self._word = self._phone = None
        self._coaching.cancel()
        self._top.hold(self._verdict(take) if take else QWidget())
        self._top.setVisible(take is not None)
        self._tab_row.setVisible(take is not None and take.scored)
        self.tabs.button(TIPS).setChecked(True)
        self._show_body()

    def coach(self, melody: PitchOverlay | None) -> None:
        take, plan, lessons = self._trainer.take, self._trainer.plan, self._context.study.catalogue.lessons
        assert take is not None and plan is not None
        say, locale = plan.item.prompt.say_for(plan.item.language), interface_language()

        def job() -> tuple[Advice, ...]:
            pairs = minimal_pairs(lessons, take.assessment.language)
            return coach(take.assessment, locale, say=say, pairs=pairs, melody=melody)

        self._coaching.run(job, self._coached)

    def select(self, word: int | None, phone: int | None = None) -> None:
        if self._tab_row.isHidden() or (word, phone) == (self._word, self._phone):
            return
        self._word, self._phone = word, phone
        if self.tabs.checkedId() != VOWELS:
            self.tabs.button(TIPS if word is None else WORD).setChecked(True)
        self._show_body()

    def _guides_loaded(self, guides: dict[str, SoundGuide]) -> None:
        if guides is not self._guides:
            self._guides = guides
            self._show_body()

    def _coached(self, advice: tuple[Advice, ...]) -> None:
        changed, self._advice = advice != self._advice, advice
        if changed and self.tabs.checkedId() == TIPS:
            self._show_body()

    def _drill_first(self) -> None:
        if isinstance(shown := self._body.content, AdviceList) and shown.drills:
            shown.drills[0].click()

    def _verdict(self, take: AssessedTake) -> QWidget:
        if take.scored:
            layout = column(ScoreSummary(take.assessment))
        else:
            heading, remedy = refusal_text(take.assessment)
            layout = column(
                panel(
                    column(label(heading, "heading", wrap=True), label(remedy, wrap=True), margin=12),
                    "notice",
                )
            )
        for warning in take.assessment.warnings:
            sign = picture(icon("notice", theme().accented), 18)
            layout.addLayout(row(sign, label(warning_text(warning), "small", wrap=True)))
        return panel(layout)

    def _show_body(self) -> None:
        take, plan, tab = self._trainer.take, self._trainer.plan, self.tabs.checkedId()
        self._measuring.cancel()
        body = QWidget()
        if take is None or not take.scored:
            body = self._about(plan) if plan else body
        elif tab == TIPS and self._advice is not None:
            body = AdviceList(self._advice, self._guides, self._trainer.start_drill)
        elif tab == WORD:
            body = self._word_detail(take)
        elif tab == DETAILS and take.assessment.measures:
            body = MeasureList(take.assessment)
        elif tab == VOWELS:
            from tutor.gui.result.vowel_chart import VowelChart, measure_chart  # it imports pyqtgraph

            word = self._word
            self._measuring.run(
                lambda: measure_chart(take, word), lambda found: self._body.hold(VowelChart(*found))
            )
        self._body.hold(body)
        self._scroller.verticalScrollBar().setValue(0)

    def _word_detail(self, take: AssessedTake) -> WordDetail:
        words = take.assessment.words
        weakest = min(words, key=lambda each: (each.verdict == "good", each.score))
        word = weakest if self._word is None else words[self._word]
        detail = WordDetail(word, self._guides, self._say, self._phone)

        def play(place: int) -> None:
            sound = word.phones[place]
            if sound.start is not None and sound.end is not None:
                self._listening.play_span((sound.start, sound.end))

        detail.phone_clicked.connect(play)
        return detail

    def _say(self, word: str) -> None:
        if plan := self._trainer.plan:
            self._context.voice.say(word, plan.item.language)

    def _about(self, plan: Plan) -> QWidget:
        item = plan.item
        lesson = item.lesson.lesson if item.lesson else None
        layout = column(spacing=10)
        if item.prompt.tip:
            layout.addWidget(
                panel(
                    column(
                        label(self.tr("Tip"), "small"),
                        label(item.prompt.tip, wrap=True),
                        spacing=2,
                        margin=12,
                    ),
                    "inset",
                )
            )
        if lesson and not item.sound and (explanation := lesson.heading(interface_language()).explanation):
            layout.addWidget(label(self.tr("About this lesson"), "heading"))
            layout.addWidget(label(explanation, wrap=True))
        focus = [item.sound] if item.sound else lesson.focus if lesson else ()
        for guide in [self._guides[sound] for sound in focus if sound in self._guides][:_MAX_FOCUS_SOUNDS]:
            layout.addWidget(panel(column(SoundCard(guide, self._say), margin=12), "inset"))
        layout.addWidget(label(self.tr("How to practise"), "heading"))
        for step in (
            self.tr("1. Listen to the model."),
            self.tr("2. Press Space and read the text."),
            self.tr("3. Click a word to hear it and see how to fix it."),
        ):
            layout.addWidget(label(step, "muted", wrap=True))
        if lesson and lesson.credit:
            layout.addWidget(label(lesson.credit, "small", wrap=True))
        return panel(column(layout, STRETCH))
