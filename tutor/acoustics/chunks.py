"""Cutting a take at its silences into the pieces that the encoder hears."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.alignment import Span
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import Samples

MARGIN_FRAMES = 10  # kept around the sound, for weak fricatives at its edges
# The least and most frames. The first chunk holds a whole sentence; later ones leave less to do at Stop.
_FIRST_CHUNK, _LATER_CHUNKS = (250, 600), (175, 375)
_CUT_SMOOTHING_FRAMES = 15
_SOUND_RANGE = 10**-2.8  # of power: what lies 28 dB under the loud frames is not speech
_SURE_RANGE = 10**-1.7  # and what lies within 17 dB of them is heard, however noisy the room
_ABOVE_ROOM = 4  # times the power of the quietest tenth
_SILENT_POWER = 1e-10


def frame_powers(samples: Samples) -> NDArray[np.float32]:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    powers: NDArray[np.float32] = frames.var(axis=1)
    return powers


def loud_power(powers: NDArray[np.float32]) -> float:
    """The level of the vowels. Unlike a percentile of all frames, it ignores how long the reader waited."""
    peak = np.sort(powers)[-6:][0]  # a click is shorter than this
    return float(np.quantile(powers[powers >= peak / 100], 0.75))


def cut(powers: NDArray[np.float32]) -> Iterator[Span]:
    """Stretches that cover the take. Each but the last stays the same however the take goes on."""
    start, (shortest, longest) = 0, _FIRST_CHUNK
    while len(powers) - start > longest + shortest // 2:
        window = np.sqrt(powers[start + shortest : start + longest])
        smooth = np.convolve(window, np.hanning(_CUT_SMOOTHING_FRAMES), "valid")
        end = start + shortest + int(smooth.argmin()) + _CUT_SMOOTHING_FRAMES // 2
        yield Span(start, end)
        start, (shortest, longest) = end, _LATER_CHUNKS
    if start < len(powers):
        yield Span(start, len(powers))


def sounding(powers: NDArray[np.float32], stretch: Span) -> Span | None:
    """The stretch from its first sound to its last, with margins that may reach outside it."""
    own = powers[stretch.start : stretch.end]
    vowels, room = loud_power(own), np.sort(own)[len(own) // 10]
    least = np.clip(room * _ABOVE_ROOM, vowels * _SOUND_RANGE, vowels * _SURE_RANGE)
    is_sound = own > max(least, _SILENT_POWER)
    frames = np.flatnonzero(is_sound[:-2] & is_sound[1:-1] & is_sound[2:])  # a click is shorter
    if not len(frames):
        return None
    first, last = stretch.start + int(frames[0]), stretch.start + int(frames[-1]) + 2
    return Span(first - MARGIN_FRAMES, last + 1 + MARGIN_FRAMES)


def excerpt(samples: Samples, span: Span) -> Samples:
    """The span's samples, with silence where it reaches outside the take."""
    start, end = span.start * FRAME_SAMPLES, span.end * FRAME_SAMPLES
    piece = np.zeros(end - start, np.float32)
    inside = samples[max(start, 0) : end]
    piece[max(-start, 0) :][: len(inside)] = inside
    return piece
