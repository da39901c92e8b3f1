"""Where each word and sound of a prompt lies in a take. Times are frame indices."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.graph import Departures, Kind, State, build_graph
from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.viterbi import Search
from tutor.language.prompt import Reading

_LOWEST_MATCH_OF_REPEAT = 0.35  # mean posterior of the word's sounds
_LOWEST_MATCH_BESIDE_FILLER = 0.2
_LOWEST_MATCH_WHEN_SQUEEZED = 0.06
_SQUEEZED_FRAMES = 1.7  # for each sound
_LOWEST_EXPLAINING_MATCH = 0.15
_SOUNDS_EASILY_HIDDEN = 4
# The other words' likeness, the share of speech that fits nothing, the missing sounds' log peak posterior.
_BORDERLINE_SKIP, _SKIP_CUE_WEIGHTS = (0.65, 0.1, -2.2), (10, -8, -1.6)
_SENTENCE_WORDS = 40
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


class Aligner:
    """For one prompt. A take that it has followed while it grew is quick to align."""

    def __init__(
        self, words: Sequence[Sequence[Reading]], inventory: Inventory, departures: Departures
    ) -> None:
        self._words, self.inventory, self.departures = words, inventory, departures
        prompt_graph = build_graph(words, inventory, departures)
        self._states, self._search = (
            prompt_graph.states,
            Search(prompt_graph.graph, prompt_graph.emission_costs),
        )

    def follow(self, posteriors: NDArray[np.float32]) -> None:
        self._search.best_path(posteriors)

    def align(self, posteriors: NDArray[np.float32]) -> Alignment | None:
        """None only where the reader may not skip and the take is too short for the words."""
        words, inventory, departures = self._words, self.inventory, self.departures
        path = self._search.best_path(posteriors)
        if path is None:
            return None
        cuts = [0, *(np.flatnonzero(np.diff(path)) + 1).tolist(), len(path)]
        alignment = _read_path([(self._states[path[a]], Span(a, b)) for a, b in pairwise(cuts)])
        if not departures.may_stray:
            return alignment
        second_look = _SecondLook(words, posteriors, inventory, replace(departures, may_stray=False))
        alignment = second_look.without_false_repeats(alignment)
        if not departures.may_skip:
            return alignment
        alignment = second_look.without_false_words(alignment)
        alignment = second_look.with_garbled_words(alignment)
        if second_look.could_hide_missing_words(alignment):
            complete = Aligner(words, inventory, replace(departures, may_skip=False)).align(posteriors)
            if complete and not second_look.is_sure_of_skips(alignment, complete):
                return replace(complete, garbled_frames=alignment.stray_frames)
        return alignment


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


@dataclass(frozen=True)
class _SecondLook:
    """Speech that fits nothing costs much the same wherever it goes, so the best path may misplace it."""

    words: Sequence[Sequence[Reading]]
    posteriors: NDArray[np.float32]
    inventory: Inventory
    departures: Departures

    def without_false_repeats(self, alignment: Alignment) -> Alignment:
        """A second attempt at a word must sound like the word."""
        attempts, false = Counter(said.word for said in alignment.said), []
        for likeness, said in sorted((self._likeness(s), s) for s in alignment.said if attempts[s.word] > 1):
            if attempts[said.word] > 1 and likeness < _LOWEST_MATCH_OF_REPEAT:
                attempts[said.word] -= 1
                false.append(said)
        return _as_filler(false, alignment)

    def without_false_words(self, alignment: Alignment) -> Alignment:
        """So must a word that has hardly any frames, or lies beside other speech."""
        said = [
            s
            for s in alignment.said
            if s.span.end - s.span.start >= _SQUEEZED_FRAMES * len(s.sounds)
            or self._likeness(s) >= _LOWEST_MATCH_WHEN_SQUEEZED
        ]
        edges = {edge for extra in alignment.extras if not extra.is_added_vowel for edge in extra.span}
        false = [
            s for s in said if edges.intersection(s.span) and self._likeness(s) < _LOWEST_MATCH_BESIDE_FILLER
        ]
        return _as_filler(false, replace(alignment, said=said))

    def could_hide_missing_words(self, alignment: Alignment) -> bool:
        """Whether a sentence lacks words that are short, or no longer than its speech that fits nothing."""
        missing = set(range(len(self.words))).difference(said.word for said in alignment.said)
        if not missing or len(self.words) > _SENTENCE_WORDS:
            return False
        spare = self._unexplained_frames(Span(0, len(self.posteriors)), alignment.said)
        return sum(len(self.words[word][0].sounds) for word in missing) <= spare + _SOUNDS_EASILY_HIDDEN

    def is_sure_of_skips(self, alignment: Alignment, complete: Alignment) -> bool:
        """For a skip, the rest must be clear, and forcing the word in must find no trace of it."""
        if not alignment.said:
            return False
        whole, found = Span(0, len(self.posteriors)), {said.word for said in alignment.said}
        forced = (match for said in complete.said if said.word not in found for match in self._matches(said))
        cues = (
            np.mean([self._likeness(said) for said in alignment.said]),
            self._unexplained_frames(whole, alignment.said) / max(self._unexplained_frames(whole, []), 1),
            np.mean([np.log10(match.max() + 1e-4) for match in forced]),
        )
        return bool((np.array(cues) - _BORDERLINE_SKIP) @ _SKIP_CUE_WEIGHTS > 0)

    def with_garbled_words(self, alignment: Alignment) -> Alignment:
        """Where words are missing but speech is left over, they were said badly: align them by force."""
        said, extras = list(alignment.said), alignment.extras
        reached = {attempt.word for attempt in said}
        garbled_frames = 0
        for place in reversed(range(len(said) + 1)):
            before, after = said[place - 1 : place] if place else [], said[place : place + 1]
            missing = range(before[0].word + 1 if before else 0, after[0].word if after else len(self.words))
            if not missing or reached.intersection(missing):
                continue
            span = Span(
                before[0].span.start if before else 0, after[0].span.end if after else len(self.posteriors)
            )
            spare = self._unexplained_frames(span, before + after)
            needed = accumulate(_FRAMES_PER_ATTEMPTED_SOUND * len(self.words[w][0].sounds) for w in missing)
            attempted = [word for word, frames in zip(missing, needed, strict=True) if frames <= spare]
            order = [*(s.word for s in before), *attempted, *(s.word for s in after)]
            if attempted and (forced := self._forced(order, span)):
                said[place - len(before) : place + len(after)] = forced
                extras, garbled_frames = _outside(span, extras), garbled_frames + spare
        return Alignment(said, extras, garbled_frames)

    def _matches(self, said: SaidWord) -> list[NDArray[np.float32]]:
        """For each frame of each sound, the posterior of what should be there."""
        sounds = zip(self.words[said.word][said.reading].sounds, said.sounds, strict=True)
        return [self.posteriors[a:b, self.inventory.indices(sound.units)].sum(1) for sound, (a, b) in sounds]

    def _likeness(self, said: SaidWord) -> float:
        """A sound squeezed into one frame counts for half."""
        return float(np.mean([match.sum() / max(len(match), 2) for match in self._matches(said)]))

    def _unexplained_frames(self, span: Span, said: list[SaidWord]) -> int:
        speech = np.count_nonzero(self.posteriors[span.start : span.end, SILENCE] < 0.5)
        return int(speech - sum((m > _LOWEST_EXPLAINING_MATCH).sum() for s in said for m in self._matches(s)))

    def _forced(self, order: list[int], span: Span) -> list[SaidWord]:
        words, posteriors = [self.words[word] for word in order], self.posteriors[span.start : span.end]
        forced = Aligner(words, self.inventory, self.departures).align(posteriors)
        return [
            SaidWord(order[word], reading, [Span(a + span.start, b + span.start) for a, b in sounds])
            for word, reading, sounds in (forced.said if forced else [])
        ]


def _as_filler(false: list[SaidWord], alignment: Alignment) -> Alignment:
    extras = alignment.extras
    for said in false:
        extras = [*_outside(said.span, extras), Extra(said.span, is_added_vowel=False)]
    return Alignment([said for said in alignment.said if said not in false], _joined(sorted(extras)))


def _outside(span: Span, extras: list[Extra]) -> list[Extra]:
    return [extra for extra in extras if not span.start <= extra.span.start < span.end]


def _joined(extras: list[Extra]) -> list[Extra]:
    """Extras that touch are one stretch of other speech."""
    joined = extras[:1]
    for extra in extras[1:]:
        if extra.span.start == joined[-1].span.end:
            joined[-1] = Extra(Span(joined[-1].span.start, extra.span.end), is_added_vowel=False)
        else:
            joined.append(extra)
    return joined
