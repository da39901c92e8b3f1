"""Counting how each sound went, in one attempt or over many."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from tutor.assessment.result import Assessment, PhoneResult

Count: TypeAlias = Annotated[int, Field(ge=0, lt=2**32)]


class SoundTally(NamedTuple):
    """The verdicts that one sound has had."""

    phone: str
    good: Count
    accented: Count
    wrong: Count  # missing ones included
    heard: str | None  # what was most often said instead

    @property
    def times_said(self) -> int:
        return self.good + self.accented + self.wrong

    @property
    def strength(self) -> float:
        """The percentage that was right, with an accented sound as half right."""
        return 100 * (self.good + self.accented / 2) / max(self.times_said, 1)


def tally_sounds(assessment: Assessment) -> list[SoundTally]:
    """One tally for each sound. A skipped word says nothing about its sounds, so it is left out."""
    said = (phone for word in assessment.words if word.verdict != "skipped" for phone in word.phones)
    by_phone: defaultdict[str, list[PhoneResult]] = defaultdict(list)
    for phone in said:
        by_phone[phone.phone].append(phone)
    return combine_tallies(_tally(phone, results) for phone, results in by_phone.items())


def combine_tallies(tallies: Iterable[SoundTally]) -> list[SoundTally]:
    """The sum for each sound, weakest first."""
    by_phone: defaultdict[str, list[SoundTally]] = defaultdict(list)
    for tally in tallies:
        by_phone[tally.phone].append(tally)
    totals = (_total(phone, parts) for phone, parts in by_phone.items())
    return sorted(totals, key=lambda total: (total.strength, -total.times_said, total.phone))


def _tally(phone: str, results: list[PhoneResult]) -> SoundTally:
    verdicts = [result.verdict for result in results]
    good, accented = verdicts.count("good"), verdicts.count("accented")
    heard = _commonest((result.heard, result.verdict == "wrong", 1) for result in results if result.heard)
    return SoundTally(phone, good, accented, len(results) - good - accented, heard)


def _total(phone: str, parts: list[SoundTally]) -> SoundTally:
    _, good, accented, wrong, _ = zip(*parts, strict=True)
    heard = _commonest((part.heard, part.wrong, part.accented) for part in parts if part.heard)
    return SoundTally(phone, sum(good), sum(accented), sum(wrong), heard)


def _commonest(counts: Iterable[tuple[str, int, int]]) -> str | None:
    """From what was heard, how often it was red, and how often else. The red ones decide."""
    totals: dict[str, tuple[int, int]] = {}
    for heard, red, other in counts:
        red_so_far, other_so_far = totals.get(heard, (0, 0))
        totals[heard] = red_so_far + red, other_so_far + other
    return max(totals, key=totals.__getitem__, default=None)
