"""What correct speakers do to sounds in running speech, by the rules in a pack's speech.toml."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TypeAlias

from tutor.language.choices import listed
from tutor.language.contexts import PAUSE, WORD_EDGE, Context, context, label, pattern
from tutor.language.ipa import widened
from tutor.language.pack import LanguagePack, Table
from tutor.language.prompt import Reading, Sound

Edges: TypeAlias = frozenset[str]  # the labels of the sounds that may stand next to a token
AT_PAUSE: Edges = frozenset({PAUSE})


@dataclass(frozen=True, slots=True)
class _Rule:
    contexts: tuple[Context, ...]  # any one is enough
    also: tuple[str, ...]
    optional: bool
    silent: bool
    doubled: bool  # only where the next word starts with the same phone


def _rule(
    pack: LanguagePack,
    where: str | Sequence[str] = "_",
    also: str = "",
    optional: bool = False,
    silent: bool = False,
    doubled: bool = False,
) -> _Rule:
    if unknown := set(also.split()) - set(pack.units):
        raise ValueError(f"{' '.join(sorted(unknown))} is not among the units")
    contexts = tuple(context(place, pack) for place in listed(where))
    return _Rule(contexts, tuple(also.split()), optional, silent, doubled)


@cache
def _rules_by_label(pack: LanguagePack) -> dict[str, list[_Rule]]:
    rules = defaultdict(list)
    with pack.reading("speech") as tables:
        for name in tables:
            if name == "without" or name in tables.get("without", ()):
                continue
            settings: Table = dict(tables[name])
            (sound,) = pattern(settings.pop("sound"), pack)
            rule = _rule(pack, **settings)
            for target in sound.labels:
                rules[target].append(rule)
    return dict(rules)


def edges(readings: Iterable[Reading], end: int) -> Edges:
    """The sounds with which the readings start (`end` 0) or finish (`end` -1)."""
    return frozenset(label(reading.sounds[end]) for reading in readings)


@lru_cache(maxsize=16384)
def in_context(reading: Reading, preceding: Edges, following: Edges, pack: LanguagePack) -> Reading:
    """The reading with all that natural speech allows beside any of these neighbours."""
    labels, places = [], []
    for sound in reading.sounds:
        labels += [WORD_EDGE] * sound.starts_word
        places.append(len(labels) + 1)
        labels.append(label(sound))
    rows = [[left, *labels, WORD_EDGE, right] for left in preceding for right in following]
    sounds: list[Sound] = []
    for sound, place in zip(reading.sounds, places, strict=True):
        rules = _rules_by_label(pack).get(labels[place - 1], ())
        if not (applied := [rule for rule in rules if _applies(rule, rows, place)]):
            sounds.append(sound)
            continue
        if any(rule.silent for rule in applied) and not sound.starts_syllable:
            continue
        also = [unit for rule in applied for unit in rule.also]
        sounds.append(widened(sound, also, any(rule.optional for rule in applied)))
    if all(sound.optional for sound in sounds):
        sounds[0] = replace(sounds[0], optional=False)
    return Reading(tuple(sounds), reading.stress_known)


def _applies(rule: _Rule, rows: Sequence[list[str]], place: int) -> bool:
    for row in rows:
        if rule.doubled and row[place + 1 : place + 3] != [WORD_EDGE, row[place]]:
            continue
        for surroundings in rule.contexts:
            if surroundings.holds(row, place, place + 1):
                return True
    return False
