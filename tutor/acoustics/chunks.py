"""Cutting a take at its silences into the pieces that the encoder hears."""

from collections.abc import Iterator
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.alignment import Span
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import Samples

MARGIN_FRAMES = 10  # kept around the sound, for weak fricatives at its edges
# The least and most frames. The first chunk holds a whole sentence; later ones leave less to do at Stop.
_FIRST_CHUNK, _LATER_CHUNKS = (250, 600), (175, 375)
_PASSAGE_FRAMES = 1000  # no sentence is so long; from here on, the first clear pause ends a chunk
_PAUSE_RANGE = 10**-2.5  # of power, under the loud frames
_SPEECH_RANGE, _SPEECH_FRAMES = 10**-1.0, 10  # a breath after the pause is fainter than this, or shorter
_CUT_WINDOW = np.hanning(15) / np.hanning(15).sum()
_SOUND_RANGE = 10**-2.8  # of power: what lies 28 dB under the loud frames is not speech
_SURE_RANGE = 10**-1.7  # and what lies within 17 dB of them is heard, however noisy the room
_ABOVE_ROOM = 4  # times the power of the quietest tenth
_SILENT_POWER = 1e-10
_CACHED_FRAMES = 200  # so many fit the processor's cache


def frame_powers(samples: Samples) -> NDArray[np.float32]:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    powers = np.empty(len(frames), np.float32)
    for start in range(0, len(frames), _CACHED_FRAMES):
        block = frames[start : start + _CACHED_FRAMES]
        centred = block - np.einsum("fs->f", block)[:, None] / FRAME_SAMPLES
        powers[start : start + len(block)] = np.einsum("fs,fs->f", centred, centred) / FRAME_SAMPLES
    return powers


def loud_power(powers: NDArray[np.float32]) -> float:
    """The level of the vowels. Unlike a percentile of all frames, it ignores how long the reader waited."""
    ordered = np.sort(powers)
    peak = ordered[-6:][0]  # a click is shorter than this
    faintest, loudest = int(ordered.searchsorted(peak / 100)), len(ordered) - 1
    place = faintest + 0.75 * (loudest - faintest)  # np.quantile would take ten times as long
    below, above = float(ordered[floor(place)]), float(ordered[ceil(place)])
    return below + place % 1 * (above - below)


def cut(powers: NDArray[np.float32]) -> Iterator[Span]:
    """Stretches that cover the take. Each but the last stays the same however the take goes on."""
    start = 0
    while start < len(powers):
        shortest, longest = _LATER_CHUNKS if start else _FIRST_CHUNK
        ahead = powers[start : start + longest + shortest // 2 + 1]
        length = _first_clear_pause(ahead, shortest) if start >= _PASSAGE_FRAMES else None
        if length is None and len(ahead) > longest + shortest // 2:
            length = shortest + int(_smooth_levels(ahead[shortest:longest]).argmin()) + len(_CUT_WINDOW) // 2
        yield Span(start, start := start + (length or len(ahead)))


def _first_clear_pause(powers: NDArray[np.float32], shortest: int) -> int | None:
    """Its quietest frame, once speech has followed it."""
    before, later = np.split(powers, [shortest])
    if len(later) < len(_CUT_WINDOW):
        return None
    vowels, levels = loud_power(before), _smooth_levels(later)
    (quiet,) = np.nonzero(levels**2 < vowels * _PAUSE_RANGE)
    if not len(quiet):
        return None
    first = int(quiet[0]) + len(_CUT_WINDOW) // 2
    (speech,) = np.nonzero(later[first:] > vowels * _SPEECH_RANGE)
    if len(speech) < _SPEECH_FRAMES:
        return None
    return shortest + first + int(levels[quiet[0] :][: max(speech[0], 1)].argmin())


def _smooth_levels(powers: NDArray[np.float32]) -> NDArray[np.float64]:
    return np.convolve(np.sqrt(powers), _CUT_WINDOW, "valid")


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
