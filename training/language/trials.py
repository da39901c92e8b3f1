"""Held-out takes as the engine would meet them: under their own prompts, changed ones and unrelated ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from training.hearer import Hearer, with_sounds
from training.language.bridge import Floats
from training.language.speech import Said
from training.language.swaps import swapped
from tutor.acoustics.chunks import MARGIN_FRAMES
from tutor.acoustics.head import Frames
from tutor.acoustics.listener import Take
from tutor.assessment.evidence import Evidence
from tutor.assessment.relevance import relevance_features
from tutor.language.prompt import Token

_TYPICAL_SWAP_CHANCE = 0.8
_LEFT_OUT_CHANCE = 0.1  # that the other sound is asked for as well as the one said, not in its place
_WORST_READER_SHARE = 0.4  # of the sounds said wrongly, in a take that must still be scored
_Heard = tuple[Take, Frames]


class Swap(NamedTuple):
    evidence: Evidence
    rows: NDArray[np.intp]  # of the sounds that were asked for and not said


@dataclass
class Trials:
    """Evidence is kept without its encoder states, which only a scorer would need."""

    sentences: Sequence[tuple[Token, ...]]  # to draw unrelated prompts from
    random: Generator
    readings: list[tuple[Said, Evidence]] = field(default_factory=list)
    swaps: list[Swap] = field(default_factory=list)
    related: list[Floats] = field(default_factory=list)  # relevance features
    unrelated: list[Floats] = field(default_factory=list)

    def add_reading(self, said: Said, take: Take, hearer: Hearer) -> None:
        heard = _heard(take, hearer)
        evidence = hearer.evidence(said.tokens, heard)
        if not evidence.words:
            return
        self.readings.append((said, evidence))
        self._add_swaps(evidence, heard, hearer)
        self._add_relevance(said.tokens, heard, hearer)
        word = evidence.words[self.random.integers(len(evidence.words))]
        self._add_relevance([said.tokens[word.word]], _heard(_part(take, slice(*word.span)), hearer), hearer)

    def add_synthetic(self, said: Said, take: Take, hearer: Hearer) -> None:
        self._add_relevance(said.tokens, _heard(take, hearer), hearer)

    def add_foreign(self, take: Take, hearer: Hearer) -> None:
        _add_features(self.unrelated, hearer.evidence(self._any_sentence(), _heard(take, hearer)))

    def _add_swaps(self, evidence: Evidence, heard: _Heard, hearer: Hearer) -> None:
        """One sound in every other word."""
        tokens, places = list(evidence.tokens), {}
        for said in evidence.words[self.random.integers(2) :: 2]:
            sounds = list(tokens[said.word].readings[said.reading].sounds)
            if sure := [place for place, sound in enumerate(sounds) if not sound.optional]:
                place = places[said.word] = int(self.random.choice(sure))
                other = swapped(sounds[place], hearer.pack, _TYPICAL_SWAP_CHANCE, self.random)
                was_left_out = self.random.random() < _LEFT_OUT_CHANCE
                sounds[place : place + (not was_left_out)] = [other]
                tokens[said.word] = with_sounds(tokens[said.word], sounds)
        changed = hearer.evidence(tokens, heard)
        found = zip(changed.words, changed.word_rows, strict=True)
        if rows := [rows[places[said.word]] for said, rows in found if said.word in places]:
            self.swaps.append(Swap(changed, np.array(rows)))

    def _add_relevance(self, tokens: Sequence[Token], heard: _Heard, hearer: Hearer) -> None:
        def misread(token: Token, share: float) -> Token:
            sounds = [
                swapped(sound, hearer.pack, _TYPICAL_SWAP_CHANCE, self.random)
                if self.random.random() < share
                else sound
                for sound in token.readings[0].sounds
            ]
            return with_sounds(token, sounds)

        share = self.random.uniform(0, _WORST_READER_SHARE)
        prompt = [misread(token, share) for token in tokens]
        if len(tokens) > 2 and self.random.random() < 0.2:  # a reader who stops early
            prompt += self._any_sentence()
        _add_features(self.related, hearer.evidence(prompt, heard))
        if len(tokens) == 1:  # a word's minimal pair is a reading of it, however short the word
            sounds = list(tokens[0].readings[0].sounds)
            place = int(self.random.integers(len(sounds)))
            sounds[place] = swapped(sounds[place], hearer.pack, _TYPICAL_SWAP_CHANCE, self.random)
            _add_features(self.related, hearer.evidence([with_sounds(tokens[0], sounds)], heard))
        other = self._any_sentence()
        other = other[-len(tokens) :] if self.random.random() < 0.7 else other
        if not {token.words for token in other} & {token.words for token in tokens}:
            _add_features(self.unrelated, hearer.evidence(other, heard))

    def _any_sentence(self) -> tuple[Token, ...]:
        return self.sentences[int(self.random.integers(len(self.sentences)))]


def _add_features(features: list[Floats], evidence: Evidence) -> None:
    """A take in which no word is found is refused without being asked about."""
    if evidence.words:
        features.append(relevance_features(evidence))


def _heard(take: Take, hearer: Hearer) -> _Heard:
    return replace(take, states=np.empty(0, np.float32)), hearer.head.frames(take)


def _part(take: Take, frames: slice) -> Take:
    """Some frames alone, between the margins of the whole."""
    rows = np.r_[:MARGIN_FRAMES, frames, -MARGIN_FRAMES:0]
    return take.excerpt(rows)
