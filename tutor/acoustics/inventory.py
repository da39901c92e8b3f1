"""The classes that an acoustic head tells apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

FRAME_SAMPLES = 320
FRAME_SECONDS = 0.02
SILENCE = 0  # its index in every inventory


@dataclass(frozen=True)
class Inventory:
    vowels: tuple[str, ...]
    consonants: tuple[str, ...]

    @cached_property
    def units(self) -> tuple[str, ...]:
        """In the order of the head's outputs."""
        return ("", *self.vowels, *self.consonants)

    @cached_property
    def index(self) -> dict[str, int]:
        return {unit: index for index, unit in enumerate(self.units)}

    @cached_property
    def is_vowel(self) -> NDArray[np.bool_]:
        return np.array([unit in self.vowels for unit in self.units])

    def indices(self, units: Iterable[str]) -> list[int]:
        return [self.index[unit] for unit in units]
