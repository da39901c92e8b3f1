"""The recipe's last stages: check the scorer on held-out speakers, set its thresholds, and export it."""

import logging
from dataclasses import asdict, replace
from itertools import chain, product
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from zlib import adler32

import numpy as np
import torch

from training.calibration import fit_prominence, fit_relevance, native_norms, write_description
from training.encoder.export import export
from training.files import written_whole
from training.folds import FOLDS
from training.scorer.examples import Example, examples_of_fold
from training.scorer.fit import collate, fit_scorer, predict
from training.scorer.mismatches import native_mismatches
from training.scorer.network import Ensemble, Outputs, ScorerNetwork
from training.scorer.report import NATIVE_SOURCES, HeldOut
from training.speech.units import ENGLISH
from training.workspace import LEARNERS, Workspace
from tutor.assessment.dense import Dense
from tutor.assessment.scorer import ScorerInputs
from tutor.assessment.stress import FEATURES
from tutor.assessment.verdicts import Thresholds

_MEMBERS = 4
# What the thresholds may cost on held-out speakers, in per cent.
_FAULTLESS_MARKED, _NATIVE_MARKED, _NATIVE_STRESS_MARKED = 3.85, 1.2, 1.05
_NATIVE_RED_WORDS = 0.85
_F1_GIVEN_UP = 0.008  # so that a plain substitution is red even where the experts would let it pass
_REFUSAL_BIAS = 2.0  # the wrong text only gets a poor grade, but a weak learner who is refused gets no help
_MISMATCH_WEIGHT = 8
_DURATION_WEIGHT = 0.2
_AMBER_SCORE = 60  # the experts' middle rating, for a heavy accent, is 50
_log = logging.getLogger(__name__)


def all_examples(work: Workspace) -> list[Example]:
    return [example for fold in range(FOLDS) for example in examples_of_fold(fold, work)]


def left_out_by(example: Example) -> int | None:
    """The member of the ensemble that does not learn from this speaker, and so can be checked on them."""
    return None if example.fold is None else adler32(example.speaker.encode()) % _MEMBERS


def _member_path(work: Workspace, number: int) -> Path:
    return work.folder / "scorer" / f"member{number}.pt"


def _make_examples(fold: int, work: Workspace) -> None:
    examples_of_fold(fold, work)


def _fit_member(number: int, work: Workspace) -> None:
    if not _member_path(work, number).exists():
        torch.set_num_threads(1)
        member = fit_scorer(
            [example for example in all_examples(work) if left_out_by(example) != number], number
        )
        with written_whole(_member_path(work, number)) as draft:
            torch.save(member, draft)


def _member(work: Workspace, number: int) -> ScorerNetwork:
    member: ScorerNetwork = torch.load(_member_path(work, number), weights_only=False)
    return member


def held_out(work: Workspace, examples: list[Example]) -> HeldOut:
    rated: list[tuple[Example, Outputs]] = []
    for number in range(_MEMBERS):
        own = [example for example in examples if left_out_by(example) == number]
        rated += zip(own, predict([_member(work, number)], own), strict=True)
    return HeldOut(rated)


def train_scorer(work: Workspace, models: Path) -> None:
    with get_context("spawn").Pool() as pool:
        pool.starmap(_make_examples, product(range(FOLDS), [work]), chunksize=1)
        pool.starmap(_fit_member, product(range(_MEMBERS), [work]), chunksize=1)
        mismatches = list(chain(*pool.starmap(native_mismatches, product(range(FOLDS), [work]))))
    examples = all_examples(work)
    check = held_out(work, examples)
    thresholds = _thresholds(check)
    for name, figure in (check.scores() | check.verdicts(thresholds)).items():
        _log.info("held-out %s: %.3f", name, figure)
    ensemble = Ensemble([_member(work, number) for number in range(_MEMBERS)])
    inputs = dict(zip(ScorerInputs._fields, collate(examples[:1]), strict=False))
    export(
        ensemble, inputs, [f"{name}_out" for name in Outputs._fields], models / "en-scorer.onnx", {"words": 2}
    )
    unfamiliar = [example for example in examples if example.fold is not None]
    weighted = examples + 2 * [example for example in examples if example.source == LEARNERS]
    description = {
        "format": 1,
        **asdict(ENGLISH),
        "scorer": "en-scorer.onnx",
        "thresholds": asdict(thresholds),
        "stress": _stress(unfamiliar),
        "relevance": fit_relevance(
            [features for e in weighted for features in e.related],
            [features for e in weighted for features in e.unrelated] + _MISMATCH_WEIGHT * mismatches,
            _REFUSAL_BIAS,
        ),
        "norms": _norms([example for example, _ in check.natives]),
    }
    write_description(models / "en.json", description)


def _thresholds(check: HeldOut) -> Thresholds:
    """Nearly the best F1 for red, then the most swaps caught in amber, within a budget of false alarms."""

    def affordable(thresholds: Thresholds) -> bool:
        return (
            check.learner_sounds.marked(thresholds, 1) <= _FAULTLESS_MARKED
            and check.native_sounds.marked(thresholds, 1) <= _NATIVE_MARKED
            and check.native_red_words(thresholds) <= _NATIVE_RED_WORDS
        )

    scores, doubts = range(20, 80, 2), [number / 4 for number in range(-16, 25)]
    reds = (Thresholds(score, score, doubt, doubt) for score, doubt in product(scores, doubts))
    f1 = {red: check.learner_sounds.error_f1(red) for red in filter(affordable, reds)}
    best = max(f1.values())
    near_best = [red for red in f1 if f1[red] >= best - _F1_GIVEN_UP]
    red = max(near_best, key=lambda red: (-red.red_doubt, f1[red]))
    amber_score = max(red.red_score, _AMBER_SCORE)
    ambers = (replace(red, amber_score=amber_score, amber_doubt=step / 20) for step in range(-80, 121))
    return next(filter(affordable, ambers), red)


def _stress(examples: list[Example]) -> dict[str, Any]:
    words = [word for example in examples for word in example.stressed_words]
    layers = fit_prominence([(word.features, word.stressed) for word in words], range(len(FEATURES)))
    prominence = Dense.from_json(layers)
    natives = [word for e in examples if e.source in NATIVE_SOURCES for word in e.stressed_words]
    margins = [(own := prominence(word.features)).max() - own[word.allowed].max() for word in natives]
    return {
        "prominence": layers,
        "wrong_margin": round(float(np.percentile(margins, 100 - _NATIVE_STRESS_MARKED)), 2),
    }


def _norms(natives: list[Example]) -> dict[str, Any]:
    columns = zip(*((e.inputs.units[:, 0], e.log_posterior, e.durations) for e in natives), strict=True)
    units, log_posteriors, durations = map(np.concatenate, columns)
    return native_norms(units, log_posteriors, durations, len(ENGLISH.units), _DURATION_WEIGHT)
