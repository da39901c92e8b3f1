"""A language's head: from the encoder's states to what each frame sounds like."""

from dataclasses import dataclass

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.listener import Take


@dataclass(frozen=True)
class Frames:
    """A head must give `posteriors`; its other outputs are optional."""

    posteriors: NDArray[np.float32]  # frames by units, allowing for an accent
    meant: NDArray[np.float32]  # the same, for what a learner tried to say; the aligner goes by these
    native: NDArray[np.float32]  # the same, by an ear that has heard natives alone
    stress: NDArray[np.float32]  # log odds that the frame's vowel has its word's main stress
    ratings: NDArray[np.float32]  # cues for the language's scorer


@dataclass(frozen=True)
class Head:
    session: onnxruntime.InferenceSession
    inventory: Inventory

    def frames(self, take: Take) -> Frames:
        names = [output.name for output in self.session.get_outputs()]
        outputs: dict[str, NDArray[np.float32]] = dict(
            zip(names, self.session.run(None, {"states": take.states}), strict=True)
        )
        posteriors = outputs["posteriors"]
        meant, native = outputs.get("meant", posteriors), outputs.get("native", posteriors)
        for ear in (posteriors, meant, native):
            ear[~take.encoded] = np.arange(ear.shape[1]) == SILENCE
        nothing = np.zeros((len(posteriors), 1), np.float32)
        return Frames(
            posteriors, meant, native, outputs.get("stress", nothing[:, 0]), outputs.get("ratings", nothing)
        )
