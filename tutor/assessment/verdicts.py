"""From scores to colours. Strictness acts here and on the stress and pause marks, never on a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.assessment.evidence import FLOOR, Evidence
from tutor.assessment.result import Grade, PhoneResult, PhoneVerdict, Strictness, WordResult, WordVerdict

# Above 1, more evidence is needed for a mark.
LENIENCY: dict[Strictness, float] = {"gentle": 1.4, "normal": 1.0, "strict": 0.7}
GOOD_FROM, FAIR_FROM = 75, 50  # overall score
_DOUBT_PER_LENIENCY = 4.0  # log odds
_SCORE_PER_LENIENCY = 30.0
_NAMED_SHARE = 0.35  # of the posterior that went to wrong units
_LONGEST_MISSING_FRAMES = 2
_TYPICAL_PRIOR, _NEIGHBOUR_PRIOR = 10.0, 0.1  # odds against those of any other rival
_LONGEST_CONTEST_FRAMES = 6  # so that a slow reader is doubted no more than a careful one
_SENTENCE_WORDS = 30  # a longer prompt is a passage
_FAULTY_SHARE_OF_GOOD_PASSAGE, _FAULTY_SHARE_OF_POOR = 0.03, 0.5


@dataclass(frozen=True)
class Thresholds:
    amber_score: float  # a sound scored under this is amber
    red_score: float
    amber_doubt: float  # and so is one doubted more than this
    red_doubt: float

    def red(self, scores: NDArray[np.float32], doubts: NDArray[np.float32]) -> NDArray[np.bool_]:
        return (scores < self.red_score) | (doubts > self.red_doubt)

    def marked(self, scores: NDArray[np.float32], doubts: NDArray[np.float32]) -> NDArray[np.bool_]:
        return self.red(scores, doubts) | (scores < self.amber_score) | (doubts > self.amber_doubt)


class Marks(NamedTuple):
    """For each sound."""

    verdicts: list[PhoneVerdict]
    named: NDArray[np.bool_]  # we are sure that the rival was said


def contest(evidence: Evidence) -> NDArray[np.float32]:
    """The log odds of each sound's best rival against it, from the posteriors alone."""
    priors = np.where(evidence.typical, _TYPICAL_PRIOR, np.where(evidence.neighbours, _NEIGHBOUR_PRIOR, 1))
    rivals = (evidence.heard * priors * ~evidence.accepted).max(axis=1)
    # Natives slur their short sounds, so a rival counts for more the longer it lasts.
    lengths = np.minimum(evidence.durations, _LONGEST_CONTEST_FRAMES)
    return np.asarray(np.log((rivals + FLOOR) / (evidence.match + FLOOR) * lengths), np.float32)


def marks(
    evidence: Evidence,
    scores: NDArray[np.float32],
    doubts: NDArray[np.float32],
    thresholds: Thresholds,
    leniency: float,
    droppable: NDArray[np.bool_],
) -> Marks:
    """`droppable` marks the final consonants that such learners tend to leave off."""
    scores, doubts = (
        scores + (leniency - 1) * _SCORE_PER_LENIENCY,
        doubts - (leniency - 1) * _DOUBT_PER_LENIENCY,
    )
    red, marked = thresholds.red(scores, doubts), thresholds.marked(scores, doubts)
    rival_share = evidence.of_rival(evidence.heard)
    crowded_out = evidence.durations <= _LONGEST_MISSING_FRAMES * (1 + droppable)
    absent = (evidence.rival == 0) | (crowded_out & evidence.of_rival(evidence.neighbours).astype(bool))
    sure = (rival_share > evidence.match) & (rival_share > _NAMED_SHARE * (1 - evidence.match))
    verdicts: list[PhoneVerdict] = [
        ("missing" if is_absent else "wrong") if is_red else "accented" if is_marked else "good"
        for is_red, is_marked, is_absent in zip(red.tolist(), marked.tolist(), absent.tolist(), strict=True)
    ]
    return Marks(verdicts, marked & sure & ~absent)


def word_verdict(phones: Sequence[PhoneResult], *, misstressed: bool) -> WordVerdict:
    verdicts = {phone.verdict for phone in phones}
    if verdicts & {"wrong", "missing"}:
        return "wrong"
    return "good" if verdicts == {"good"} and not misstressed else "accented"


def _is_faulty(word: WordResult) -> bool:
    misstressed = word.stress is not None and word.stress.verdict == "wrong"
    return word.verdict in ("wrong", "skipped") or misstressed or any(phone.heard for phone in word.phones)


def grade(overall: float, words: Sequence[WordResult]) -> Grade:
    faulty = list(map(_is_faulty, words))
    share = sum(faulty) / len(words)
    if overall < FAIR_FROM or (share > _FAULTY_SHARE_OF_POOR and sum(faulty) > 2):
        return "poor"
    allowed = _FAULTY_SHARE_OF_GOOD_PASSAGE if len(words) > _SENTENCE_WORDS else 0
    return "good" if overall >= GOOD_FROM and share <= allowed else "fair"
