"""Dividing a word into syllables: each takes the longest onset that the language allows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.language.pack import LanguagePack
from tutor.language.prompt import Sound


def _is_onset(sounds: Sequence[Sound], pack: LanguagePack) -> bool:
    settings = pack.file("pack")
    if len(sounds) <= 1:
        return not any(sound.phone in settings.get("never_onsets", "").split() for sound in sounds)
    return "".join(sound.phone for sound in sounds) in settings.get("onset_clusters", "").split()


def as_word(sounds: Sequence[Sound], pack: LanguagePack) -> tuple[Sound, ...]:
    """The sounds of one word, with its start and the starts of its syllables marked."""
    vowels = [index for index, sound in enumerate(sounds) if sound.stress is not None]
    marked = [replace(sounds[0], starts_word=True, starts_syllable=True), *sounds[1:]]
    for earlier, vowel in pairwise(vowels):
        start = next(start for start in range(earlier + 1, vowel + 1) if _is_onset(sounds[start:vowel], pack))
        marked[start] = replace(marked[start], starts_syllable=True)
    return tuple(marked)
