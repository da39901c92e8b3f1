"""What each frame is, from the runtime's own aligner."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.language.shards import Shard
from training.language.speech import Said
from tutor.acoustics.alignment import Aligner
from tutor.acoustics.graph import Departures
from tutor.acoustics.head import Head
from tutor.acoustics.inventory import SILENCE
from tutor.assessment.evidence import Evidence
from tutor.language.prompt import Reading, Token

_FEWEST_FRAMES = 2
_LOWEST_MATCH = 0.12  # a clip whose sounds have a lower mean posterior is not a reading of its sentence


class Labelled(NamedTuple):
    states: NDArray[np.float16]  # a whole shard's
    rows: NDArray[np.intp]  # those that have a label
    allowed: NDArray[np.bool_]  # for each of these rows, the units that it may be

    def translated(self, meanings: NDArray[np.bool_]) -> "Labelled":
        """Into another inventory, less the frames that are none of its units."""
        allowed = self.allowed.astype(np.float32) @ meanings.astype(np.float32) > 0
        known = allowed.any(axis=1)
        return Labelled(self.states, self.rows[known], allowed[known])


def labelled(
    shards: Iterable[Shard], head: Head, wanted: Callable[[Said], bool] = lambda _: True
) -> list[Labelled]:
    """Shards in which nothing could be aligned are left out."""
    return [labels for shard in shards if len((labels := _labelled(shard, head, wanted)).rows)]


def _labelled(shard: Shard, head: Head, wanted: Callable[[Said], bool]) -> Labelled:
    allowed = np.zeros((len(shard.states), len(head.inventory.units)), np.bool_)
    for clip in (clip for clip in shard.clips if wanted(clip.said)):
        tokens, take = list(map(_lengthened, clip.said.tokens)), shard.take(clip)
        frames = head.frames(take)
        aligner = Aligner([token.readings for token in tokens], head.inventory, Departures())
        alignment = aligner.align(frames.posteriors)
        if alignment is None:
            continue
        evidence = Evidence(tokens, alignment, take, frames, head.inventory, Departures())
        if evidence.match.mean() >= _LOWEST_MATCH:
            own = allowed[clip.rows]
            own[take.encoded, SILENCE] = True
            for (start, end), accepted in zip(evidence.spans, evidence.accepted, strict=True):
                own[start:end] = accepted
    rows = np.flatnonzero(allowed.any(axis=1))
    return Labelled(shard.states, rows, allowed[rows])


def _lengthened(token: Token) -> Token:
    """Otherwise a sound that the head hears badly gets a single frame, and is never learnt."""

    def lengthened(reading: Reading) -> Reading:
        return Reading(tuple(s for s in reading.sounds for _ in range(1 if s.optional else _FEWEST_FRAMES)))

    return replace(token, readings=tuple(map(lengthened, token.readings)))
