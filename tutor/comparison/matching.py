"""Finding the same sound in two takes of one prompt."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from tutor.assessment.result import Assessment, WordResult


@dataclass(frozen=True, slots=True)
class Spoken:
    """A phone that was said."""

    word: int  # index into the assessment's words
    index: int  # into that word's phones
    phone: str
    start: float
    end: float


def spoken_phones(word: WordResult, number: int) -> list[Spoken]:
    return [
        Spoken(number, index, phone.phone, phone.start, phone.end)
        for index, phone in enumerate(word.phones)
        if phone.start is not None and phone.end is not None and phone.end > phone.start
    ]


def matched_phones(learner: Assessment, model: Assessment) -> Iterator[tuple[Spoken, Spoken]]:
    """The learner's phones with the model's, in order. The two may have chosen different readings."""
    model_words = {word.offset: (word, number) for number, word in enumerate(model.words)}
    for number, word in enumerate(learner.words):
        if word.offset not in model_words:
            continue
        mine, theirs = spoken_phones(word, number), spoken_phones(*model_words[word.offset])
        matcher = SequenceMatcher(None, [each.phone for each in mine], [each.phone for each in theirs])
        for _, start, end, their_start, their_end in matcher.get_opcodes():
            yield from zip(mine[start:end], theirs[their_start:their_end], strict=False)
