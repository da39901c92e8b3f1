"""Combining lists of alternatives without letting their number explode."""

from collections.abc import Sequence
from typing import TypeVar

MAX_READINGS = 16

_Option = TypeVar("_Option")


def likeliest_combinations(choices: Sequence[Sequence[_Option]]) -> list[tuple[_Option, ...]]:
    """Ways to take one option from each list, those that stay nearest the lists' heads first."""
    best: list[tuple[int, tuple[_Option, ...]]] = [(0, ())]
    for options in choices:
        best = [(cost + rank, (*row, option)) for cost, row in best for rank, option in enumerate(options)]
        if len(options) > 1:
            best = sorted(best, key=lambda entry: entry[0])[:MAX_READINGS]
    return [row for _, row in best]
