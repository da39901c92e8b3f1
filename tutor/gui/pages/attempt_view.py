"""One kept attempt: its score, its marked text and a button that plays it."""

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale
from PySide6.QtWidgets import QFrame, QWidget

from tutor.gui.controls import STRETCH, Part, button, column, label, row, scrolling
from tutor.gui.player import Player
from tutor.gui.result.prompt_view import PromptView
from tutor.gui.result.score_card import ScoreRing
from tutor.gui.result.take import AssessedTake
from tutor.gui.theme import theme
from tutor.gui.wording import refusal_text
from tutor.progress.records import Attempt


def when(attempt: Attempt) -> str:
    made_at = QDateTime.fromSecsSinceEpoch(round(attempt.made_at.timestamp()))
    return QLocale().toString(made_at, QCoreApplication.translate("AttemptView", "d MMM yyyy, HH:mm"))


def score_text(attempt: Attempt) -> str:
    return "–" if attempt.overall is None else f"{attempt.overall:.0f}"


class AttemptView(QFrame):
    def __init__(self, take: AssessedTake, heading: Part, player: Player) -> None:
        super().__init__()
        self.take, self._player = take, player
        self.setProperty("kind", "card")
        assessment, view = take.assessment, PromptView()
        view.word_clicked.connect(self._play)
        self.play = button(self.tr("Play"), lambda: self._play(None), "soft", "play")
        top = row(heading, STRETCH, self.play, spacing=12)
        layout = column(top, scrolling(view), margin=14)
        if assessment.scores and assessment.grade:
            top.insertWidget(0, ScoreRing(assessment.scores.overall, theme().verdict(assessment.grade), 58))
            view.show_result(assessment)
        else:
            view.show_prompt(assessment.text, {})
            layout.addWidget(label(refusal_text(assessment)[0], "muted", centred=True))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._layout = layout

    def add_note(self, note: QWidget) -> None:
        self._layout.addWidget(note)

    def _play(self, word: int | None) -> None:
        if span := self.take.span(word):
            self._player.play(self.take.piece(*span)[0])
