"""Comparing and merging the variant readings of one word."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.language.ipa import widened
from tutor.language.prompt import Reading, Sound


def phones(reading: Reading) -> list[str]:
    return [sound.phone for sound in reading.sounds]


def main_stresses(reading: Reading) -> tuple[int, ...]:
    """The syllables that have primary stress."""
    stresses = [sound.stress for sound in reading.sounds if sound.stress is not None]
    return tuple(syllable for syllable, stress in enumerate(stresses) if stress == 1)


def with_settled_stress(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    """The readings, with their stress left unjudged unless they all have it on the same one syllable."""
    stresses = {main_stresses(reading) for reading in readings} - {()}
    settled = len(stresses) == 1 and len(stresses.pop()) == 1
    return tuple(
        reading if settled and main_stresses(reading) else replace(reading, stress_known=False)
        for reading in readings
    )


def folded(readings: Sequence[Reading]) -> list[Reading]:
    """Fewer readings that accept as much, so that a long number's do not multiply."""
    kept: list[Reading] = []
    for reading in readings:
        for index, earlier in enumerate(kept):
            if sounds := _merged(earlier, reading):
                kept[index] = Reading(sounds, earlier.stress_known)
                break
        else:
            kept.append(reading)
    return kept


def _merged(first: Reading, second: Reading) -> tuple[Sound, ...]:
    """One row of sounds for both, if they differ only in quality or in one consonant; else nothing."""
    if [sound.stress is None for sound in first.sounds] == [sound.stress is None for sound in second.sounds]:
        pairs = zip(first.sounds, second.sounds, strict=True)
        return tuple(widened(sound, other.units, other.optional) for sound, other in pairs)
    longer, shorter = phones(first), phones(second)
    for index, sound in enumerate(first.sounds):
        if sound.stress is None and longer[:index] + longer[index + 1 :] == shorter:
            return (*first.sounds[:index], widened(sound, optional=True), *first.sounds[index + 1 :])
    return ()


def is_like(reading: Reading, other: Reading) -> bool:
    """Whether two readings have the same consonants and stress the same vowel."""

    def outline(sounds: Sequence[Sound]) -> list[str]:
        return [sound.phone for sound in sounds if sound.stress in (None, 1)]

    one_syllable = sum(sound.stress is not None for sound in other.sounds) == 1
    return phones(reading) == phones(other) or (
        not one_syllable and outline(reading.sounds) == outline(other.sounds)
    )
