"""A wide-band spectrogram, which shows formants rather than harmonics."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.audio import SAMPLE_RATE, Samples

DYNAMIC_RANGE_DB = 55.0
_WINDOW_SAMPLES = 128  # 8 ms
_FFT_SAMPLES = 256
_MIN_HOP_SAMPLES = 32
_PRE_EMPHASIS = 0.95  # lifts the weak upper formants by about 6 dB an octave


@dataclass(frozen=True, slots=True)
class Spectrogram:
    levels_db: NDArray[np.float32]  # [time, frequency], from -DYNAMIC_RANGE_DB to 0 at the loudest point
    seconds: float  # the columns evenly cover 0 to this
    max_hz: float = SAMPLE_RATE / 2  # and the rows 0 to this


def spectrogram(samples: Samples, max_columns: int = 16_000) -> Spectrogram:
    """A long take gets a coarser time step; pass a slice of it to see detail."""
    hop = max(_MIN_HOP_SAMPLES, -(-len(samples) // max_columns))
    padded = np.pad(samples, (_WINDOW_SAMPLES // 2 + 1, _WINDOW_SAMPLES // 2 + hop))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW_SAMPLES + 1)[hop // 2 :: hop]
    frames = frames[: max(len(samples) // hop, 1)]
    emphasised = (frames[:, 1:] - _PRE_EMPHASIS * frames[:, :-1]) * np.hanning(_WINDOW_SAMPLES)
    magnitude = np.abs(np.fft.rfft(emphasised, _FFT_SAMPLES))
    relative = magnitude / max(magnitude.max(), 1e-9)
    levels_db = 20 * np.log10(np.maximum(relative, 10 ** (-DYNAMIC_RANGE_DB / 20)))
    return Spectrogram(levels_db.astype(np.float32), len(samples) / SAMPLE_RATE)
