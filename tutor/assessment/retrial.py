"""Each sound tried again between its neighbours, as every other unit and as left out.

The aligner gives a wrong sound as few frames as it can, and a missing one a frame of its neighbour's.
Here the borders are free to move for every rival, so that each is judged on the frames that suit it best.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.inventory import SILENCE
from tutor.assessment.evidence import Evidence

_FLOOR = 1e-3
_REACH_FRAMES = 4  # into each neighbour
_SHORTEST_FRAMES = 2
_NO_CHANCE = -60  # nats
_APART = 1e6  # nats, more than any window's total: it keeps a running maximum from crossing windows


class Retrial(NamedTuple):
    """For each sound, the log odds of something else against it."""

    rival: NDArray[np.float32]  # the likeliest wrong unit
    typical: NDArray[np.float32]  # the likeliest typical error
    left_out: NDArray[np.float32]
    anything: NDArray[np.float32]  # the likeliest unit of every frame


def retrial(evidence: Evidence) -> Retrial:
    posteriors = (evidence.frames.posteriors + evidence.frames.native) / 2
    (starts, ends), own = evidence.spans.T, evidence.correct_units
    before, back = _neighbours(evidence, 1)
    after, on = _neighbours(evidence, -1)
    firsts, lasts = (starts - back).clip(min=0), (ends + on).clip(max=len(posteriors))
    # The windows lie end to end, with a row for each border between frames.
    sizes = lasts - firsts + 1
    heads, sound = np.cumsum(sizes) - sizes, np.arange(len(sizes)).repeat(sizes)
    frames = (np.arange(len(sound)) + (firsts - heads)[sound] - 1).clip(min=0)  # each ends at its row
    window = posteriors[frames]
    shares = [np.einsum("ru,ru->r", window, marks[sound]) for marks in (own, before, after)]
    logs = np.log(np.column_stack([window, *shares, window.max(axis=1)]) + np.float32(_FLOOR))
    totals = np.cumsum(logs, axis=0, dtype=np.float64)
    tried, (lead_in, lead_out, free) = totals[:, :-3], totals[:, -3:].T
    tails = heads + sizes - 1
    lead_in, lead_out = lead_in - lead_in[heads][sound], lead_out[tails][sound] - lead_out
    entered = np.maximum.accumulate((lead_in + _APART * sound)[:, None] - tried)
    tried += (lead_out - _APART * sound)[:, None]
    tried[_SHORTEST_FRAMES:] += entered[:-_SHORTEST_FRAMES]
    tried[:_SHORTEST_FRAMES] = -_APART
    best = np.maximum.reduceat(tried, heads)
    expected = best[:, -1]
    leads = (best[:, SILENCE + 1 : -1] - expected[:, None]).astype(np.float32)
    return Retrial(
        leads.max(axis=1, where=~own[:, SILENCE + 1 :], initial=_NO_CHANCE),
        leads.max(axis=1, where=evidence.typical[:, SILENCE + 1 :], initial=_NO_CHANCE),
        (np.maximum.reduceat(lead_in + lead_out, heads) - expected).astype(np.float32),
        (free[tails] - free[heads] - expected).astype(np.float32),
    )


def _neighbours(evidence: Evidence, step: int) -> tuple[NDArray[np.bool_], NDArray[np.intp]]:
    """The units that may stand on one side of each sound (1 for before), and how many frames they lend."""
    spans, words = evidence.spans[:, ::step], evidence.word_of_sound
    touches = spans[:, 0] == np.roll(spans[:, 1], step)
    marks = np.roll(evidence.correct_units, step, axis=0) & touches[:, None]
    marks[:, SILENCE] = ~touches | (words != np.roll(words, step))
    lent = np.where(touches, np.roll(evidence.durations, step) - 1, _REACH_FRAMES - 1)
    return marks, lent.clip(1, _REACH_FRAMES)
