"""From a batch of row numbers to the features that the student and the teacher hear."""

import random
from typing import NamedTuple

import numpy as np
import torch
from numpy.lib.recfunctions import structured_to_unstructured
from torch import Tensor
from torch.nn import functional

from training.conditions import roughened, sometimes, uniform
from training.encoder.frames import PADDING, TARGET, UNKNOWN, FrameTable
from training.encoder.network import SENTENCE_ASPECTS
from training.encoder.spectrogram import BANDS, BINS, Spectrogram, levelled_log, mel_filters
from training.speech.shelf import FULL_SCALE
from training.workspace import NOISE
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import SAMPLE_RATE

_CROSSFADE_SAMPLES = 80
_WARPS = np.geomspace(0.85, 1.25, 25).tolist()
_STRETCHES = (1, 1, 1, 1, 0.8, 0.9, 1.15, 1.35)
_BABBLE_VOICES = 5


class Heard(NamedTuple):
    rough: Tensor
    clean: Tensor
    targets: dict[str, Tensor]


class Hearing:
    def __init__(self, table: FrameTable, device: torch.device) -> None:
        self._samples = torch.from_numpy(table.samples).to(device)
        self._targets = torch.from_numpy(structured_to_unstructured(table.targets)).to(device)
        noises = table.recordings[NOISE]
        self._noise_rows = (noises[0].span.start, noises[-1].span.end)  # the last shelf of the table
        self._spectrogram = Spectrogram().to(device)
        self._filters = torch.stack([mel_filters(warp).T for warp in _WARPS]).to(device)
        self._fade = (torch.arange(FRAME_SAMPLES, device=device) / _CROSSFADE_SAMPLES).clamp(max=1)

    def __call__(self, rows: Tensor, untouched: Tensor) -> Heard:
        # Where two rows were not neighbours, the first one's true continuation fades out under the second.
        continuation = torch.cat([rows[:, :1], rows[:, :-1] + 1], dim=1)
        speech = torch.lerp(self._sound(continuation), self._sound(rows), self._fade).flatten(1)
        voices = [self._any_run(rows, 0, self._noise_rows[0]) for _ in range(_BABBLE_VOICES)]
        is_silent = (self._targets[rows, 0] == 0).all(1, keepdim=True)
        rough = roughened(
            speech, self._any_run(rows, *self._noise_rows), [voice * ~is_silent for voice in voices]
        )
        is_margin = (rows == PADDING) & sometimes(rows, 0.3) & ~is_silent  # as at the ends of a tight file
        rough = (
            rough * ~is_margin.repeat_interleave(FRAME_SAMPLES, dim=1) / (rough.std(1, keepdim=True) + 1e-9)
        )

        stretch = random.choice(_STRETCHES)
        frames = 2 * round(rows.shape[1] * stretch / 2)
        filters = self._filters[torch.randint(len(_WARPS), (len(rows),), device=rows.device)]
        rough_mel, clean_mel = (
            functional.interpolate(filters @ power, 2 * frames, mode="linear")
            for power in (
                self._spectrogram.power(rough) * _microphones(rough),
                self._spectrogram.power(speech),
            )
        )
        picked = ((torch.arange(frames, device=rows.device) + 0.5) * (rows.shape[1] / frames)).long()
        targets = dict(zip(TARGET.names or (), self._targets[rows[:, picked]].unbind(2), strict=True))
        targets["stress"] = torch.where(untouched[:, None], targets["stress"], UNKNOWN)
        for aspect in SENTENCE_ASPECTS:  # another tempo would have been rated differently
            targets[aspect] = torch.where(
                untouched[:, None] & (0.85 < stretch < 1.2), targets[aspect], UNKNOWN
            )
        return Heard(_with_masked_bands(levelled_log(rough_mel)), levelled_log(clean_mel), targets)

    def _sound(self, rows: Tensor) -> Tensor:
        return self._samples[rows].float() / FULL_SCALE

    def _any_run(self, like: Tensor, first_row: int, end_row: int) -> Tensor:
        starts = torch.randint(first_row, end_row - like.shape[1], (len(like), 1), device=like.device)
        return self._sound(starts + torch.arange(like.shape[1], device=like.device)).flatten(1)


def _microphones(like: Tensor) -> Tensor:
    """A power gain for each row and bin: an uneven response, and now and then a narrow band."""
    hertz = torch.linspace(0, SAMPLE_RATE / 2, BINS, device=like.device)
    ripples = [
        uniform(like, -4, 4) * torch.cos(order * torch.pi * (hertz / hertz[-1]).sqrt())
        for order in range(1, 6)
    ]
    gain = 10 ** (torch.stack(ripples).sum(0) * sometimes(like, 0.7) / 10)
    low_pass = 1 / (1 + (hertz / uniform(like, 3400, 7500)) ** 40 * sometimes(like, 0.15))
    high_pass = 1 / (1 + (uniform(like, 80, 350) / (hertz + 10)) ** 6 * sometimes(like, 0.2))
    response: Tensor = (gain * low_pass * high_pass)[:, :, None]
    return response


def _with_masked_bands(mel: Tensor) -> Tensor:
    distance = (torch.arange(BANDS, device=mel.device) - uniform(mel, 0, BANDS)).abs()
    masked = (distance < uniform(mel, 0, 5)) & sometimes(mel, 0.4)
    return torch.where(masked[:, None], mel.mean(1, keepdim=True), mel)
