"""What went wrong in a take, ranked by how much it would trouble a listener."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tutor.assessment.result import Assessment, Insertion, PhoneResult, WordResult

FaultKind: TypeAlias = Literal[
    "stopped",
    "word",
    "substituted",
    "skipped",
    "missing",
    "stress",
    "unclear",
    "added_vowel",
    "rise",
    "fall",
    "pause",
    "added",
    "repeated",
    "accented",
]

_WEIGHTS: dict[FaultKind, float] = {
    "stopped": 200,
    "word": 100,
    "substituted": 100,
    "skipped": 90,
    "missing": 85,
    "stress": 80,
    "unclear": 70,
    "added_vowel": 60,
    "rise": 55,
    "fall": 55,
    "pause": 50,
    "added": 40,
    "repeated": 35,
    "accented": 10,
}
_HABIT_WEIGHT = 8  # for each further word with the same fault
_MAX_HABIT_WORDS = 3
_GARBLED_PHONES = 3  # with this many red, and most of the word, no one sound is the trouble


@dataclass(frozen=True, slots=True)
class Fault:
    kind: FaultKind
    word: int  # index into the assessment's words; -1 for speech before the first
    phone: str | None = None
    heard: str | None = None
    other_words: tuple[int, ...] = ()  # with the same fault

    @property
    def weight(self) -> float:
        return _WEIGHTS[self.kind] + _HABIT_WEIGHT * min(len(self.other_words), _MAX_HABIT_WORDS)


def find_faults(take: Assessment, vowels: Collection[str]) -> list[Fault]:
    """One fault for each sound and each other kind, shown in its best example, the weightiest first."""
    alike: dict[str, list[Fault]] = defaultdict(list)
    for fault in _every_fault(take, vowels):
        alike[fault.phone or fault.kind].append(fault)
    merged = []
    for faults in alike.values():
        # "Think" teaches more than "the", so among equals the longer word is the example.
        example = max(faults, key=lambda fault: (fault.weight, min(len(take.words[fault.word].phones), 4)))
        others = dict.fromkeys(fault.word for fault in faults if fault.word != example.word)
        merged.append(replace(example, other_words=tuple(others)))
    return sorted(merged, key=lambda fault: (-fault.weight, take.words[fault.word].score))


def _every_fault(take: Assessment, vowels: Collection[str]) -> Iterator[Fault]:
    said = max((index + 1 for index, word in enumerate(take.words) if word.verdict != "skipped"), default=0)
    if len(take.words) - said > 1:
        yield Fault("stopped", said)
    else:
        said = len(take.words)
    for index, word in enumerate(take.words[:said]):
        yield from _word_faults(word, index)
        if word.pause_after and word.pause_after.misplaced and index + 1 < said:
            yield Fault("pause", index)
    for insertion in take.insertions:
        if len(insertion.heard) == 1 and insertion.heard[0] in vowels:
            yield Fault("added_vowel", _host(take, insertion), heard=insertion.heard[0])
        elif not any(word.repeated for word in _neighbours(take, insertion).values()):
            yield Fault("added", insertion.after_word)


def _word_faults(word: WordResult, index: int) -> Iterator[Fault]:
    if word.verdict == "skipped":
        yield Fault("skipped", index)
        return
    red = sum(phone.verdict in ("wrong", "missing") for phone in word.phones)
    wrong_stress = word.stress is not None and word.stress.verdict == "wrong"
    garbled = red >= _GARBLED_PHONES and 2 * red > len(word.phones)
    if garbled or (word.verdict == "wrong" and not red and not wrong_stress):
        yield Fault("word", index)
        return
    for phone in word.phones:
        if phone.verdict != "good":
            yield Fault(_phone_fault(phone), index, phone.phone, phone.heard)
    if wrong_stress:
        yield Fault("stress", index)
    if word.repeated:
        yield Fault("repeated", index)


def _phone_fault(phone: PhoneResult) -> FaultKind:
    if phone.verdict == "missing":
        return "missing"
    if phone.heard:
        return "substituted"
    return "unclear" if phone.verdict == "wrong" else "accented"


def _neighbours(take: Assessment, insertion: Insertion) -> dict[int, WordResult]:
    around = (insertion.after_word, insertion.after_word + 1)
    return {index: take.words[index] for index in around if 0 <= index < len(take.words)}


def _host(take: Assessment, insertion: Insertion) -> int:
    """The word that an added vowel clings to: the one before in "big-uh", the one after in "e-school"."""
    gaps = {
        index: max(insertion.start - word.end, word.start - insertion.end, 0)
        for index, word in _neighbours(take, insertion).items()
        if word.start is not None and word.end is not None
    }
    return min(gaps, key=gaps.__getitem__, default=max(insertion.after_word, 0))
