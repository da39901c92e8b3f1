"""Samples in and out: files, the microphone and playback."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]  # mono, full scale at ±1

SAMPLE_RATE = 16_000  # Hz; what the engine hears
MAX_TAKE_SECONDS = 600
