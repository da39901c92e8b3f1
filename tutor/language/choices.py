"""Alternatives: how packs write them, and how to combine them without letting their number explode."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeVar

MAX_READINGS = 16

_Option = TypeVar("_Option")


def listed(value: str | Sequence[str]) -> Sequence[str]:
    """One alternative may be written without its list."""
    return [value] if isinstance(value, str) else value


@cache
def regex(source: str) -> re.Pattern[str]:
    """A pack's regular expression, compiled on first use. It ignores case, except inside (?-i:...)."""
    return re.compile(source, re.IGNORECASE)


def likeliest_combinations(choices: Sequence[Sequence[_Option]]) -> list[tuple[_Option, ...]]:
    """Ways to take one option from each list, those that stay nearest the lists' heads first."""
    best: list[tuple[int, tuple[_Option, ...]]] = [(0, ())]
    for options in choices:
        best = [(cost + rank, (*row, option)) for cost, row in best for rank, option in enumerate(options)]
        if len(options) > 1:
            best = sorted(best, key=lambda entry: entry[0])[:MAX_READINGS]
    return [row for _, row in best]


def interleaved(lists: Iterable[Sequence[_Option]]) -> list[_Option]:
    """The likeliest distinct options: every list's first comes before any list's second."""
    ranked = [(rank, option) for options in lists for rank, option in enumerate(options)]
    ranked.sort(key=lambda entry: entry[0])
    return list(dict.fromkeys(option for _, option in ranked))[:MAX_READINGS]
