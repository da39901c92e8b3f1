"""Fitting one member of the scorer's ensemble."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.scorer.examples import Example
from training.scorer.network import Batch, Ensemble, Outputs, ScorerNetwork
from training.workspace import LEARNERS, RESTRESSED
from tutor.assessment.scorer import word_membership

STEPS = 2000
_LEARNING_RATE = 3e-3
_RATED_PAIRS, _CHANGED_LEARNERS, _NATIVES = 20, 3, 10  # takes in a batch
_RATED_DOUBT_WEIGHT = 0.5  # the experts let some substitutions pass
_UNRATED_WEIGHT = 0.6  # of a score that we made up, against one from the experts
_MADE_UP_FAULT_WEIGHT = 0.25  # in a sound's score: there are far more of them than real readers make
_STEADINESS_WEIGHT = 6.0
_WEIGHTS = Outputs._make(torch.tensor([1.0, 0.5, 0.5, 2.5]))


def collate(examples: Sequence[Example]) -> Batch:
    *arrays, word_numbers = zip(*(example.inputs for example in examples), strict=True)
    first_words = np.cumsum([0, *(numbers[-1] + 1 for numbers in word_numbers[:-1])])
    words = np.concatenate(
        [numbers + first for numbers, first in zip(word_numbers, first_words, strict=True)]
    )
    takes = np.arange(len(examples)).repeat([len(numbers) for numbers in word_numbers])
    units, *floats = (torch.from_numpy(np.concatenate(array)) for array in arrays)
    groups = (torch.from_numpy(word_membership(group)) for group in (words, takes))
    return Batch._make([units, *(array.float() for array in floats), *groups])


def fit_scorer(examples: list[Example], seed: int) -> ScorerNetwork:
    torch.manual_seed(seed)
    inputs = examples[0].inputs
    network = ScorerNetwork(inputs.contest.shape[1], inputs.delivery.shape[1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.4, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, STEPS, pct_start=0.1)
    for _, chosen in zip(range(STEPS), _batches(examples, Random(seed)), strict=False):
        batch = collate(chosen)
        optimiser.zero_grad()
        _loss(network(batch), batch, chosen).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return network.eval()


def predict(members: list[ScorerNetwork], examples: Sequence[Example]) -> Iterator[Outputs]:
    """Each example's scores."""
    ensemble = Ensemble(members).eval()
    for start in range(0, len(examples), 32):
        chosen = examples[start : start + 32]
        with torch.no_grad():
            sounds, doubts, words, sentence = ensemble.rate(collate(chosen))
        sizes, word_counts = zip(
            *((len(e.targets.sounds), len(e.targets.words)) for e in chosen), strict=True
        )
        parts = (
            torch.split(sounds, list(sizes)),
            torch.split(doubts, list(sizes)),
            torch.split(words, list(word_counts)),
        )
        yield from map(Outputs._make, zip(*parts, sentence, strict=True))


def _batches(examples: list[Example], random: Random) -> Iterator[list[Example]]:
    """Each begins with pairs: the same rated take, in two conditions."""
    copies: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        if example.source == LEARNERS and not example.changes:
            copies[example.name].append(example)
    rated = [group for group in copies.values() if len(group) > 1]
    changed = [e for e in examples if e.source == LEARNERS and e.changes]
    natives = [e for e in examples if e.source not in (LEARNERS, RESTRESSED)]
    while True:
        pairs = [
            e for group in random.sample(rated, _RATED_PAIRS) for e in (group[0], random.choice(group[1:]))
        ]
        yield pairs + random.sample(changed, _CHANGED_LEARNERS) + random.sample(natives, _NATIVES)


def _loss(outputs: Outputs, batch: Batch, chosen: list[Example]) -> Tensor:
    def target(name: str) -> Tensor:
        return torch.from_numpy(np.concatenate([getattr(example.targets, name) for example in chosen]))

    def mean(losses: Tensor, known: Tensor, weights: Tensor) -> Tensor:
        return (losses * known * weights).sum() / (known * weights).sum()

    def entropy(logits: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
        losses = functional.binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), reduction="none")
        return mean(losses, wanted.isfinite(), weights)

    is_rated = (torch.arange(len(chosen)) < 2 * _RATED_PAIRS).float()
    per_take = is_rated + (1 - is_rated) * _UNRATED_WEIGHT
    per_sound = batch.takes @ per_take
    is_made_up = (batch.takes @ is_rated == 0) & (target("sounds") == 0)
    losses = Outputs(
        entropy(
            outputs.sounds, target("sounds"), per_sound * torch.where(is_made_up, _MADE_UP_FAULT_WEIGHT, 1)
        ),
        entropy(outputs.doubts, target("doubts"), 1 + batch.takes @ is_rated * (_RATED_DOUBT_WEIGHT - 1)),
        entropy(outputs.words, target("words"), batch.words.T @ per_sound / batch.words.sum(0)),
        entropy(outputs.sentence, target("sentence").view(len(chosen), -1), per_take[:, None]),
    )
    paired = outputs.sentence[: 2 * _RATED_PAIRS].sigmoid()
    unsteadiness = ((paired[::2] - paired[1::2]) ** 2).mean()
    return torch.stack(losses) @ torch.stack(_WEIGHTS) + _STEADINESS_WEIGHT * unsteadiness
