"""Readings to and from IPA."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from tutor.errors import TutorError
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Sound

_STRESS_MARKS = {1: "ˈ", 2: "ˌ"}
_STRESS_OF_MARK = {mark: stress for stress, mark in _STRESS_MARKS.items()}
# What keyboards offer for IPA's marks; slashes, brackets and tie bars say nothing.
_TYPED = str.maketrans("'’,:", "ˈˈˌː", "/[]\u0361\u035c\u200d")


def show(reading: Reading) -> str:
    """The reading in IPA, with a space between its words and stress marks on those of several syllables."""
    words: list[list[list[Sound]]] = []
    for sound in reading.sounds:
        if sound.starts_word or not words:
            words.append([])
        if sound.starts_syllable or not words[-1]:
            words[-1].append([])
        words[-1][-1].append(sound)
    return " ".join("".join(_show_syllable(part, len(word) > 1) for part in word) for word in words)


def _show_syllable(sounds: Sequence[Sound], marked: bool) -> str:
    stress = max(sound.stress or 0 for sound in sounds) if marked else 0
    return _STRESS_MARKS.get(stress, "") + "".join(sound.phone for sound in sounds)


def sound_of(phone: str, pack: LanguagePack, stress: int = 0) -> Sound:
    """A phone out of context. Only a vowel takes the stress."""
    description = pack.phones[phone]
    return Sound(phone, description.units, stress if description.vowel else None)


def widened(sound: Sound, units: Sequence[str] = (), optional: bool = False) -> Sound:
    """The sound with more classes counted as correct, and perhaps with leave to drop it."""
    all_units = tuple(dict.fromkeys((*sound.units, *units)))
    return Sound(
        sound.phone,
        all_units,
        sound.stress,
        sound.optional or optional,
        sound.starts_syllable,
        sound.starts_word,
    )


@cache
def _symbol_pattern(pack: LanguagePack, with_aliases: bool) -> re.Pattern[str]:
    symbols = sorted({*pack.phones, *(pack.aliases if with_aliases else ())}, key=len, reverse=True)
    return re.compile("|".join([*map(re.escape, symbols), "."]), re.DOTALL)


def _symbols(ipa: str, pack: LanguagePack) -> Iterator[str]:
    typed = unicodedata.normalize("NFC", ipa).translate(_TYPED)
    for symbol in _symbol_pattern(pack, True).findall(typed):
        if symbol in pack.aliases:
            yield from _symbol_pattern(pack, False).findall(pack.aliases[symbol])
        else:
            yield symbol


def parse_sounds(ipa: str, pack: LanguagePack) -> tuple[Sound, ...]:
    """Sounds with exactly the stress that is marked. `(t)` is optional, and `t|d` is t with d accepted."""
    sounds: list[Sound] = []
    stress, optional, previous = 0, False, ""
    for symbol in _symbols(ipa, pack):
        if symbol in pack.phones and previous == "|" and sounds:
            sounds[-1] = widened(sounds[-1], pack.phones[symbol].units)
        elif symbol in pack.phones:
            sounds.append(widened(sound_of(symbol, pack, stress), optional=optional))
            stress = 0 if pack.phones[symbol].vowel else stress
        elif symbol in _STRESS_OF_MARK:
            stress = _STRESS_OF_MARK[symbol]
        elif symbol in "()":
            optional = symbol == "("
        elif symbol not in "|.-ː ":
            raise TutorError(
                f"{symbol!r} in {ipa!r} is not a sound of {pack.name}. It has: {' '.join(pack.phones)}."
            )
        previous = symbol
    return tuple(sounds)


def parse(ipa: str, pack: LanguagePack) -> Reading:
    """One word's reading. If no stress is marked, that of several syllables is unknown."""
    sounds = parse_sounds(ipa, pack)
    if all(sound.optional for sound in sounds):
        raise TutorError(f"The pronunciation {ipa!r} has no sounds in it.")
    if any(sound.stress for sound in sounds):
        return Reading(sounds, stress_known=sum(sound.stress == 1 for sound in sounds) == 1)
    # Full vowels count as stressed, so that the leniency for weak syllables does not reach them.
    reduced = pack.file("pack").get("reduced_vowels", "").split()
    one_syllable = sum(sound.stress is not None for sound in sounds) <= 1
    stressed = (
        replace(sound, stress=1 if one_syllable else 2)
        if sound.stress is not None and sound.phone not in reduced
        else sound
        for sound in sounds
    )
    return Reading(tuple(stressed), stress_known=one_syllable)
