"""Changing the sample rate."""

import soxr

from tutor.audio import Samples


def resample(samples: Samples, from_rate: float, to_rate: float) -> Samples:
    """The same sound at another rate, in Hz. It is the same array where the rates are equal."""
    if from_rate == to_rate:
        return samples
    resampled: Samples = soxr.resample(samples, from_rate, to_rate)
    return resampled
