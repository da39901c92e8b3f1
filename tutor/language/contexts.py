"""The notation in which a pack's rules name a sound and its neighbours.

A pattern is a row of places, such as `vowel ɹ? #`. A place lists what may stand there, with commas: phones,
classes, `#` (between words) and `|` (a pause). A digit after a vowel or class asks for that stress, a leading
`!` means anything else, and a final `?` or `*` lets the place be empty or repeat.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tutor.language.pack import LanguagePack
from tutor.language.prompt import Sound

WORD_EDGE = "#"
PAUSE = "|"
_STRESSES = "012"


def label(sound: Sound) -> str:
    """What patterns see of a sound: its phone, and a vowel's stress."""
    return sound.phone if sound.stress is None else f"{sound.phone}{sound.stress}"


@dataclass(frozen=True, slots=True)
class Place:
    labels: frozenset[str]
    may_be_empty: bool
    repeats: bool


@dataclass(frozen=True, slots=True)
class Context:
    """What must come before a sound and after it; both run outwards from the sound."""

    preceding: tuple[Place, ...]
    following: tuple[Place, ...]

    def holds(self, labels: Sequence[str], start: int, end: int) -> bool:
        """Whether `labels[start:end]` stands in this context."""
        return _matches(self.following, labels, end, 1) and _matches(self.preceding, labels, start - 1, -1)


def _matches(places: Sequence[Place], labels: Sequence[str], index: int, step: int) -> bool:
    for number, place in enumerate(places):
        fits = 0 <= index < len(labels) and labels[index] in place.labels
        if place.may_be_empty:
            rest = places[number + 1 :]
            taken = fits and _matches(places[number:] if place.repeats else rest, labels, index + step, step)
            return taken or _matches(rest, labels, index, step)
        if not fits:
            return False
        index += step
    return True


def context(where: str, pack: LanguagePack) -> Context:
    """From a pattern in which _ stands for the sound itself."""
    if where.count("_") != 1:
        raise ValueError(f"{where!r} needs one _ to show where the sound stands")
    after, before = where.split("_")
    return Context(pattern(after, pack)[::-1], pattern(before, pack))


def pattern(text: str, pack: LanguagePack) -> tuple[Place, ...]:
    return tuple(_place(part, pack) for part in text.split())


@cache
def _place(text: str, pack: LanguagePack) -> Place:
    labels = frozenset().union(*(_labels(name, pack) for name in text.strip("!?*").split(",")))
    if text.startswith("!"):
        labels = (_labels("vowel", pack) | _labels("consonant", pack) | {WORD_EDGE, PAUSE}) - labels
    return Place(labels, may_be_empty=text.endswith(("?", "*")), repeats=text.endswith("*"))


@cache
def _labels(name: str, pack: LanguagePack) -> frozenset[str]:
    if name in (WORD_EDGE, PAUSE):
        return frozenset({name})
    stem = name.rstrip(_STRESSES)
    classes = pack.file("pack").get("classes", {})
    if stem in ("vowel", "consonant"):
        phones = [symbol for symbol, phone in pack.phones.items() if phone.vowel == (stem == "vowel")]
    else:
        phones = [phone for symbol in classes.get(stem, stem).split() for phone in pack.phones_called(symbol)]
    stresses = name[len(stem) :] or _STRESSES
    return frozenset(
        phone + stress for phone in phones for stress in (stresses if pack.phones[phone].vowel else [""])
    )
