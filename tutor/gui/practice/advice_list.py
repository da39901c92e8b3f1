"""The things to fix after a take, each one click from its drill."""

import re
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tutor.course.coaching import Advice
from tutor.course.lesson import LessonPrompt
from tutor.course.sounds import SoundGuide
from tutor.gui.controls import STRETCH, button, column, label, panel, picture, row
from tutor.gui.icons import verdict_icon
from tutor.gui.sound_card import MouthDiagram

_MAX_CAPTION_CHARACTERS = 14


class AdviceList(QWidget):
    def __init__(
        self,
        advice: Sequence[Advice],
        guides: Mapping[str, SoundGuide],
        drill: Callable[[list[LessonPrompt], str | None], object],
    ) -> None:
        super().__init__()
        self.advice = advice
        self.drills: list[QPushButton] = []
        self._drill = drill
        cards = [self._card(each, guides.get(each.phone or "")) for each in advice]
        self.setLayout(column(*(cards or [self._praise()]), STRETCH))

    def _praise(self) -> QFrame:
        heading = row(
            picture(verdict_icon("good"), 20),
            label(self.tr("Nothing to fix. Well done!"), "strong", wrap=True),
        )
        more = label(
            self.tr("Compare yourself with the model, or go on to the next one."), "muted", wrap=True
        )
        return panel(column(heading, more, margin=14), "inset")

    def _card(self, advice: Advice, guide: SoundGuide | None) -> QFrame:
        explanation = row(label(_unbroken(advice.tip), wrap=True), spacing=10)
        if guide:
            explanation.insertLayout(0, column(MouthDiagram(guide, 96), STRETCH))
            explanation.setStretch(1, 1)
        layout = column(label(_unbroken(advice.problem), "strong", wrap=True), explanation, margin=12)
        drills = []
        if prompt := advice.drill:
            caption = self.tr("Practise it")
            if len(prompt.text) <= _MAX_CAPTION_CHARACTERS and not advice.pair:
                caption = self.tr("Practise “{word}”").format(word=prompt.text)
            drills.append(button(caption, lambda: self._drill([prompt], advice.phone), "primary"))
        if pair := advice.pair:
            words = [LessonPrompt(text=word) for word in pair.words]
            drills.append(button(" / ".join(pair.words), lambda: self._drill(words, advice.phone)))
            drills[-1].setToolTip(self.tr("Practise the difference between these two words"))
        if drills:
            layout.addLayout(row(*drills, STRETCH, spacing=6))
        self.drills += drills
        return panel(layout, "inset")


def _unbroken(text: str) -> str:
    """Qt would end a line after the first slash of /θ/; a word joiner forbids that."""
    return re.sub(r"/(?=\S+/)", "/\u2060", text)
