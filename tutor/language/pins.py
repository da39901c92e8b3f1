"""Readings that a lesson or the command line fixes in IPA."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from tutor.errors import TutorError
from tutor.language import ipa
from tutor.language.choices import listed
from tutor.language.pack import LanguagePack
from tutor.language.pieces import split_pieces
from tutor.language.prompt import Reading, Token
from tutor.language.syllables import as_word

Pins: TypeAlias = Mapping[str, str | Sequence[str]]


def pinned(tokens: Sequence[Token], say: Pins, pack: LanguagePack) -> list[Token]:
    """The tokens, with each word that `say` names left only the reading given for it."""
    result = list(tokens)
    keys = [_key(token.text, pack) for token in tokens]
    for word, given in say.items():
        key = _key(word, pack)
        places = [index for index, other in enumerate(keys) if other == key]
        if not places:
            raise TutorError(f"A reading is pinned for {word!r}, but the prompt has no such word.")
        spellings = listed(given)
        if len(spellings) not in (1, len(places)):
            times = "once" if len(places) == 1 else f"{len(places)} times"
            raise TutorError(
                f"{len(spellings)} readings are pinned for {word!r}, which the prompt has {times}. "
                "Give one reading, or one for each time."
            )
        for turn, place in enumerate(places):
            reading = _reading(spellings[turn % len(spellings)], tokens[place], pack)
            result[place] = replace(tokens[place], readings=(reading,), guessed=False, heteronym=False)
    return result


def _key(written: str, pack: LanguagePack) -> str:
    return " ".join(piece.form for piece in split_pieces(written, pack)).lower()


def _reading(spelling: str, token: Token, pack: LanguagePack) -> Reading:
    words = [ipa.parse(word, pack) for word in spelling.split() or [spelling]]
    sounds = tuple(sound for word in words for sound in as_word(word.sounds, pack))
    if len(words) == 1 and words[0].stress_known:
        return Reading(sounds)
    # With no stress marked, the dictionary's stress holds if it has just one for these phones.
    phones = [sound.phone for sound in sounds]
    same = [known for known in token.readings if [sound.phone for sound in known.sounds] == phones]
    if len(same) == 1 and len(words) == 1:
        return replace(same[0], stress_known=same[0].stress_known or token.heteronym)
    return Reading(sounds, stress_known=False)
