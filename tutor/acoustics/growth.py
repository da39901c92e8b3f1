"""A take that is heard while it grows: what was worked out for its beginning need not be done again."""

import numpy as np
from numpy.typing import NDArray


def unchanged_rows(before: NDArray[np.float32], now: NDArray[np.float32]) -> int:
    """How many rows the two have in common, from the first."""
    shared = min(len(before), len(now))
    if not shared or not np.array_equal(before[0], now[0]):
        return 0
    changed = (before[:shared] != now[:shared]).any(axis=1)
    return int(changed.argmax()) if changed.any() else shared
