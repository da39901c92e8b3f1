"""Scores over time, and a map of strong and weak sounds."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import count, takewhile

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QWidget

from tutor.course.lesson import LessonPrompt
from tutor.course.sounds import SoundGuide, sound_guides
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, Holder, button, card, column, label, panel, picture, row, scrolling
from tutor.gui.icons import verdict_icon
from tutor.gui.pages.page import Page
from tutor.gui.pages.score_chart import ScoreChart
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.sound_card import SoundCard
from tutor.lab.assignments import without_assignments
from tutor.progress.sounds import SoundTally
from tutor.progress.trends import DailyScore, daily_scores, sound_strengths

_LOWEST_STRENGTHS = {"good": 85, "accented": 60, "wrong": 0}  # percent right
_SOUNDS_PER_LINE = 13
_TILE_LETTERS = 6  # a tile shows the first example that is no longer than this, or else the shortest
_DRILL_LENGTH = 8  # prompts from lessons, after the example words


@dataclass(frozen=True, slots=True)
class _Figures:
    days: list[DailyScore]
    sounds: dict[str, SoundTally]  # weakest first
    guides: dict[str, SoundGuide]


def strength_verdict(percent: float) -> str:
    return next(verdict for verdict, lowest in _LOWEST_STRENGTHS.items() if percent >= lowest)


def days_in_a_row(days: list[DailyScore], today: date) -> int:
    """A run that reached yesterday still stands, since today is not over."""
    practised = {each.day for each in days}
    latest = today if today in practised else today - timedelta(days=1)
    return len(list(takewhile(lambda back: latest - timedelta(days=back) in practised, count())))


class ProgressPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sounds: dict[str, SoundTally] = {}
        self._content = Holder()
        self.lay_out(self.tr("Progress"), self.tr("Click a sound to see how to make it."), self._content)

    def refresh(self) -> None:
        store, learner = self.study.learner_store, self.study.learner

        def figures() -> _Figures:
            days = daily_scores(store, learner.id, learner.language) if store else []
            tallies = sound_strengths(store, learner.id, learner.language) if store else []
            return _Figures(days, {tally.phone: tally for tally in tallies}, sound_guides(learner.language))

        self.loading.run(figures, self._show)

    def _show(self, figures: _Figures) -> None:
        self.sounds, self._guides = figures.sounds, figures.guides
        self._detail = Holder()
        self.chart = ScoreChart(figures.days)
        trend = card(label(self.tr("Average score each day"), "heading"), self.chart, margin=14)
        main = column(trend, self._sound_map(), spacing=12)
        main.setStretch(0, 1)
        sound = card(scrolling(self._detail))
        side = column(self._totals(figures.days), sound, spacing=12)
        side.setStretch(1, 1)
        side_panel = panel(side)
        side_panel.setFixedWidth(340)
        self._content.hold(panel(row(scrolling(panel(main)), side_panel, spacing=12)))
        if first := next((phone for phone in (*self.sounds, *self._chips) if phone in self._chips), None):
            self._chips[first].click()

    def _totals(self, days: list[DailyScore]) -> QWidget:
        totals = (
            (str(sum(each.attempts for each in days)), self.tr("Attempts")),
            (str(days_in_a_row(days, date.today())), self.tr("Days in a row")),
            (f"{days[-1].mean:.0f}" if days else "–", self.tr("Latest average")),
        )
        tiles = (
            column(
                label(figure, "hero", centred=True),
                label(name, "small", centred=True, wrap=True),
                STRETCH,
                spacing=0,
            )
            for figure, name in totals
        )
        return card(row(*tiles), margin=14)

    def _sound_map(self) -> QWidget:
        pack = self.study.packs.get(self.study.learner.language)
        phones = pack.phones if pack else {}
        self._chips = {phone: self._chip(phone) for phone in phones}
        key = row(label(self.tr("Your sounds"), "heading"), STRETCH, spacing=6)
        for verdict, name in zip(
            _LOWEST_STRENGTHS, (self.tr("Strong"), self.tr("Getting there"), self.tr("Weak")), strict=True
        ):
            key.addWidget(picture(verdict_icon(verdict), 13))
            key.addWidget(label(name + "  ", "small"))
        grids = []
        for vowels, name in ((True, self.tr("Vowels")), (False, self.tr("Consonants"))):
            grid = QGridLayout()
            grid.setSpacing(5)
            for place, phone in enumerate(phone for phone in phones if phones[phone].vowel == vowels):
                grid.addWidget(self._chips[phone], *divmod(place, _SOUNDS_PER_LINE))
            for place in range(_SOUNDS_PER_LINE):
                grid.setColumnStretch(place, 1)
            grids.append(column(label(name, "small"), grid, spacing=4))
        sound_map = card(key, *grids, margin=14)
        group = QButtonGroup(sound_map)
        for chip in self._chips.values():
            group.addButton(chip)
        return sound_map

    def _chip(self, phone: str) -> QPushButton:
        """The symbol over an example word, for those who do not read IPA."""
        chip = button("", partial(self._describe, phone), "tile")
        chip.setCheckable(True)
        chip.setAccessibleName(f"/{phone}/ {self._record_of(phone)}")
        symbol = row(STRETCH, label(phone, "heading"), STRETCH, spacing=3)
        if tally := self.sounds.get(phone):
            symbol.insertWidget(1, picture(verdict_icon(strength_verdict(tally.strength)), 12))
            chip.setProperty("verdict", strength_verdict(tally.strength))
        guide = self._guides.get(phone)
        example = (
            min(guide.examples, key=lambda word: max(len(word), _TILE_LETTERS), default="") if guide else ""
        )
        chip.setLayout(column(symbol, label(example, "small", centred=True), spacing=0, margin=3))
        return chip

    def _record_of(self, phone: str) -> str:
        if (tally := self.sounds.get(phone)) is None:
            return self.tr("You have not said this sound yet.")
        record = self.tr("Right lately: {good} of {total}.").format(good=tally.good, total=tally.times_said)
        if tally.heard:
            record += " " + self.tr("When it is wrong, it mostly sounds like /{heard}/.").format(
                heard=tally.heard
            )
        return record

    def _describe(self, phone: str) -> None:
        language = self.study.learner.language
        layout = column(label(self._record_of(phone), "strong", wrap=True), spacing=12)
        if guide := self._guides.get(phone):
            layout.addWidget(SoundCard(guide, lambda word: self.context.voice.say(word, language)))
            items = [Item(LessonPrompt(text=word), language, sound=phone) for word in guide.examples]
            items += [
                Item(prompt, language, file, phone)
                for file in without_assignments(self.study.lessons)
                if file.lesson.focus[:1] == (phone,)
                for prompt in file.lesson.prompts
            ][:_DRILL_LENGTH]
            if items:
                start = partial(self.context.trainer.start, Plan(f"/{phone}/", items))
                layout.addWidget(button(self.tr("Practise this sound"), start, "primary"))
        self._detail.hold(panel(column(layout, STRETCH)))
