"""A prompt's graph: every way that a reader may go through it, and what each departure costs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from math import log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.viterbi import Graph
from tutor.language.prompt import Reading, Sound

# How much a unit's posterior counts towards a state. A typical error is an alternative that the state
# takes readily, so that a mispronounced sound keeps its own frames and leaves its neighbours clean.
_LEFT_OUT_WEIGHT = 0.4
_TYPICAL_ERROR_WEIGHT = 0.15
_SAME_KIND_WEIGHT = 0.04  # a vowel for a vowel, a consonant for a consonant
_OTHER_WEIGHT = 0.004
_SILENCE_WEIGHT = 0.001
_FILLER_WEIGHT = 0.05
_ADDED_VOWEL_WEIGHT = 0.25

# Costs of the edges, in nats.
_PAUSE_COST = 0.5
_LATER_READING_COST = 0.3
_ADDED_VOWEL_COST = 7.0
_FILLER_COST = 8.0
_STOP_COST = 6.0
_SKIP_COST = 2.0
_REPEAT_COST = 2.5
_JUMP_COST_PER_SOUND = 1.2
_SOUNDS_OF_LONG_JUMP = 6

_JUMPS_IN_SPEECH = (-2, -1, 1, 2)  # in words
_JUMPS_IN_SILENCE = [
    sign * 2**doublings for sign in (-1, 1) for doublings in range(7)
]  # one may follow another


class Kind(Enum):
    SOUND = auto()
    SILENCE = auto()
    FILLER = auto()  # speech that is not in the prompt
    ADDED_VOWEL = auto()


class State(NamedTuple):
    kind: Kind
    word: int  # for silence and filler, the word that comes next
    reading: int = 0
    sound: int = 0  # for an added vowel, the sound that it follows


@dataclass(frozen=True)
class Departures:
    """What a reader may do besides reading each word once. All symbols but the keys are units."""

    substitutions: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by expected phone
    added_vowels: tuple[str, ...] = ()
    may_stray: bool = False  # repeat, restart and say other words
    may_skip: bool = True  # when straying, also leave words out and stop early


@dataclass(frozen=True)
class PromptGraph:
    graph: Graph
    states: list[State]
    weights: NDArray[np.float32]  # units by emission columns

    def emission_costs(self, posteriors: NDArray[np.float32]) -> NDArray[np.float32]:
        costs: NDArray[np.float32] = -np.log(posteriors @ self.weights)
        return costs


def build_graph(
    words: Sequence[Sequence[Reading]], inventory: Inventory, departures: Departures
) -> PromptGraph:
    return _Builder(inventory, departures).build(words)


@cache
def _jump_cost(words: int, sounds: int) -> float:
    return (_SKIP_COST if words > 0 else _REPEAT_COST) + _JUMP_COST_PER_SOUND * sounds + log2(abs(words))


class _Builder:
    def __init__(self, inventory: Inventory, departures: Departures) -> None:
        self._inventory, self._departures = inventory, departures
        self._states: list[State] = []
        self._columns: list[int] = []
        self._edges: list[tuple[int, int, float]] = []
        self._sound_columns: dict[tuple[object, ...], int] = {}
        speech = np.ones(len(inventory.units), np.float32)
        speech[SILENCE] = 0
        added_vowel = speech * _SILENCE_WEIGHT + np.where(inventory.is_vowel, _SAME_KIND_WEIGHT, 1e-6)
        added_vowel[inventory.indices(departures.added_vowels)] = _ADDED_VOWEL_WEIGHT
        by_kind = {
            Kind.SILENCE: 1 - speech * (1 - _SILENCE_WEIGHT),
            Kind.FILLER: np.full_like(speech, _FILLER_WEIGHT),
            Kind.ADDED_VOWEL: added_vowel,
        }
        self._kind_columns = {kind: column for column, kind in enumerate(by_kind)}
        self._weights = list(by_kind.values())

    def build(self, words: Sequence[Sequence[Reading]]) -> PromptGraph:
        silences: list[int] = []
        firsts: list[list[tuple[int, float]]] = []
        lasts: list[list[int]] = [[]]  # of the word before each silence
        for word, readings in enumerate(words):
            silence, ways_on = self._add_gap(word, lasts[-1])
            silences.append(silence)
            chains = [self._add_reading(word, index, reading) for index, reading in enumerate(readings)]
            firsts.append([(first, _LATER_READING_COST * (i > 0)) for i, (first, _) in enumerate(chains)])
            lasts.append([last for _, ends in chains for last in ends])
            self._enter(ways_on, firsts[-1], 0.0)
        silence, ways_out = self._add_gap(len(words), lasts[-1])
        silences.append(silence)
        starts, ends = dict(firsts[0]) | {silences[0]: 0.0}, dict.fromkeys(ways_out, 0.0)
        if self._departures.may_stray:
            self._add_jumps([len(readings[0].sounds) for readings in words], silences, firsts, lasts)
            if self._departures.may_skip:
                ends = dict.fromkeys(silences, _STOP_COST) | ends
        graph = Graph.from_edges(self._columns, self._edges, starts, ends)
        return PromptGraph(graph, self._states, np.array(self._weights, np.float32).T)

    def _add_gap(self, word: int, lasts: list[int]) -> tuple[int, list[int]]:
        """The silence before a word, and every state from which that word may begin."""
        silence = self._add_state(State(Kind.SILENCE, word))
        self._enter(lasts, [(silence, 0.0)], _PAUSE_COST)
        if not self._departures.may_stray:
            return silence, [*lasts, silence]
        filler = self._add_state(State(Kind.FILLER, word))
        self._enter([*lasts, silence], [(filler, 0.0)], _FILLER_COST)
        self._edges.append((filler, silence, 0.0))
        return silence, [*lasts, silence, filler]

    def _add_reading(self, word: int, index: int, reading: Reading) -> tuple[int, list[int]]:
        """A chain of sounds: its first state and its last ones."""
        first, sounds = len(self._states), reading.sounds
        previous: list[int] = []
        for place, sound in enumerate(sounds):
            state = self._add_state(State(Kind.SOUND, word, index, place), self._sound_column(sounds, place))
            self._edges += [(source, state, 0.0) for source in previous]
            previous = [state]
            before_vowel = place + 1 < len(sounds) and sounds[place + 1].stress is not None
            if self._departures.added_vowels and sound.stress is None and not before_vowel:
                previous.append(self._add_state(State(Kind.ADDED_VOWEL, word, index, place)))
                self._edges.append((state, previous[-1], _ADDED_VOWEL_COST))
        return first, previous

    def _add_jumps(
        self,
        lengths: list[int],
        silences: list[int],
        firsts: list[list[tuple[int, float]]],
        lasts: list[list[int]],
    ) -> None:
        """Lengths are in sounds. A jump over a short word must cost less than squeezing it in or past."""

        sounds_before = [0, *accumulate(lengths)]

        def cost(origin: int, target: int) -> float:
            sounds = min(abs(sounds_before[target] - sounds_before[origin]), _SOUNDS_OF_LONG_JUMP)
            return _jump_cost(target - origin, sounds)

        for gap, silence in enumerate(silences):
            furthest = len(firsts) if self._departures.may_skip else gap
            for target in (gap + shift for shift in _JUMPS_IN_SILENCE):
                if 0 <= target <= furthest:
                    self._edges.append((silence, silences[target], cost(gap, target)))
            for target in (gap + shift for shift in _JUMPS_IN_SPEECH):
                if 0 <= target <= min(furthest, len(firsts) - 1):
                    self._enter(lasts[gap], firsts[target], cost(gap, target))

    def _enter(self, sources: list[int], targets: list[tuple[int, float]], cost: float) -> None:
        self._edges += [(source, target, cost + own) for source in sources for target, own in targets]

    def _add_state(self, state: State, column: int | None = None) -> int:
        self._states.append(state)
        self._columns.append(self._kind_columns[state.kind] if column is None else column)
        return len(self._states) - 1

    def _sound_column(self, sounds: Sequence[Sound], place: int) -> int:
        sound, inventory = sounds[place], self._inventory
        # A sound that may be left out still takes a frame, which it borrows from whatever is around it.
        around = tuple(s.units[0] for s in sounds[max(place - 1, 0) : place + 2]) if sound.optional else ()
        key = (sound.phone, sound.units, around)
        if key not in self._sound_columns:
            weights = np.where(
                inventory.is_vowel == (sound.stress is not None), _SAME_KIND_WEIGHT, _OTHER_WEIGHT
            )
            weights[SILENCE] = _SAME_KIND_WEIGHT if sound.optional else _SILENCE_WEIGHT
            typical = self._departures.substitutions.get(sound.phone, ())
            weights[inventory.indices(typical)] = _TYPICAL_ERROR_WEIGHT
            weights[inventory.indices(around)] = _LEFT_OUT_WEIGHT
            weights[inventory.indices(sound.units)] = 1
            self._sound_columns[key] = len(self._weights)
            self._weights.append(weights)
        return self._sound_columns[key]
