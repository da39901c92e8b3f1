"""The listening quiz: hear one of two similar words and say which it was."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QPushButton

from tutor.course.lesson import LessonPrompt
from tutor.course.pairs import MinimalPair, minimal_pairs
from tutor.course.quiz import Question, Quiz
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    Part,
    button,
    card,
    centred_page,
    choice,
    column,
    field,
    icon_button,
    label,
    restyle,
    row,
    shortcut,
)
from tutor.gui.icons import icon, verdict_icon
from tutor.gui.pages.page import Page
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.result.score_card import ScoreRing
from tutor.gui.theme import theme
from tutor.gui.wording import interface_language

_PairSets = list[tuple[tuple[MinimalPair, ...], str]]


class QuizPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.quiz: Quiz | None = None
        self.answers: list[QPushButton] = []
        self._question: Question | None = None
        self._answered = False
        self._content = Holder()
        subtitle = self.tr("A difference that you can hear is easier to say.")
        self.lay_out(self.tr("Listening quiz"), subtitle, card(self._content))
        shortcut(self, "Space", self._play)
        for number in range(2):
            shortcut(self, str(number + 1), partial(self._choose, number))

    def refresh(self) -> None:
        lessons, learner, locale = self.study.lessons, self.study.learner, interface_language()
        mine = [file for file in lessons if learner.first_language in file.lesson.first_languages]
        groups = [(mine, self.tr("Hard for speakers of my language")), (list(lessons), self.tr("All pairs"))]
        groups += [([file], file.lesson.heading(locale).title) for file in lessons]

        def pair_sets() -> _PairSets:
            return [
                (pairs, name) for files, name in groups if (pairs := minimal_pairs(files, learner.language))
            ]

        self.loading.run(pair_sets, self._offer)

    def _hold(self, *parts: Part) -> None:
        self._content.hold(centred_page(column(*parts, spacing=18), 520))

    def _offer(self, sets: _PairSets) -> None:
        self.quiz = self._question = None
        if not sets:
            self._hold(
                label(self.tr("The lessons for this language have no pairs of words."), "muted", centred=True)
            )
            return
        pairs = choice(enumerate(name for _, name in sets), 0)
        self.start = button(
            self.tr("Start"), lambda: self._begin(sets[pairs.currentData()][0]), "primary", "play"
        )
        self._hold(
            label(self.tr("Which word do you hear?"), "hero", centred=True),
            label(
                self.tr("You will hear ten words. Each time, choose between two that sound alike."),
                "muted",
                centred=True,
                wrap=True,
            ),
            field(self.tr("Pairs"), pairs),
            self.start,
        )
        self.start.setFocus()

    def _begin(self, pairs: tuple[MinimalPair, ...]) -> None:
        self.quiz = Quiz(pairs)
        self._ask()

    def _ask(self) -> None:
        assert self.quiz is not None
        self._question, self._answered = self.quiz.question, False
        if self._question is None:
            self._conclude(self.quiz)
            return
        self._progress = QProgressBar(textVisible=False, maximum=self.quiz.length, value=self.quiz.answered)
        self._progress.setAccessibleName(self.tr("Questions answered"))
        again = icon_button("speaker", self.tr("Play the word again (Space)"), self._play, "record")
        again.setIcon(icon("speaker", "white"))
        self.answers = [
            button(word, partial(self._choose, n), "answer")
            for n, word in enumerate(self._question.pair.words)
        ]
        self._outcome = label(self.tr("Click the word, or press 1 or 2."), "muted", centred=True, wrap=True)
        self.next = button(self.tr("Next"), self._ask, "primary")
        self.next.setEnabled(False)
        self._hold(
            self._progress,
            label(self.tr("Which word do you hear?"), "title", centred=True),
            row(STRETCH, again, STRETCH),
            row(*self.answers, spacing=14),
            self._outcome,
            self.next,
        )
        again.setFocus()
        self._play()

    def _play(self) -> None:
        if self._question:
            self.context.voice.say(self._question.word, self.study.learner.language)

    def _choose(self, number: int) -> None:
        if self.quiz is None or (question := self._question) is None:
            return
        if self._answered:
            self.context.voice.say(question.pair.words[number], self.study.learner.language)
            return
        self._answered = True
        right = self.quiz.answer(number)
        self._progress.setValue(self.quiz.answered)
        for place, verdict in {number: "wrong", question.spoken: "good"}.items():
            self.answers[place].setIcon(verdict_icon(verdict))
            self.answers[place].setIconSize(QSize(24, 24))
            self.answers[place].setText(" " + self.answers[place].text())
            restyle(self.answers[place], "verdict", verdict)
        missed = self.tr("It was “{word}”. Click each word to hear the difference.").format(
            word=question.word
        )
        self._outcome.setText(self.tr("Right!") if right else missed)
        self.next.setEnabled(True)
        self.next.setFocus()

    def _conclude(self, quiz: Quiz) -> None:
        again = button(self.tr("Another quiz"), self.refresh, "primary")
        actions = row(STRETCH, again, STRETCH)
        if words := dict.fromkeys(word for pair in quiz.missed for word in pair.words):
            plan = Plan(
                self.tr("Drill"),
                [Item(LessonPrompt(text=word), self.study.learner.language) for word in words],
            )
            actions.insertWidget(
                1,
                button(
                    self.tr("Say the words that I missed"), lambda: self.context.trainer.start_aside(plan)
                ),
            )
        self._hold(
            row(STRETCH, ScoreRing(100 * quiz.correct / quiz.length, theme().accent, 116), STRETCH),
            label(
                self.tr("{right} of {total} right").format(right=quiz.correct, total=quiz.length),
                "title",
                centred=True,
            ),
            actions,
        )
        again.setFocus()
