"""Playing samples through a speaker without waiting for them to end."""

import time
from typing import Any

import numpy as np
import soxr

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.devices import Devices

_FADE_SAMPLES = 64  # a piece cut from a take would click at both ends
_FEED_SAMPLES = 1600


class Speaker:
    """Poll `finished` after `play`, and call `stop` to free the device."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._stream: Any = None
        self._feed: _Feed | None = None
        self._started = 0.0
        self._seconds = 0.0

    def play(self, samples: Samples, device: str | None) -> None:
        self.stop()
        self._stream = self._devices.start("output", device, self._fill_block)
        self._feed = _Feed(_faded(samples), self._stream.samplerate)
        self._started = time.monotonic() + self._stream.latency
        self._seconds = len(samples) / SAMPLE_RATE

    @property
    def position(self) -> float:
        """Seconds heard so far."""
        return max(0.0, time.monotonic() - self._started)

    @property
    def finished(self) -> bool:
        if self._feed is None or not self._stream.active:
            return True
        # Some devices start late, so the clock alone would cut off the end.
        return self.position > self._seconds and self._feed.silent_seconds > self._stream.latency

    def stop(self) -> None:
        if self._stream is not None:
            self._devices.close(self._stream)
        self._stream = self._feed = None

    def _fill_block(self, block: Samples, *_details: object) -> None:
        # Runs on PortAudio's thread, possibly before `play` has made the feed.
        block.fill(0)
        if feed := self._feed:
            piece = feed.take(len(block))
            block[: len(piece), 0] = piece


class _Feed:
    """Resamples as it goes, so that a five-minute take starts as soon as a word does."""

    def __init__(self, samples: Samples, rate: float) -> None:
        self._waiting = samples
        self._ready = samples[:0]
        self._rate = rate
        self._resampler = soxr.ResampleStream(SAMPLE_RATE, rate, 1)
        self.silent_seconds = 0.0  # asked for since the samples ran out

    def take(self, count: int) -> Samples:
        while len(self._ready) < count and len(self._waiting):
            piece, self._waiting = self._waiting[:_FEED_SAMPLES], self._waiting[_FEED_SAMPLES:]
            resampled = self._resampler.resample_chunk(piece, last=not len(self._waiting))
            self._ready = np.concatenate([self._ready, resampled])
        taken, self._ready = self._ready[:count], self._ready[count:]
        self.silent_seconds += (count - len(taken)) / self._rate
        return taken


def _faded(samples: Samples) -> Samples:
    faded = samples.astype(np.float32)
    ramp = np.linspace(0, 1, min(_FADE_SAMPLES, len(faded) // 2), dtype=np.float32)
    faded[: len(ramp)] *= ramp
    faded[len(faded) - len(ramp) :] *= ramp[::-1]
    return faded
