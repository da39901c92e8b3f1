"""Telling speech from silence in a take as it is recorded."""

import numpy as np

from tutor.audio import SAMPLE_RATE, Samples

_FRAME_SAMPLES = SAMPLE_RATE // 50
_ABOVE_NOISE_DB = 10
_BELOW_PEAK_DB = 30
_DIGITAL_SILENCE_DB = -80


class SilenceMeter:
    def __init__(self) -> None:
        self._levels_db = np.zeros(0)

    def measure(self, take: Samples) -> tuple[float, float]:
        """For a growing take: the seconds of speech in it, and the time at which the latest speech ended."""
        fresh = take[len(self._levels_db) * _FRAME_SAMPLES : len(take) - len(take) % _FRAME_SAMPLES]
        power = fresh.reshape(-1, _FRAME_SAMPLES).var(axis=1) + 10 ** (_DIGITAL_SILENCE_DB / 10)
        levels = self._levels_db = np.concatenate([self._levels_db, 10 * np.log10(power)])
        if not len(levels):
            return 0.0, 0.0
        noise, peak = np.percentile(levels, (15, 99))
        speech = np.flatnonzero(levels > max(noise + _ABOVE_NOISE_DB, peak - _BELOW_PEAK_DB))
        frame_seconds = _FRAME_SAMPLES / SAMPLE_RATE
        return len(speech) * frame_seconds, float(speech.max(initial=-1) + 1) * frame_seconds
