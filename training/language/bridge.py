"""The bridge: for each of the world head's units, the chance that it is each of a language's units.

It has too few numbers to learn a speaker's voice, so it can be counted from a few minutes of one reader.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from training.speech.units import NEIGHBOURS, STAND_INS, WORLD, nearest_world_units
from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.language.pack import LanguagePack

Floats = NDArray[np.float32]
_LIKE_WEIGHT, _SAME_KIND_WEIGHT, _OTHER_WEIGHT = 0.05, 0.002, 0.0002  # against 1 for the same sound
_GUESS_FRAMES = 100  # what the guess counts for, for each world unit
_ITERATIONS = 8


def inventory_of(pack: LanguagePack) -> Inventory:
    vowels = {
        name for name in pack.units if (phone := pack.phones.get(pack.phone_for_unit(name))) and phone.vowel
    }
    return Inventory(
        tuple(unit for unit in pack.units if unit in vowels),
        tuple(unit for unit in pack.units if unit not in vowels),
    )


def same_sounds(pack: LanguagePack) -> NDArray[np.bool_]:
    """World units by the pack's units, from their symbols. A unit's own goes before its other names."""
    inventory = inventory_of(pack)
    names = {name: phone.units[0] for name, phone in pack.phones.items()}
    names |= {alias: names[name] for alias, name in pack.aliases.items() if name in names}
    same = np.zeros((len(WORLD.units), len(inventory.units)), np.bool_)
    same[SILENCE, SILENCE] = True
    for symbols in ({unit: unit for unit in pack.units}, names):
        unclaimed = same.sum(axis=1) == 0
        for symbol, unit in symbols.items():
            for row in WORLD.indices((nearest_world_units(symbol) or [])[:1]):
                same[row, inventory.index[unit]] |= unclaimed[row]
    return same


def guessed_bridge(pack: LanguagePack) -> Floats:
    """Before any of the language has been heard."""
    same = same_sounds(pack)
    weights = np.where(
        np.equal.outer(WORLD.is_vowel, inventory_of(pack).is_vowel), _SAME_KIND_WEIGHT, _OTHER_WEIGHT
    )
    weights[SILENCE] = weights[:, SILENCE] = _OTHER_WEIGHT
    for one, other in _alike():
        weights[WORLD.index[one]] += (
            _LIKE_WEIGHT * same[WORLD.index[other]] * (not same[WORLD.index[one]].any())
        )
    return _as_chances(weights + same)


def counted_bridge(guess: Floats, world_posteriors: Floats, allowed: NDArray[np.bool_]) -> Floats:
    """By expectation-maximisation, from labelled frames."""
    # Rare units weigh more, or those that share a world unit with a common one would never be heard.
    counts = (allowed / allowed.sum(axis=1, keepdims=True)).sum(axis=0)
    rarity = np.sqrt(counts[SILENCE + 1 :].mean() / (counts + _GUESS_FRAMES))
    frame_weights = (allowed @ rarity / allowed.sum(axis=1)).astype(np.float32)
    bridge = guess
    for _ in range(_ITERATIONS):
        likelihoods = (world_posteriors @ bridge * allowed).sum(axis=1)
        shares = world_posteriors.T @ (allowed * (frame_weights / likelihoods)[:, None])
        bridge = _as_chances(bridge * shares + _GUESS_FRAMES * guess)
    return bridge


def _alike() -> Iterator[tuple[str, str]]:
    for unit, stand_ins in STAND_INS.items():
        for other in stand_ins:
            yield from [(unit, other), (other, unit)] * 2  # closer than a learner's mistake
    for unit, neighbours in NEIGHBOURS.items():
        yield from ((unit, other) for other in neighbours)


def _as_chances(weights: NDArray[np.floating]) -> Floats:
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
