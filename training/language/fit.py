"""Fitting the correction by Adam, on frames drawn from several kinds of speech."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from training.language.bridge import Floats
from training.language.labels import Labelled
from training.language.network import Correction

_BATCH_FRAMES = 512
_PASSES, _MOST_STEPS = 1.5, 30_000
_LEARNING_RATE = 0.002
_DROPOUT = 0.5
_PULL = 0.0003  # towards no correction


class Source(NamedTuple):
    shards: Sequence[Labelled]
    share: float  # of each batch, against the other sources' shares


def drawn(shards: Sequence[Labelled], count: int, random: Generator) -> tuple[Floats, NDArray[np.bool_]]:
    """The states of that many frames, and what each is allowed to be."""
    sizes = np.array([len(shard.rows) for shard in shards])
    states, allowed = [], []
    for shard, own in zip(shards, random.multinomial(count, sizes / sizes.sum()), strict=True):
        picked = random.integers(len(shard.rows), size=own)
        states.append(shard.states[shard.rows[picked]])
        allowed.append(shard.allowed[picked])
    return np.concatenate(states, dtype=np.float32), np.concatenate(allowed)


def fit_correction(
    sources: Sequence[Source], bridged: Callable[[Floats], Floats], random: Generator
) -> Correction | None:
    """None where there is nothing to learn from."""
    sources = [source for source in sources if source.shards]
    if not sources:
        return None
    total_share, example = sum(source.share for source in sources), sources[0].shards[0]
    frames = sum(len(shard.rows) for source in sources for shard in source.shards)
    steps = min(round(_PASSES * frames / _BATCH_FRAMES) + 1, _MOST_STEPS)
    correction = Correction.untrained(example.states.shape[1], example.allowed.shape[1], random)
    means, squares = ([np.zeros_like(weights) for weights in correction] for _ in range(2))
    for step in range(1, steps + 1):
        parts = [drawn(s.shards, round(_BATCH_FRAMES * s.share / total_share), random) for s in sources]
        states, allowed = map(np.concatenate, zip(*parts, strict=True))
        kept = (random.random(states.shape, np.float32) > _DROPOUT) * np.float32(1 / (1 - _DROPOUT))
        gradients = correction.gradients(states * kept, bridged(states), allowed)
        rate = _LEARNING_RATE * (1 - (step - 1) / steps) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for weights, gradient, mean, square in zip(correction, gradients, means, squares, strict=True):
            gradient += _PULL * weights
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)
    return correction
