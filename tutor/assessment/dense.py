"""A network small enough to live in a model's JSON description."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Dense:
    """Linear layers with rectifiers between them, and one output. A layer's last row is its bias."""

    layers: list[NDArray[np.float32]]

    @classmethod
    def from_json(cls, layers: list[list[list[float]]]) -> "Dense":
        return cls([np.array(layer, np.float32) for layer in layers])

    def __call__(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        for layer in self.layers[:-1]:
            features = np.maximum(features @ layer[:-1] + layer[-1], 0)
        output: NDArray[np.float32] = features @ self.layers[-1][:-1, 0] + self.layers[-1][-1, 0]
        return output
