"""Rooms, noise and classmates, laid over a batch of clean speech."""

from random import Random

import numpy as np
import torch
from torch import Tensor, fft

from training.speech.shelf import FULL_SCALE, Shelf
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import SAMPLE_RATE, Samples

_ECHO_SAMPLES = 10_000
_BABBLE_VOICES = 6


def uniform(like: Tensor, low: float, high: float) -> Tensor:
    """One value for each row of a batch."""
    return low + (high - low) * torch.rand(len(like), 1, device=like.device)


def sometimes(like: Tensor, chance: float) -> Tensor:
    return uniform(like, 0, 1) < chance


def _level(sound: Tensor) -> Tensor:
    return sound.std(1, keepdim=True) + 1e-6


def in_a_room(speech: Tensor) -> Tensor:
    seconds = torch.arange(_ECHO_SAMPLES, device=speech.device) / SAMPLE_RATE
    tail = torch.randn(len(speech), _ECHO_SAMPLES, device=speech.device)
    tail = tail * 10 ** (-3 * seconds / uniform(speech, 0.12, 0.75))  # down 60 dB after that many seconds
    response = tail / tail.norm(dim=1, keepdim=True) * 10 ** (uniform(speech, -14, 2) / 20)
    response[:, 0] = 1
    size = 1 << (speech.shape[1] + _ECHO_SAMPLES).bit_length()
    echoing: Tensor = fft.irfft(fft.rfft(speech, size) * fft.rfft(response, size))[:, : speech.shape[1]]
    return echoing


def hiss(like: Tensor) -> Tensor:
    """White to brown noise, some of it with mains hum."""
    size = 1 << like.shape[1].bit_length()
    spectrum = fft.rfft(torch.randn(len(like), size, device=like.device))
    slope = uniform(like, -0.5, 1).clamp(min=0)
    noise = fft.irfft(spectrum * torch.linspace(0.01, 1, size // 2 + 1, device=like.device) ** -slope)[
        :, : like.shape[1]
    ]
    phases = (
        torch.arange(like.shape[1], device=like.device)
        * (2 * torch.pi / SAMPLE_RATE)
        * uniform(like, 48, 122)
    )
    hum = torch.sin(phases) * sometimes(like, 0.1) * 10 ** uniform(like, -0.5, 2.5)
    mixed: Tensor = noise / _level(noise) + hum
    return mixed


def roughened(speech: Tensor, surroundings: Tensor, voices: list[Tensor]) -> Tensor:
    """Each row in its own conditions. The other sounds have the shape of the speech."""
    speech = torch.where(sometimes(speech, 0.3), in_a_room(speech), speech)
    babble = sum(
        (voice / _level(voice) * sometimes(speech, 0.75) for voice in voices), torch.zeros_like(speech)
    )
    mixed = speech
    for sound, chance, lowest_snr_db, highest_snr_db in (
        (hiss(speech), 0.5, 8, 40),
        (surroundings, 0.15, 8, 30),
        (babble, 0.25, 10, 28),
    ):
        gain = _level(speech) / _level(sound) * 10 ** (-uniform(speech, lowest_snr_db, highest_snr_db) / 20)
        mixed = mixed + sound * gain * sometimes(speech, chance)
    ceiling = mixed.abs().amax(1, keepdim=True) * torch.where(
        sometimes(speech, 0.05), uniform(speech, 0.2, 0.7), 1
    )
    return mixed.clamp(-ceiling, ceiling)


def in_rough_conditions(samples: Samples, noises: Shelf, voices: Shelf, random: Random) -> Samples:
    """Always changed in some way. The shelves give the surroundings and the classmates."""

    def any_run(shelf: Shelf) -> Tensor:
        count = len(samples) // FRAME_SAMPLES + 1
        start = random.randrange(max(len(shelf.frames) - count, 1))
        run = np.resize(shelf.frames[start : start + count], len(samples))
        return torch.from_numpy(run.astype(np.float32))[None] / FULL_SCALE

    speech = torch.from_numpy(samples)[None]
    while True:
        rough = roughened(speech, any_run(noises), [any_run(voices) for _ in range(_BABBLE_VOICES)])
        if not torch.equal(rough, speech):
            return rough[0].numpy()
