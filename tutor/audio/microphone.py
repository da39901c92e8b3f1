"""Recording: the microphone's sound, block by block, at the engine's rate."""

import time
from queue import SimpleQueue
from typing import Any

import numpy as np
import soxr

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.devices import DeviceError, Devices

_LOST_AFTER_SECONDS = 4.0  # a Bluetooth headset may take three to start


class Microphone:
    """Call `read` often between `start` and `stop`, all on one thread."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._blocks: SimpleQueue[Samples] = SimpleQueue()
        self._stream: Any = None
        self._resampler: Any = None
        self._last_heard = 0.0

    def start(self, device: str | None) -> None:
        self._blocks = SimpleQueue()
        self._stream = self._devices.start("input", device, self._queue_block)
        # A streaming resampler never revises what it has given, so the engine can work ahead on it.
        self._resampler = soxr.ResampleStream(self._stream.samplerate, SAMPLE_RATE, 1)
        self._last_heard = time.monotonic()

    def read(self) -> Samples:
        """The sound since the last call. Raises `DeviceError` once the device has gone."""
        if not self._blocks.empty():
            self._last_heard = time.monotonic()
        elif not self._stream.active or time.monotonic() - self._last_heard > _LOST_AFTER_SECONDS:
            raise DeviceError("lost", "input")
        return self._drain(last=False)

    def stop(self) -> Samples:
        """Close the device and give the sound not yet read."""
        self._devices.close(self._stream)
        rest = self._drain(last=True)
        self._stream = self._resampler = None  # soxr complains of any that is alive at exit
        return rest

    def _queue_block(self, block: Samples, *_details: object) -> None:
        # Runs on PortAudio's thread, which reuses the block's memory.
        self._blocks.put(block[:, 0].copy())

    def _drain(self, *, last: bool) -> Samples:
        blocks = [self._blocks.get() for _ in range(self._blocks.qsize())]
        joined = np.concatenate([np.zeros(0, np.float32), *blocks])
        resampled: Samples = self._resampler.resample_chunk(joined, last=last)
        return resampled
