"""The scorer: each sound in the light of its neighbours, its word and its sentence.

It is not shown the encoder's states: with so few rated speakers, it would learn their voices.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.encoder.network import SENTENCE_ASPECTS
from training.speech.units import ENGLISH
from tutor.assessment.evidence import FLOOR

_WIDTH, _EMBEDDING = 64, 12
_DROPOUT = 0.03
_LONGEST_CONTEST_FRAMES, _LARGEST_LEAD = 6, 4


class Batch(NamedTuple):
    """The sounds of several takes end to end. The first five fields are the runtime's inputs."""

    units: Tensor
    contest: Tensor
    heard: Tensor
    delivery: Tensor
    words: Tensor  # sounds by words, 1 where one belongs to the other
    takes: Tensor  # sounds by takes, likewise


class Outputs(NamedTuple):
    """Logits."""

    sounds: Tensor
    doubts: Tensor
    words: Tensor
    sentence: Tensor


def _layer(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, _WIDTH), nn.GELU(), nn.Dropout(_DROPOUT), nn.Linear(_WIDTH, outputs)
    )


def _means(values: Tensor, groups: Tensor) -> Tensor:
    return groups.T @ values / groups.sum(0)[:, None]


def _beside(values: Tensor, takes: Tensor) -> list[Tensor]:
    joined = (takes[1:] * takes[:-1]).sum(1, keepdim=True)
    return [
        functional.pad(values[:-1] * joined, (0, 0, 1, 0)),
        functional.pad(values[1:] * joined, (0, 0, 0, 1)),
    ]


class ScorerNetwork(nn.Module):
    def __init__(self, contest_width: int, delivery_width: int) -> None:
        super().__init__()
        units = len(ENGLISH.units)
        self.expected, self.rival = nn.Embedding(units, _EMBEDDING), nn.Embedding(units, _EMBEDDING)
        self.first = _layer(2 * _EMBEDDING + contest_width + units + delivery_width, _WIDTH)
        self.in_context = _layer(5 * _WIDTH, _WIDTH)
        self.norm = nn.LayerNorm(_WIDTH, elementwise_affine=False)
        self.sound = _layer(_WIDTH + contest_width, 1)
        self.word = _layer(_WIDTH + 2, 1)
        self.sentence = _layer(_WIDTH + delivery_width + 4, len(SENTENCE_ASPECTS))
        # What was said is judged apart, blind to the voice and the delivery: a fluent reader gets no pardon.
        self.doubt = nn.Sequential(
            nn.Linear(4 * _EMBEDDING + contest_width + 4, _WIDTH), nn.GELU(), _layer(_WIDTH, 1)
        )
        for embedding in (self.expected, self.rival):
            nn.init.normal_(embedding.weight, std=0.3)

    def forward(self, batch: Batch) -> Outputs:
        expected, rival = self.expected(batch.units[:, 0]), self.rival(batch.units[:, 1])
        own = [expected, rival, batch.contest]
        sounds = self.first(torch.cat([*own, batch.heard, batch.delivery], 1))
        normal = self.norm(sounds)
        context = [group @ _means(normal, group) for group in (batch.words, batch.takes)]
        sounds = self.norm(
            sounds + self.in_context(torch.cat([normal, *_beside(normal, batch.takes), *context], 1))
        )
        scores = self.sound(torch.cat([sounds, batch.contest], 1))
        around = _beside(torch.cat([expected, batch.contest[:, :1]], 1), batch.takes)
        # A mismatch says more in a take whose other sounds are clear.
        clarity = [group @ _means(batch.contest[:, :1], group) for group in (batch.words, batch.takes)]
        doubts = self.doubt(torch.cat([*own, *around, *(4 * mean - 3 for mean in clarity)], 1))
        faults = torch.sigmoid(-scores)
        summaries = [_means(torch.cat([sounds, faults], 1), batch.words), torch.tanh(batch.words.T @ faults)]
        words = self.word(torch.cat(summaries, 1))
        word_faults = batch.words @ torch.sigmoid(-words)
        summary = _means(
            torch.cat([sounds, batch.delivery, 3 * faults, 3 * word_faults, 3 * word_faults**2], 1),
            batch.takes,
        )
        sentence = self.sentence(torch.cat([summary, batch.takes.sum(0).clamp(max=60).log()[:, None] / 3], 1))
        return Outputs(scores[:, 0], doubts[:, 0], words[:, 0], sentence)


def _plain_defeat(batch: Batch) -> Tensor:
    """More doubt where a rival plainly wins, as in Shi et al.: the experts let many a typical error pass."""
    match, rival, is_typical = batch.contest[:, 0], batch.contest[:, 1], batch.contest[:, -2]
    frames = (10 * batch.delivery[:, 0]).clamp(max=_LONGEST_CONTEST_FRAMES)
    lead = torch.log((rival + FLOOR) / (match + FLOOR) * frames)
    return (lead - 1).clamp(0, _LARGEST_LEAD) * (1 + is_typical) / 4


class Ensemble(nn.Module):
    """As the runtime calls it, on one take."""

    def __init__(self, members: list[ScorerNetwork]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.rate(Batch._make([*inputs, torch.ones_like(inputs[1][:, :1])]))

    def rate(self, batch: Batch) -> Outputs:
        """Scores from 0 to 100, and the doubts' log odds."""
        sounds, doubts, words, sentence = map(
            torch.stack, zip(*(m(batch) for m in self.members), strict=True)
        )
        return Outputs(
            100 * sounds.sigmoid().mean(0),
            doubts.mean(0) + _plain_defeat(batch),
            100 * words.sigmoid().mean(0),
            100 * sentence.sigmoid().mean(0),
        )
