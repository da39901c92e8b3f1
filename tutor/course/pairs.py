"""Minimal pairs: two words that differ in one sound."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutor.course.lesson import LessonFile
from tutor.errors import TutorError
from tutor.language.pack import LanguagePack, load_pack
from tutor.language.reader import read_prompt


@dataclass(frozen=True, slots=True)
class MinimalPair:
    words: tuple[str, str]
    phones: tuple[str | None, str | None]  # what each has where they differ; None for nothing, as in sea/seat

    def reversed(self) -> "MinimalPair":
        return MinimalPair(self.words[::-1], self.phones[::-1])


def minimal_pairs(lessons: Iterable[LessonFile], language: str) -> tuple[MinimalPair, ...]:
    """The lessons' pairs that really differ in one sound in that language or accent."""
    pack = load_pack(language)
    written = (words for file in lessons if file.lesson.suits(language) for words in file.lesson.pairs)
    return tuple(pair for words in dict.fromkeys(written) if (pair := contrast(words, pack)))


@lru_cache(maxsize=4096)
def contrast(words: tuple[str, str], pack: LanguagePack) -> MinimalPair | None:
    """None unless the words' usual readings differ in one sound, and no reading serves for both."""
    try:
        first, second = (_readings(word, pack) for word in words)
    except TutorError:
        return None
    if set(first) & set(second):
        return None
    one, other = first[0], second[0]
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    if len(one) > 1 or len(other) > 1:
        return None
    return MinimalPair(words, (one[0] if one else None, other[0] if other else None))


def _readings(word: str, pack: LanguagePack) -> list[tuple[str, ...]]:
    first, *rest = read_prompt(word, pack).tokens
    following = [sound for token in rest for sound in token.readings[0].sounds]
    return [tuple(sound.phone for sound in (*reading.sounds, *following)) for reading in first.readings]


def pairs_with(pairs: Iterable[MinimalPair], phone: str) -> list[MinimalPair]:
    """The pairs that turn on this sound, each with the word that has it first."""
    return [pair if pair.phones[0] == phone else pair.reversed() for pair in pairs if phone in pair.phones]
