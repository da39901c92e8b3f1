"""Pitch, loudness and the spectrum, one value a frame."""

from functools import cache

import numpy as np
import parselmouth
from numpy.typing import NDArray

from tutor.acoustics.inventory import FRAME_SAMPLES, FRAME_SECONDS
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.resample import resample

_PITCH_RATE = 3000  # Hz; the first harmonics are enough, and Praat's time grows with the rate
_PITCH_FLOOR_HZ, _PITCH_CEILING_HZ = 65, 600  # men to children
_PITCH_CANDIDATES = 4
_SILENCE_THRESHOLD = 0.03  # of the peak; Praat's own
BAND_EDGES_HZ = (
    100, 200, 300, 400, 500, 650, 750, 900, 1100, 1250, 1500, 1700, 2000, 2300, 2700, 3150, 3700,
    4400, 5300, 6400, 7700,
)  # fmt: skip
_LOUDNESS_EXPONENT = 0.23  # Zwicker's, from a critical band's power to its loudness
_WINDOW = np.hanning(FRAME_SAMPLES).astype(np.float32)


def pitch_hz(samples: Samples) -> NDArray[np.float32]:
    """0 where unvoiced. Give it whole frames, and a chunk and not a long take: Praat holds the GIL."""
    frames = resample(samples, SAMPLE_RATE, _PITCH_RATE).reshape(len(samples) // FRAME_SAMPLES, -1)
    peaks = np.abs(frames).max(axis=1)
    # Praat would call these frames unvoiced only after searching them, but it passes over digital silence.
    frames[np.convolve(peaks > _SILENCE_THRESHOLD * peaks.max(), np.ones(3), "same") == 0] = 0
    sound = parselmouth.Sound(frames.ravel(), _PITCH_RATE)
    pitch = sound.to_pitch_ac(
        FRAME_SECONDS, _PITCH_FLOOR_HZ, _PITCH_CANDIDATES, pitch_ceiling=_PITCH_CEILING_HZ
    )
    track = np.zeros(len(samples) // FRAME_SAMPLES, np.float32)
    track[int(pitch.x1 / FRAME_SECONDS) :][: pitch.n_frames] = pitch.selected_array["frequency"]
    return track


@cache
def _band_of_bin() -> NDArray[np.float32]:
    bands = np.digitize(np.fft.rfftfreq(FRAME_SAMPLES, 1 / SAMPLE_RATE), BAND_EDGES_HZ) - 1
    return np.equal.outer(bands, np.arange(len(BAND_EDGES_HZ) - 1)).astype(np.float32)


def band_powers(samples: Samples) -> NDArray[np.float32]:
    """Frames by critical bands."""
    spectra = np.fft.rfft(samples.reshape(-1, FRAME_SAMPLES) * _WINDOW)
    return np.asarray((spectra.real**2 + spectra.imag**2) @ _band_of_bin(), np.float32)


def mean_square(summed_band_powers: float) -> float:
    """Of a frame's samples, by Parseval's theorem."""
    return 2 * summed_band_powers / (FRAME_SAMPLES * float(_WINDOW @ _WINDOW))


def loudness(powers: NDArray[np.float32]) -> NDArray[np.float32]:
    """As the ear hears it: each critical band compressed, and then all summed."""
    summed: NDArray[np.float32] = (powers**_LOUDNESS_EXPONENT).sum(axis=1)
    return summed
