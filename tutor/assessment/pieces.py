"""The judges have learnt on sentences, so a passage is cut into pieces that each stand alone as one."""

from bisect import bisect_left
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.alignment import Alignment, Extra, SaidWord, Span
from tutor.acoustics.head import Frames
from tutor.assessment.evidence import Evidence
from tutor.assessment.model import LanguageModel
from tutor.assessment.relevance import relevance_features
from tutor.assessment.scorer import Ratings
from tutor.assessment.stress import stress_features

PIECE_WORDS = 40  # at most
_SHORTEST_PIECE_WORDS = 5


@dataclass
class Piece:
    evidence: Evidence
    model: LanguageModel

    @cached_property
    def relevance(self) -> float:
        """The log odds that it is a reading of its part of the prompt."""
        return float(self.model.relevance(relevance_features(self.evidence)))

    @cached_property
    def prominence(self) -> NDArray[np.float32]:
        return stress_features(self.evidence)

    @cached_property
    def ratings(self) -> Ratings | None:
        scorer = self.model.scorer
        return scorer.rate(self.evidence, self.prominence) if scorer else None


class _Place(NamedTuple):
    """Where a piece lies in the prompt and in the take, and what was found there."""

    words: range
    frames: Span
    said: list[SaidWord]
    extras: list[Extra]


class Cutter:
    """For one prompt. A piece that is as it was in the latest take is given again, with its ratings."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self._known: dict[range, tuple[_Place, Piece]] = {}

    def pieces(self, evidence: Evidence) -> list[Piece]:
        if len(evidence.words) <= PIECE_WORDS:
            return [Piece(evidence, self._model)]
        self._known = {place.words: (place, self._piece(evidence, place)) for place in _places(evidence)}
        return [piece for _, piece in self._known.values()]

    def _piece(self, evidence: Evidence, place: _Place) -> Piece:
        before, piece = self._known.get(place.words, (None, None))
        meant = evidence.frames.meant[slice(*place.frames)]
        if piece and before == place and np.array_equal(piece.evidence.frames.meant, meant):
            return piece
        return Piece(_excerpt(evidence, place), self._model)


def is_reading(pieces: list[Piece]) -> bool:
    return sum(piece.relevance * len(piece.evidence.frames.meant) for piece in pieces) > 0


def _cuts(evidence: Evidence) -> list[int]:
    """Among the said words: after a sentence, or else at the longest pause."""

    def boundary(index: int) -> tuple[bool, int]:
        word = evidence.words[index].word
        return evidence.tokens[word].ends_sentence, evidence.pause_frames.get(word, 0)

    cuts = [0]
    while len(evidence.words) - (start := cuts[-1]) > PIECE_WORDS:
        ends = range(start + _SHORTEST_PIECE_WORDS, start + PIECE_WORDS - _SHORTEST_PIECE_WORDS)
        cuts.append(max(ends, key=boundary) + 1)
    return [*cuts, len(evidence.words)]


def _places(evidence: Evidence) -> list[_Place]:
    cuts, said, extras = _cuts(evidence), evidence.alignment.said, evidence.alignment.extras
    firsts = [evidence.words[cut] for cut in cuts[1:-1]]
    word_cuts = [0, *(first.word for first in firsts), len(evidence.tokens)]
    frame_cuts = [0, *(first.span.start for first in firsts), len(evidence.frames.meant)]
    places, by_word = [], sorted(said)
    for (first, end), word_range, borders in zip(*map(pairwise, (cuts, word_cuts, frame_cuts)), strict=True):
        # A reader who jumps back leaves some of a piece's words outside its borders.
        own = evidence.spans[evidence.word_rows[first].start : evidence.word_rows[end - 1].stop]
        words, frames = range(*word_range), Span(min(borders[0], own.min()), max(borders[1], own.max()))
        nearby = by_word[bisect_left(by_word, (words.start,)) : bisect_left(by_word, (words.stop,))]
        attempts = sorted((s for s in nearby if _holds(frames, s.span)), key=lambda s: s.span)
        places.append(_Place(words, frames, attempts, [e for e in extras if _holds(frames, e.span)]))
    return places


def _holds(outer: Span, inner: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _excerpt(evidence: Evidence, place: _Place) -> Evidence:
    """Its arrays are copies, or each piece would keep a whole earlier take in memory."""
    rows = np.arange(*place.frames)

    def shifted(span: Span) -> Span:
        return Span(span.start - place.frames.start, span.end - place.frames.start)

    said = [SaidWord(s.word - place.words.start, s.reading, [*map(shifted, s.sounds)]) for s in place.said]
    return Evidence(
        evidence.tokens[place.words.start : place.words.stop],
        Alignment(said, [extra._replace(span=shifted(extra.span)) for extra in place.extras]),
        replace(evidence.take, states=evidence.take.states[:, :0]).excerpt(rows),  # no judge reads them
        Frames(*(getattr(evidence.frames, field.name)[rows] for field in fields(Frames))),
        evidence.inventory,
        evidence.departures,
    )
