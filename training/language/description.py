"""A language's norms, thresholds and small networks, all set on speech that the head was not fitted to."""

import logging
from dataclasses import asdict, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.calibration import fit_prominence, fit_relevance, native_norms
from training.language.bridge import Floats
from training.language.trials import Trials
from tutor.acoustics.inventory import Inventory
from tutor.assessment.dense import Dense
from tutor.assessment.evidence import Evidence
from tutor.assessment.norms import NativeNorms
from tutor.assessment.stress import FEATURES, stress_choices, stress_features
from tutor.assessment.verdicts import Thresholds, contest
from tutor.errors import TutorError

# What the thresholds may cost on held-out natives, in per cent.
_SOUNDS_MARKED, _WORDS_RED, _STRESSES_WRONG = 5.0, 1.2, 0.2
_SMALLEST_STRESS_MARGIN = 2.0  # log odds; a few hundred words cannot show that a smaller one is safe
_STRESS_CUES = [FEATURES.index(name) for name in ("duration", "loudness", "semitone")]
_REFUSAL_BIAS = 0.5
_DURATION_WEIGHT = 0.2
_FEWEST_EXAMPLES = 10
_log = logging.getLogger(__name__)


class _Sounds(NamedTuple):
    scores: Floats
    doubts: Floats

    @classmethod
    def of(cls, picked: list[tuple[Evidence, NDArray[np.intp] | slice]], norms: NativeNorms) -> "_Sounds":
        return cls(
            np.concatenate([norms.score(evidence).weighted[rows] for evidence, rows in picked]),
            np.concatenate([contest(evidence)[rows] for evidence, rows in picked]),
        )


def describe(trials: Trials, inventory: Inventory) -> dict[str, Any]:
    if min(len(trials.readings), len(trials.swaps), len(trials.unrelated)) < _FEWEST_EXAMPLES:
        raise TutorError("Too few held-out clips sound like their sentences. Add clips with other sentences.")
    natives = [evidence for _, evidence in trials.readings]
    columns = zip(*((e.expected, e.log_posterior, e.durations) for e in natives), strict=True)
    units, log_posteriors, durations = map(np.concatenate, columns)
    norms = native_norms(units, log_posteriors, durations, len(inventory.units), _DURATION_WEIGHT)
    return {
        "format": 1,
        **asdict(inventory),
        "thresholds": asdict(_thresholds(natives, trials, NativeNorms.from_json(norms))),
        "stress": _stress(natives),
        "relevance": fit_relevance(trials.related, trials.unrelated, _REFUSAL_BIAS),
        "norms": norms,
    }


def _thresholds(natives: list[Evidence], trials: Trials, norms: NativeNorms) -> Thresholds:
    """For red and then for amber, the most swaps caught within what false alarms may cost."""
    right = _Sounds.of([(evidence, slice(None)) for evidence in natives], norms)
    wrong = _Sounds.of([(swap.evidence, swap.rows) for swap in trials.swaps], norms)
    word_starts = np.cumsum([0, *(len(rows) for evidence in natives for rows in evidence.word_rows)])[:-1]

    def red_words(thresholds: Thresholds) -> float:
        return float(100 * np.logical_or.reduceat(thresholds.red(*right), word_starts).mean())

    def marked(sounds: _Sounds, thresholds: Thresholds) -> float:
        return float(100 * thresholds.marked(*sounds).mean())

    def best(candidates: list[Thresholds]) -> Thresholds:
        affordable = (
            t for t in candidates if red_words(t) <= _WORDS_RED and marked(right, t) <= _SOUNDS_MARKED
        )
        return max(affordable, key=lambda thresholds: marked(wrong, thresholds), default=candidates[0])

    # The most lenient come first.
    grid = list(product(range(0, 62, 2), [number / 4 for number in range(48, -1, -1)]))
    red = best([Thresholds(score, score, doubt, doubt) for score, doubt in grid])
    ambers = [(score, doubt) for score, doubt in grid if score >= red.red_score and doubt <= red.red_doubt]
    chosen = best([replace(red, amber_score=score, amber_doubt=doubt) for score, doubt in ambers])
    _log.info(
        "held out: %.1f%% of %d sounds marked, %.1f%% of words red, %.1f%% of %d swapped sounds caught",
        *(
            marked(right, chosen),
            len(right.scores),
            red_words(chosen),
            marked(wrong, chosen),
            len(wrong.scores),
        ),
    )
    return chosen


def _stress(natives: list[Evidence]) -> dict[str, Any]:
    words = [
        (features[choices[0]], choices[1])
        for evidence, features in zip(natives, map(stress_features, natives), strict=True)
        for index in range(len(evidence.words))
        if (choices := stress_choices(evidence, index))
    ]
    if len(words) < _FEWEST_EXAMPLES:  # all syllables are then alike, and no stress is ever wrong
        return {"prominence": [[[0.0]] * (len(FEATURES) + 1)], "wrong_margin": _SMALLEST_STRESS_MARGIN}
    layers = fit_prominence([(features, allowed[0]) for features, allowed in words], _STRESS_CUES)
    prominence = Dense.from_json(layers)
    margins = np.array(
        [(own := prominence(features)).max() - own[allowed].max() for features, allowed in words]
    )
    _log.info("held out: stress found in %.1f%% of %d words", 100 * np.mean(margins == 0), len(words))
    margin = max(float(np.percentile(margins, 100 - _STRESSES_WRONG)), _SMALLEST_STRESS_MARGIN)
    return {"prominence": layers, "wrong_margin": round(margin, 2)}
