"""Seeing and hearing a take beside the model's: pitch, vowels, spectrum and slow speech."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Curve: TypeAlias = NDArray[np.float64]  # NaN where there is nothing to draw
