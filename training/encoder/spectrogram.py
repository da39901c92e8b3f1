"""Whisper's log-mel features, levelled. They are exported inside the encoder, so they exist only here."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.audio import SAMPLE_RATE

BANDS = 80
_WINDOW, _HOP = 400, 160
BINS = _WINDOW // 2 + 1
_LEVEL_FRAMES = 10  # the loudest tenth of a second sets the level
_FLOOR = 1e-7  # of that level, so that a quiet take's rounding noise stays unseen


def mel_filters(warp: float = 1.0) -> Tensor:
    """Bins by bands on Slaney's scale. A warp above 1 makes the speaker's vocal tract seem shorter."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    corners = np.interp(corners, [0, 5000 * warp, SAMPLE_RATE / 2], [0, 5000, SAMPLE_RATE / 2])
    hertz = np.linspace(0, SAMPLE_RATE / 2, BINS)
    triangles = [
        np.interp(hertz, corners[i : i + 3], [0, 2 / (corners[i + 2] - corners[i]), 0]) for i in range(BANDS)
    ]
    return torch.tensor(np.array(triangles).T, dtype=torch.float32)


class Spectrogram(nn.Module):
    fourier: Tensor
    filters: Tensor

    def __init__(self) -> None:
        super().__init__()
        phases = 2 * torch.pi * torch.outer(torch.arange(BINS), torch.arange(_WINDOW)).double() / _WINDOW
        fourier = torch.cat([phases.cos(), phases.sin()]).float() * torch.hann_window(_WINDOW)
        self.register_buffer("fourier", fourier[:, None], persistent=False)
        self.register_buffer("filters", mel_filters().T[:, :, None].contiguous(), persistent=False)

    def power(self, samples: Tensor) -> Tensor:
        """Batch by bins by steps of 10 ms; every second step is centred on a frame."""
        parts = functional.conv1d(functional.pad(samples[:, None], (40, 200)), self.fourier, stride=_HOP)
        squares = parts * parts
        return squares[:, :BINS] + squares[:, BINS:]

    def forward(self, samples: Tensor) -> Tensor:
        # A convolution and not a matrix product, which the export would round to eight bits.
        return levelled_log(functional.conv1d(self.power(samples), self.filters))


def levelled_log(mel_power: Tensor) -> Tensor:
    """From batch by bands by steps to batch by steps by bands, in the range that Whisper knows."""
    totals = functional.avg_pool1d(mel_power.sum(1, keepdim=True), _LEVEL_FRAMES, stride=1)
    level = totals.amax(2, keepdim=True) + 1e-12
    return ((torch.log10(mel_power / level + _FLOOR) + 5) / 4).transpose(1, 2)
