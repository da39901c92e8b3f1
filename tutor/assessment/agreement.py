"""How well the sounds that were heard, with no prompt in mind, spell the prompt.

An aligner can stretch a few lucky sounds over any speech. Here every sound counts once, however long it is.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.inventory import SILENCE

_MISHEARD_SHARE = 0.2  # of a learner's sounds, which say nothing of the sound that was meant
_MISSING_COST, _EXTRA_COST = 1.5, 1.0  # nats
_LONGEST_COMPARISON = 400  # sounds; a stretch without a word found in it may be of any length


class Agreement(NamedTuple):
    """Log odds against chance. The first two are compressed by arcsinh."""

    whole: float
    begun: float  # for the beginning of the prompt that fits best, since a reader may stop early
    whole_per_sound: float
    begun_per_sound: float


def agreement(posteriors: NDArray[np.float32], expected_units: list[int]) -> Agreement:
    heard = _lasting_sounds(posteriors)[:_LONGEST_COMPARISON]
    by_length = _log_odds(heard, expected_units[:_LONGEST_COMPARISON])
    totals = by_length[-1], by_length.max()
    return Agreement(*np.arcsinh(totals), *np.divide(totals, max(len(heard), 1)))


def _lasting_sounds(posteriors: NDArray[np.float32]) -> NDArray[np.float32]:
    """The mean posteriors of each run of frames in which one sound leads for more than a frame."""
    leaders = posteriors.argmax(axis=1)
    starts = np.flatnonzero(np.diff(leaders, prepend=-1))
    lengths = np.diff(starts, append=len(leaders))
    means = np.add.reduceat(posteriors, starts) / lengths[:, None]
    return np.asarray(means[(lengths > 1) & (leaders[starts] != SILENCE)], np.float32)


def _log_odds(heard: NDArray[np.float32], expected: list[int]) -> NDArray[np.float64]:
    """For each number of expected sounds from none to all, by the cheapest edits."""
    # Half of chance is how common the sound is in this take: finding a /t/ proves less than finding a /ʃ/.
    chance = (heard.sum(axis=0) / max(len(heard), 1) + 1 / heard.shape[1]) / 2
    gains = np.log(_MISHEARD_SHARE + (1 - _MISHEARD_SHARE) * (heard / chance)[:, expected])
    # Counted from a path that misses every sound and finds all others extra, only a match changes the total.
    totals = np.zeros(len(expected) + 1)
    for row in gains + (_MISSING_COST + _EXTRA_COST):
        np.maximum(totals[1:], totals[:-1] + row, out=totals[1:])
        np.maximum.accumulate(totals, out=totals)
    return totals - _MISSING_COST * np.arange(len(totals)) - _EXTRA_COST * len(heard)
