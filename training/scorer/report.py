"""How the scorer does on training speakers whom neither it nor the encoder has heard."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from training.scorer.examples import Example
from training.scorer.network import Outputs
from training.workspace import LEARNERS, PLANTED
from tutor.assessment.judging import completeness_factor
from tutor.assessment.scorer import SENTENCE_ASPECTS, Ratings
from tutor.assessment.verdicts import Thresholds

Floats = NDArray[np.float32]
NATIVE_SOURCES = ("librispeech", "voices")


@dataclass(frozen=True)
class Sounds:
    ratings: Floats
    scores: Floats
    doubts: Floats

    def marked(self, thresholds: Thresholds, rating: float) -> float:
        """The percentage marked, of those with this rating."""
        return float(100 * thresholds.marked(self.scores, self.doubts)[self.ratings == rating].mean())

    def error_f1(self, thresholds: Thresholds) -> float:
        wrong, red = self.ratings < 0.25, thresholds.red(self.scores, self.doubts) & np.isfinite(self.ratings)
        return float(2 * (wrong & red).sum() / (wrong.sum() + red.sum()))


class HeldOut:
    def __init__(self, rated: list[tuple[Example, Outputs]]) -> None:
        self.rated = rated
        self.learners = self._chosen(lambda e: e.source == LEARNERS and "@" not in e.name and not e.changes)
        self.natives = self._chosen(lambda e: e.source in NATIVE_SOURCES and not e.changes)
        self.planted = self._chosen(lambda e: e.source in PLANTED)
        self.learner_sounds, self.native_sounds = _sounds(self.learners), _sounds(self.natives)
        starts = [np.diff(example.inputs.words, prepend=-1) for example, _ in self.natives]
        self._native_word_starts = np.flatnonzero(np.concatenate(starts))
        self.planted_sounds = _sounds(self.planted)
        self.swapped_sounds = _sounds(self._chosen(lambda e: e.source in NATIVE_SOURCES and bool(e.changes)))

    def _chosen(self, wanted: Callable[[Example], bool]) -> list[tuple[Example, Outputs]]:
        return [
            (example, outputs) for example, outputs in self.rated if not example.rough and wanted(example)
        ]

    def scores(self) -> dict[str, float]:
        shown = [(e, Ratings(*map(np.asarray, o)).as_shown(e.inputs.words)) for e, o in self.learners]
        sounds = np.concatenate([ratings.sounds for _, ratings in shown])
        words = np.concatenate([np.column_stack([e.targets.words, o.words]) for e, o in shown])
        sentences = np.array([[e.targets.sentence, o.sentence] for e, o in shown])
        sentences[:, 1, -1] *= [completeness_factor(example.said_share) for example, _ in self.learners]
        clean = {example.name: float(outputs.sentence[-1]) for example, outputs in self.learners}
        rough = [(e, o) for e, o in self.rated if e.rough and not e.changes and e.name in clean]
        return {
            "phone r": _pearson(self.learner_sounds.ratings, sounds),
            "word r": _pearson(*words.T),
            **{f"{name} r": _pearson(*sentences[:, :, i].T) for i, name in enumerate(SENTENCE_ASPECTS)},
            "overall r of the paper's SVM": self._svm_agreement(),
            "change in rough conditions": float(
                np.mean([abs(o.sentence[-1] - clean[e.name]) for e, o in rough])
            ),
            "native median": float(np.median([outputs.sentence[-1] for _, outputs in self.natives])),
        }

    def _svm_agreement(self) -> float:
        examples = [example for example, _ in self.learners]
        totals = np.array([example.targets.sentence[-1] for example in examples])
        svm, folds = make_pipeline(StandardScaler(), SVR(C=0.3, epsilon=0.05)), [e.fold for e in examples]
        measures = [example.paper_measures for example in examples]
        return _pearson(totals, cross_val_predict(svm, measures, totals, cv=PredefinedSplit(folds)))

    def native_red_words(self, thresholds: Thresholds) -> float:
        red = thresholds.red(self.native_sounds.scores, self.native_sounds.doubts)
        return float(100 * np.logical_or.reduceat(red, self._native_word_starts).mean())

    def verdicts(self, thresholds: Thresholds) -> dict[str, float]:
        return {
            "phone error F1": self.learner_sounds.error_f1(thresholds),
            "faultless marked %": self.learner_sounds.marked(thresholds, 1),
            "native marked %": self.native_sounds.marked(thresholds, 1),
            "native red words %": self.native_red_words(thresholds),
            "swaps caught %": self.swapped_sounds.marked(thresholds, 0),
            "planted caught %": self.planted_sounds.marked(thresholds, 0),
            "planted clean marked %": self.planted_sounds.marked(thresholds, 1),
        }


def _sounds(rated: list[tuple[Example, Outputs]]) -> Sounds:
    return Sounds(*np.concatenate([[e.targets.sounds, o.sounds, o.doubts] for e, o in rated], axis=1))


def _pearson(first: Floats, second: Floats) -> float:
    known = np.isfinite(first)
    return float(np.corrcoef(first[known], second[known])[0, 1])
