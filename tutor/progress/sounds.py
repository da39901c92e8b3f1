"""Counting how each sound went, in one attempt or over many."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from tutor.assessment.result import Assessment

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
    return combine_tallies(
        SoundTally(
            phone.phone,
            good=int(phone.verdict == "good"),
            accented=int(phone.verdict == "accented"),
            wrong=int(phone.verdict in ("wrong", "missing")),
            heard=phone.heard,
        )
        for word in assessment.words
        if word.verdict != "skipped"
        for phone in word.phones
    )


def combine_tallies(tallies: Iterable[SoundTally]) -> list[SoundTally]:
    """The sum for each sound, weakest first."""
    by_phone: defaultdict[str, list[SoundTally]] = defaultdict(list)
    for tally in tallies:
        by_phone[tally.phone].append(tally)
    totals = (_total(phone, parts) for phone, parts in by_phone.items())
    return sorted(totals, key=lambda total: (total.strength, -total.times_said, total.phone))


def _total(phone: str, parts: list[SoundTally]) -> SoundTally:
    _, good, accented, wrong, heard = zip(*parts, strict=True)
    commonest = Counter(filter(None, heard)).most_common(1)
    return SoundTally(phone, sum(good), sum(accented), sum(wrong), commonest[0][0] if commonest else None)
