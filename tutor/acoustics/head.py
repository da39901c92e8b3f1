"""A language's head: from the encoder's states to what each frame sounds like."""

from dataclasses import dataclass

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tutor.acoustics.growth import unchanged_rows
from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.listener import Take

_BLOCK_FRAMES = 250


@dataclass(frozen=True)
class Frames:
    """A head must give `posteriors`; its other outputs are optional."""

    posteriors: NDArray[np.float32]  # frames by units, allowing for an accent
    meant: NDArray[np.float32]  # the same, for what a learner tried to say; the aligner goes by these
    native: NDArray[np.float32]  # the same, by an ear that has heard natives alone
    stress: NDArray[np.float32]  # log odds that the frame's vowel has its word's main stress
    ratings: NDArray[np.float32]  # cues for the language's scorer


class Head:
    """It judges each frame by itself, and keeps its work on the latest take in case that grows."""

    def __init__(self, session: onnxruntime.InferenceSession, inventory: Inventory) -> None:
        self.session, self.inventory = session, inventory
        self._names = [output.name for output in session.get_outputs()]
        self._states: NDArray[np.float32] = np.zeros((0, 0), np.float32)
        self._blocks: list[list[NDArray[np.float32]]] = []

    def frames(self, take: Take) -> Frames:
        del self._blocks[unchanged_rows(self._states, take.states) // _BLOCK_FRAMES :]
        self._states = take.states
        for start in range(len(self._blocks) * _BLOCK_FRAMES, len(take.states), _BLOCK_FRAMES):
            self._blocks.append(
                self.session.run(None, {"states": take.states[start : start + _BLOCK_FRAMES]})
            )
        outputs: dict[str, NDArray[np.float32]] = dict(
            zip(self._names, map(np.concatenate, zip(*self._blocks, strict=True)), strict=True)
        )
        posteriors = outputs["posteriors"]
        meant, native = outputs.get("meant", posteriors), outputs.get("native", posteriors)
        for ear in (posteriors, meant, native):
            ear[~take.encoded] = np.arange(ear.shape[1]) == SILENCE
        nothing = np.zeros((len(posteriors), 1), np.float32)
        return Frames(
            posteriors, meant, native, outputs.get("stress", nothing[:, 0]), outputs.get("ratings", nothing)
        )
