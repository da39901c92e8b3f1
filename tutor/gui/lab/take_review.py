"""A handed-in take in the usual plots, with the teacher's means to overrule it and comment."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.assessment.result import WordVerdict
from tutor.comparison.spectrogram import spectrogram
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    card,
    choice,
    column,
    label,
    panel,
    plain_tip,
    row,
    scrolling,
    set_options,
    shortcut,
    shortened,
)
from tutor.gui.icons import verdict_icon
from tutor.gui.result.prompt_view import PromptView
from tutor.gui.result.score_card import ScoreRing
from tutor.gui.result.segments import Segment
from tutor.gui.result.take import AssessedTake
from tutor.gui.result.timeline import Timeline
from tutor.gui.theme import theme
from tutor.gui.wording import refusal_text, verdict_text
from tutor.gui.worker import LatestJob
from tutor.progress.overrules import with_overrules
from tutor.progress.records import Overrule, Review


@dataclass(frozen=True, slots=True)
class Remarks:
    """A review while it is being written."""

    comment: str = ""
    overrules: tuple[Overrule, ...] = ()

    @classmethod
    def of(cls, review: Review | None) -> "Remarks":
        return cls(review.comment, review.overrules) if review else cls()


class TakeReview(QWidget):
    save_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._player = context.services.player
        self._analysing = LatestJob(context.services.worker, self)
        self._overrules: tuple[Overrule, ...] = ()
        self._word: int | None = None
        self._playing_from = 0.0  # seconds
        self.view, self.timeline, self._ring = PromptView(), Timeline(), Holder()
        self._heading = label(kind="small", wrap=True)
        self.play = button(self.tr("Play"), lambda: self._play(self.take.span()), "soft", "play")
        self.spectrogram = button(self.tr("Spectrogram"), self._show_sound, "tab")
        self.spectrogram.setCheckable(True)
        self._ring.setFixedSize(58, 58)
        side = panel(column(self._ring, self._heading, STRETCH, self.play, self.spectrogram, spacing=4))
        side.setFixedWidth(136)
        shown = column(row(side, scrolling(self.view)), self.timeline)
        shown.setStretch(0, 1)
        shown.setStretch(1, 1)
        self._plots = card(shown, margin=12)
        self._remarks = self._remarks_card()
        layout = column(self._plots, self._remarks, spacing=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        shortcut(self._plots, "Space", self.play.click)
        self.view.word_clicked.connect(self._word_clicked)
        self.timeline.segment_clicked.connect(self._segment_clicked)
        self._player.moved.connect(self._played_to)
        self._player.ended.connect(self._play_ended)
        self.show_nothing()

    @property
    def remarks(self) -> Remarks:
        return Remarks(self.comment.toPlainText().strip(), self._overrules)

    def show_nothing(self) -> None:
        self._plots.hide()
        self._remarks.hide()

    def show_take(self, take: AssessedTake, heading: str, remarks: Remarks) -> None:
        self.take, self._word = take, None
        scores, grade = take.assessment.scores, take.assessment.grade
        self._ring.hold(
            ScoreRing(scores.overall, theme().verdict(grade), 58) if scores and grade else QWidget()
        )
        self._heading.setText(heading if take.scored else f"{heading}\n{refusal_text(take.assessment)[0]}")
        self.comment.setPlainText(remarks.comment)
        self._set_overrules(remarks.overrules)
        self._plots.show()
        self._remarks.show()

    def say_saved(self, path: str) -> None:
        self.state.setText(self.tr("Saved in the Feedback folder"))
        self.state.setToolTip(plain_tip(path))

    def _remarks_card(self) -> QWidget:
        self._chosen = label(kind="strong")
        self.part = choice((), None)
        self.part.setAccessibleName(self.tr("The word or sound to overrule"))
        self.verdicts = {
            verdict: button(verdict_text(verdict), partial(self._overrule, verdict))
            for verdict in get_args(WordVerdict)
        }
        for verdict, each in self.verdicts.items():
            each.setIcon(verdict_icon(verdict))
            each.setText(f" {each.text()}")
        self.undo = button(self.tr("Undo my changes"), lambda: self._set_overrules(()), "quiet")
        self.comment = QPlainTextEdit(
            tabChangesFocus=True, placeholderText=self.tr("Comment for the learner")
        )
        self.comment.setAccessibleName(self.comment.placeholderText())
        self.comment.setFixedHeight(66)
        self.state = label(kind="small", centred=True)
        self.comment.textChanged.connect(self.state.clear)
        save = button(self.tr("Save the feedback"), self.save_wanted.emit, "primary")
        save.setMinimumWidth(200)
        return card(
            row(self._chosen, self.part, *self.verdicts.values(), STRETCH, spacing=6),
            row(self.comment, column(save, self.state, spacing=4), column(self.undo, STRETCH)),
            margin=12,
        )

    def _set_overrules(self, overrules: tuple[Overrule, ...]) -> None:
        self._overrules = overrules
        marked = with_overrules(self.take.assessment, Review("", datetime.now(UTC), overrules=overrules))
        if self.take.scored:
            self.view.show_result(marked)
        else:
            self.view.show_prompt(marked.text, {})
        self.timeline.show_take(AssessedTake(self.take.samples, marked))
        self._show_sound()
        self.undo.setEnabled(bool(overrules))
        self.state.clear()
        self._select(self._word, self.part.currentData())

    def _overrule(self, verdict: WordVerdict) -> None:
        word, phone = self._word, self.part.currentData()
        assert word is not None
        others = (each for each in self._overrules if each.word != word or phone not in (None, each.phone))
        self._set_overrules((*others, Overrule(word, phone, verdict)))

    def _select(self, word: int | None, phone: int | None) -> None:
        self._word = word
        self.view.select(word)
        self.timeline.select(word)
        self.part.setVisible(word is not None)
        for each in self.verdicts.values():
            each.setEnabled(word is not None)
        if word is None:
            self._chosen.setText(self.tr("Click a word to overrule it"))
            return
        said = self.take.assessment.words[word]
        self._chosen.setText(shortened(said.text, 14))
        sounds = ((place, f"/{each.phone}/") for place, each in enumerate(said.phones))
        set_options(self.part, [(None, self.tr("Whole word")), *sounds], phone)

    def _word_clicked(self, word: int) -> None:
        if self.take.scored:
            self._select(word, None)
            self._play(self.take.span(word))

    def _segment_clicked(self, segment: Segment) -> None:
        self._select(segment.word, segment.phone)
        self._play((segment.start, segment.end))

    def _play(self, span: tuple[float, float] | None) -> None:
        if span:
            samples, self._playing_from = self.take.piece(*span)
            self._player.play(samples)

    def _played_to(self, seconds: float) -> None:
        if self.isVisible():
            self.timeline.show_cursor(self._playing_from + seconds)

    def _play_ended(self) -> None:
        self.timeline.show_cursor(None)

    def _show_sound(self) -> None:
        samples = self.take.samples
        self._analysing.cancel()
        self.timeline.show_spectrogram(None)
        if self.spectrogram.isChecked():
            self._analysing.run(lambda: spectrogram(samples), self.timeline.show_spectrogram)
