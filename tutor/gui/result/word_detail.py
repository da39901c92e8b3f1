"""One word of a take: its sounds, what was heard, and how to make each."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from tutor.assessment.result import WordResult
from tutor.course.sounds import SoundGuide
from tutor.gui.controls import STRETCH, Holder, button, column, label, panel, picture, row
from tutor.gui.icons import verdict_icon
from tutor.gui.sound_card import SoundCard
from tutor.gui.wording import seconds_text, verdict_text

_SOUNDS_PER_LINE = 5


class WordDetail(QWidget):
    phone_clicked = Signal(int)

    def __init__(
        self,
        word: WordResult,
        guides: Mapping[str, SoundGuide],
        say_word: Callable[[str], object],
        phone: int | None,
    ) -> None:
        super().__init__()
        self.word, self._guides, self._say_word = word, guides, say_word
        self._sounds = QButtonGroup(self)
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, sound in enumerate(word.phones):
            chip = button(sound.phone, partial(self._pick, place), "sound")
            chip.setAccessibleName(f"{sound.phone}: {verdict_text(sound.verdict)}")
            chip.setIcon(verdict_icon(sound.verdict))
            chip.setIconSize(QSize(13, 13))
            chip.setCheckable(True)
            self._sounds.addButton(chip, place)
            grid.addWidget(chip, *divmod(place, _SOUNDS_PER_LINE))
        grid.setColumnStretch(_SOUNDS_PER_LINE, 1)
        self._about_sound = Holder()
        score = label(f"{verdict_text(word.verdict)} · {word.score:.0f}", "muted")
        heading = row(picture(verdict_icon(word.verdict), 18), label(word.text, "heading", wrap=True), score)
        heading.setStretch(1, 1)
        facts = [label(fact, "muted", wrap=True) for fact in self._facts()]
        self.setLayout(column(heading, grid, *facts, self._about_sound, STRETCH))
        weakest = min(word.phones, key=lambda sound: (sound.verdict == "good", sound.score))
        self._describe(word.phones.index(weakest) if phone is None else phone)

    def _facts(self) -> list[str]:
        word, facts = self.word, []
        if word.stress and word.stress.verdict == "wrong":
            sentence = self.tr(
                "The stress belongs on syllable {expected}, but you stressed syllable {heard}."
            )
            facts.append(sentence.format(expected=word.stress.expected + 1, heard=word.stress.heard + 1))
        if word.repeated:
            facts.append(self.tr("You said this word twice."))
        if word.pause_after and word.pause_after.misplaced:
            sentence = self.tr("You paused for {time} after it, in the middle of a phrase.")
            facts.append(sentence.format(time=seconds_text(word.pause_after.seconds)))
        if word.posterior is not None:
            facts.append(
                self.tr("Heard as this word: {percent}% sure").format(percent=round(100 * word.posterior))
            )
        return facts

    def _pick(self, place: int) -> None:
        self._describe(place)
        self.phone_clicked.emit(place)

    def _describe(self, place: int) -> None:
        self._sounds.button(place).setChecked(True)
        sound = self.word.phones[place]
        summary = f"/{sound.phone}/  {verdict_text(sound.verdict)} · {sound.score:.0f}"
        layout = column(label(summary, "strong", wrap=True), margin=12)
        if sound.heard:
            layout.addWidget(
                label(self.tr("It sounded like /{heard}/.").format(heard=sound.heard), wrap=True)
            )
        if guide := self._guides.get(sound.phone):
            layout.addWidget(SoundCard(guide, self._say_word))
        self._about_sound.hold(panel(layout, "inset"))
