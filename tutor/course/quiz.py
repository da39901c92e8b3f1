"""The listening quiz: hear one word of a minimal pair and say which it was."""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from tutor.course.pairs import MinimalPair
from tutor.errors import TutorError

_QUESTIONS_BEFORE_RETRY = 2


@dataclass(frozen=True, slots=True)
class Question:
    pair: MinimalPair  # offer its two words as the choices
    spoken: int  # which of them to play, 0 or 1
    is_retry: bool = False

    @property
    def word(self) -> str:
        return self.pair.words[self.spoken]


class Quiz:
    """A missed pair comes back once, a little later. Only first tries count towards the score."""

    def __init__(self, pairs: Sequence[MinimalPair], length: int = 10, seed: int | None = None) -> None:
        if not pairs:
            raise TutorError("There are no pairs of words to listen to. Choose a lesson that has some.")
        self._random = random.Random(seed)
        chosen = islice(cycle(self._random.sample(pairs, len(pairs))), length)
        self._waiting = deque(Question(pair, self._random.randrange(2)) for pair in chosen)
        self.length = length
        self.correct = 0
        self.missed: list[MinimalPair] = []

    @property
    def question(self) -> Question | None:
        """None once the quiz is over."""
        return self._waiting[0] if self._waiting else None

    @property
    def answered(self) -> int:
        return self.correct + len(self.missed)

    def answer(self, choice: int) -> bool:
        """Take the learner's choice, 0 or 1, move on, and tell whether it was right."""
        question = self._waiting.popleft()
        right = choice == question.spoken
        if question.is_retry:
            return right
        if right:
            self.correct += 1
        else:
            self.missed.append(question.pair)
            # The word is drawn again, or remembering the last answer would do instead of listening.
            retry = Question(question.pair, self._random.randrange(2), is_retry=True)
            self._waiting.insert(_QUESTIONS_BEFORE_RETRY, retry)
        return right
