"""One run of fine-tuning, which can be stopped and goes on from its last checkpoint."""

import logging
import math
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from training.encoder.batches import Batches
from training.encoder.frames import SOME_SOUND, UNKNOWN, FrameTable
from training.encoder.hearing import Heard, Hearing
from training.encoder.network import SENTENCE_ASPECTS, Network, WhisperLayers
from training.files import written_whole
from training.workspace import NOISE, Workspace
from tutor.acoustics.inventory import SILENCE

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_HAS_BFLOAT16 = DEVICE.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
_BATCH_FRAMES = 20_000 if DEVICE.type == "cuda" else 2_000  # a processor would take days over the larger
_ROWS_PER_TAUGHT_ROW = 5  # the teacher is larger than its student
_NEW_LAYER_SPEEDUP = 3
_CHECKPOINT_SECONDS = 300
_WEIGHTS = {"world": 0.7, "meant": 0.4, "accented": 0.4, "native": 0.7, "stress": 0.4, "teacher": 1.0}
_WEIGHTS |= {"phone_rating": 1.0, "word_rating": 0.5, "sentence": 0.3}
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    labels: str  # the stage whose alignments it learns from
    shares: dict[str, int]  # of the pieces drawn, by source
    may_learn: Callable[[str, str], bool]  # from this source and speaker
    steps: int
    learning_rate: float
    start: Path | None = None  # an earlier run's weights, in place of Whisper's


def low_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=_HAS_BFLOAT16)


def load_network(path: Path) -> Network:
    network = Network()
    network.load_state_dict(torch.load(path, map_location="cpu"))
    return network.eval()


def fit(run: Run, work: Workspace, whisper: dict[str, Tensor], path: Path) -> None:
    torch.manual_seed(sum(path.name.encode()))
    torch.backends.cudnn.allow_tf32 = False  # the Fourier transform needs every bit
    torch.backends.cuda.enable_cudnn_sdp(False)  # it would compile anew for every shape of batch
    table = FrameTable.load(work, run.labels, [*(s for s in run.shares if s != NOISE), NOISE], run.may_learn)
    teacher, network = WhisperLayers(), load_network(run.start) if run.start else Network()
    teacher.load_whisper(whisper)
    if not run.start:
        network.encoder.whisper.load_whisper(whisper)
    teacher, network = teacher.to(DEVICE).eval(), network.to(DEVICE).train()
    if run.start and DEVICE.type == "cpu":  # more steps for the upper layers are worth more than these
        layers = network.encoder.whisper
        for frozen in (layers.conv1, layers.conv2, layers.layers[0]):
            frozen.requires_grad_(False)
    pretrained = list(network.encoder.whisper.parameters())
    new = [weights for name, weights in network.named_parameters() if ".whisper." not in name]
    optimiser = torch.optim.AdamW(
        [{"params": pretrained}, {"params": new}], betas=(0.9, 0.98), weight_decay=0.05, fused=True
    )
    checkpoint, first_step = path.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        weights, moments, first_step = torch.load(checkpoint, map_location=DEVICE)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
        torch.manual_seed(first_step)
    hear, saved_at = Hearing(table, DEVICE), time.monotonic()
    batches = Batches(table.recordings, run.shares, _BATCH_FRAMES)
    loader = DataLoader(
        batches, batch_size=None, num_workers=min((os.cpu_count() or 1) // 2, 3) or 1, prefetch_factor=8
    )
    for step, batch in zip(range(first_step, run.steps), loader, strict=False):
        rate = run.learning_rate * min((step + 1) / 100, (1 + math.cos(math.pi * step / run.steps)) / 2)
        for group, speedup in zip(optimiser.param_groups, (1, _NEW_LAYER_SPEEDUP), strict=True):
            group["lr"] = rate * speedup
        losses = _losses(network, teacher, hear(*(part.to(DEVICE, non_blocking=True) for part in batch)))
        optimiser.zero_grad()
        torch.stack([_WEIGHTS[name] * loss for name, loss in losses.items()]).sum().backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        if step % 100 == 0 or step == run.steps - 1:
            _log.info(
                "%s %d: %s", path.stem, step, " ".join(f"{k} {v.item():.2f}" for k, v in losses.items())
            )
        if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            with written_whole(checkpoint) as draft:
                torch.save((network.state_dict(), optimiser.state_dict(), step + 1), draft)
            saved_at = time.monotonic()
    with written_whole(path) as draft:
        torch.save(network.cpu().state_dict(), draft)
    checkpoint.unlink(missing_ok=True)


def _losses(network: Network, teacher: WhisperLayers, heard: Heard) -> dict[str, Tensor]:
    with low_precision():
        with torch.no_grad():
            taught = teacher(heard.clean[: len(heard.clean) // _ROWS_PER_TAUGHT_ROW + 1], halve=False)[
                1
            ].float()
        states = network.encoder(heard.rough)
        english, world = network.english(states), network.world(states)
        guess = network.to_teacher(states[: len(taught)])
    targets = heard.targets
    expected = targets["expected"].long().clamp(min=0)[..., None]
    sentence = torch.stack([targets[aspect] for aspect in SENTENCE_ASPECTS], dim=2)
    rated = sentence != UNKNOWN
    pooled = (english.sentence_ratings * rated).sum(1) / rated.sum(1).clamp(min=1)
    return {
        "world": _unit_loss(world.float(), targets["world"]),
        "meant": _unit_loss(english.meant, targets["meant"]),
        "accented": _unit_loss(english.accented, targets["accented"]),
        "native": _unit_loss(english.native, targets["native"]),
        "stress": _share_loss(english.stress[..., 0], targets["stress"]),
        "phone_rating": _share_loss(
            english.phone_ratings.gather(2, expected)[..., 0], targets["phone_rating"]
        ),
        "word_rating": _share_loss(english.word_rating[..., 0], targets["word_rating"]),
        "sentence": 4 * _share_loss(pooled, sentence.amax(1)),
        # Whisper on the clean sound: this teaches deafness to noise, and keeps what our few hours lack.
        "teacher": functional.mse_loss(guess.float(), (taught - taught.mean((0, 1))) / taught.std((0, 1))),
    }


def _unit_loss(logits: Tensor, units: Tensor) -> Tensor:
    logits, units = logits.flatten(0, 1), units.long().flatten()
    named = functional.cross_entropy(
        logits, units.clamp(min=UNKNOWN), ignore_index=UNKNOWN, reduction="sum", label_smoothing=0.01
    )
    not_silent = (logits.logsumexp(1) - logits[:, SILENCE + 1 :].logsumexp(1)) * (units == SOME_SOUND)
    return (named + not_silent.sum()) / (units > UNKNOWN).sum().clamp(min=1)


def _share_loss(logits: Tensor, shares: Tensor) -> Tensor:
    known = shares != UNKNOWN
    losses = functional.binary_cross_entropy_with_logits(logits, shares.clamp(min=0), reduction="none")
    # A batch that holds only a few such targets should not count them many times over.
    return (losses * known).sum() / known.sum().clamp(min=shares.numel() / 10)
