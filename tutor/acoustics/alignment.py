"""Where each word and sound of a prompt lies in a take. Times are frame indices."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.graph import Departures, Kind, State, build_graph
from tutor.acoustics.inventory import Inventory
from tutor.acoustics.viterbi import best_path
from tutor.language.prompt import Reading

_LOWEST_MATCH_OF_REPEAT, _LOWEST_MATCH_BESIDE_FILLER = 0.4, 0.25  # mean posterior of the word's sounds
_FRAMES_PER_ATTEMPTED_SOUND = 2  # other speech this long, where words are missing, was a try at them


class Span(NamedTuple):
    start: int
    end: int


class SaidWord(NamedTuple):
    word: int
    reading: int
    sounds: list[Span]  # one for each sound of the reading

    @property
    def span(self) -> Span:
        return Span(self.sounds[0].start, self.sounds[-1].end)


class Extra(NamedTuple):
    span: Span
    is_added_vowel: bool


@dataclass(frozen=True)
class Alignment:
    said: list[SaidWord]  # in the order spoken; a word said twice is here twice
    extras: list[Extra]
    garbled_frames: int = 0  # in words that were aligned by force

    @property
    def stray_frames(self) -> int:
        """Of speech that fitted no word by itself."""
        return self.garbled_frames + sum(
            e.span.end - e.span.start for e in self.extras if not e.is_added_vowel
        )

    def word_before(self, extra: Extra) -> int:
        """-1 before the first word."""
        place = bisect(self.said, extra.span.start, key=lambda said: said.span.start)
        return self.said[place - 1].word if place else -1

    def last_attempts(self) -> list[SaidWord]:
        """Each word's last attempt, in the order of the prompt: readers correct themselves."""
        return sorted({said.word: said for said in self.said}.values())


def align(
    words: Sequence[Sequence[Reading]],
    posteriors: NDArray[np.float32],
    inventory: Inventory,
    departures: Departures,
) -> Alignment | None:
    """None only where the reader may not stray and the take is too short for the words."""
    prompt_graph = build_graph(words, inventory, departures)
    path = best_path(prompt_graph.graph, prompt_graph.emission_costs(posteriors))
    if path is None:
        return None
    cuts = [0, *(np.flatnonzero(np.diff(path)) + 1).tolist(), len(path)]
    alignment = _read_path([(prompt_graph.states[path[a]], Span(a, b)) for a, b in pairwise(cuts)])
    if not departures.may_stray:
        return alignment
    alignment = _without_false_words(alignment, words, posteriors, inventory)
    return _with_garbled_words(alignment, words, posteriors, inventory, replace(departures, may_stray=False))


def _read_path(runs: list[tuple[State, Span]]) -> Alignment:
    said: list[SaidWord] = []
    extras: list[Extra] = []
    for state, span in runs:
        if state.kind is Kind.SOUND:
            if state.sound == 0:
                said.append(SaidWord(state.word, state.reading, []))
            said[-1].sounds.append(span)
        elif state.kind is not Kind.SILENCE:
            extras.append(Extra(span, state.kind is Kind.ADDED_VOWEL))
    return Alignment(said, extras)


def _without_false_words(
    alignment: Alignment,
    words: Sequence[Sequence[Reading]],
    posteriors: NDArray[np.float32],
    inventory: Inventory,
) -> Alignment:
    """Any word fits other speech nearly as well as the filler, so a doubtful one must sound like itself."""

    def match(said: SaidWord) -> float:
        sounds = zip(words[said.word][said.reading].sounds, said.sounds, strict=True)
        return float(
            np.mean([posteriors[a:b, inventory.indices(s.units)].sum() / (b - a) for s, (a, b) in sounds])
        )

    def make_filler(attempt: SaidWord) -> None:
        said.remove(attempt)
        span = attempt.span
        extras[:] = [extra for extra in extras if not span.start <= extra.span.start < span.end]
        extras.append(Extra(span, is_added_vowel=False))

    said, extras = list(alignment.said), list(alignment.extras)
    attempts = Counter(attempt.word for attempt in said)
    for own_match, attempt in sorted((match(s), s) for s in said if attempts[s.word] > 1):
        if attempts[attempt.word] > 1 and own_match < _LOWEST_MATCH_OF_REPEAT:
            attempts[attempt.word] -= 1
            make_filler(attempt)
    filler_edges = {edge for extra in extras if not extra.is_added_vowel for edge in extra.span}
    for attempt in [s for s in said if filler_edges.intersection(s.span)]:
        if match(attempt) < _LOWEST_MATCH_BESIDE_FILLER:
            make_filler(attempt)
    return Alignment(said, sorted(extras))


def _with_garbled_words(
    alignment: Alignment,
    words: Sequence[Sequence[Reading]],
    posteriors: NDArray[np.float32],
    inventory: Inventory,
    departures: Departures,
) -> Alignment:
    """A very badly said word looks like a skipped word beside an inserted one. Align it there by force."""
    said, extras = list(alignment.said), list(alignment.extras)
    reached = {attempt.word for attempt in said}
    edges = [SaidWord(-1, 0, [Span(0, 0)]), *said, SaidWord(len(words), 0, [Span(len(posteriors), 0)])]
    for before, after in pairwise(edges):
        missing = range(before.word + 1, after.word)
        if not missing or reached.intersection(missing):
            continue
        start, end = before.span.end, after.span.start
        fillers = [e for e in extras if start <= e.span.start < end and not e.is_added_vowel]
        spare_frames = sum(e.span.end - e.span.start for e in fillers)
        attempted = []
        for word in missing:
            spare_frames -= _FRAMES_PER_ATTEMPTED_SOUND * len(words[word][0].sounds)
            if spare_frames >= 0:
                attempted.append(word)
        if not attempted:
            continue
        start, end = fillers[0].span.start, fillers[-1].span.end
        forced = align([words[word] for word in attempted], posteriors[start:end], inventory, departures)
        if forced:
            extras = [extra for extra in extras if extra not in fillers]
            said += [
                SaidWord(attempted[word], reading, [Span(a + start, b + start) for a, b in sounds])
                for word, reading, sounds in forced.said
            ]
    garbled_frames = alignment.stray_frames - Alignment(said, extras).stray_frames
    return Alignment(sorted(said, key=lambda attempt: attempt.span), extras, garbled_frames)
