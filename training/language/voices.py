"""One recording as another reader might have made it somewhere else."""

import numpy as np
from numpy.random import Generator

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.resample import resample

_SPEEDS = (0.8, 1.18)  # played slower, a woman's voice has a man's pitch and formants
_ECHO_SECONDS = 0.5
_ROOM_CHANCE, _NOISE_CHANCE = 0.4, 0.6
_RESPONSE_POINTS = 7


def as_another_reader(samples: Samples, random: Generator) -> Samples:
    """At another speed and through an uneven microphone; now and then in a room, or in noise."""
    speech = resample(samples, round(SAMPLE_RATE * random.uniform(*_SPEEDS), -2), SAMPLE_RATE)
    size = 1 << (len(speech) + round(_ECHO_SECONDS * SAMPLE_RATE)).bit_length()
    spectrum = np.fft.rfft(speech, size) * _uneven_gains(size, 4, random)
    if random.random() < _ROOM_CHANCE:
        spectrum *= np.fft.rfft(_room_response(random), size)
    sound = np.fft.irfft(spectrum)[: len(speech)]
    if random.random() < _NOISE_CHANCE:
        white = np.fft.rfft(random.standard_normal(size))
        noise = np.fft.irfft(white * _uneven_gains(size, 10, random))[: len(speech)]
        sound += noise * sound.std() / noise.std() * 10 ** (-random.uniform(14, 40) / 20)
    return np.asarray(sound / max(np.abs(sound).max(), 1), np.float32)


def _uneven_gains(size: int, deviation_db: float, random: Generator) -> Samples:
    """For each bin of a transform, with the ripples closer together at low frequencies."""
    places = np.sqrt(np.linspace(0, 1, size // 2 + 1)) * (_RESPONSE_POINTS - 1)
    gains = 10 ** (random.normal(0, deviation_db, _RESPONSE_POINTS) / 20)
    return np.asarray(np.interp(places, np.arange(_RESPONSE_POINTS), gains), np.float32)


def _room_response(random: Generator) -> Samples:
    seconds = np.arange(0, _ECHO_SECONDS, 1 / SAMPLE_RATE)
    tail = random.standard_normal(len(seconds)) * 10 ** (-3 * seconds / random.uniform(0.12, _ECHO_SECONDS))
    response = (tail / np.linalg.norm(tail) * 10 ** (random.uniform(-16, -2) / 20)).astype(np.float32)
    response[0] = 1
    return response
