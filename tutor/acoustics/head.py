"""A language's head: from the encoder's states to what each frame sounds like."""

from dataclasses import dataclass, replace

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tutor.acoustics.chunks import loud_power
from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.listener import Take

_SILENCE_ODDS_WHEN_LOUD = 0.004
_LOUD_RANGE = 10**-1.8  # of power, under the vowels


@dataclass(frozen=True)
class Frames:
    """A head must give `posteriors`; its other outputs are optional."""

    posteriors: NDArray[np.float32]  # frames by units, allowing for an accent
    meant: NDArray[np.float32]  # the same, for what a learner tried to say; the aligner goes by these
    native: NDArray[np.float32]  # the same, by an ear that has heard natives alone
    stress: NDArray[np.float32]  # log odds that the frame's vowel has its word's main stress
    ratings: NDArray[np.float32]  # cues for the language's scorer

    def given_speech(self, take: Take) -> "Frames":
        """The head takes unclear speech for background, but loud voicing in a reading is no silence."""
        powers = take.band_powers.sum(axis=1)
        vowels, background = loud_power(powers), np.quantile(powers[powers > 0], 0.1)
        loud = (take.pitch_hz > 0) & (powers > max(vowels * _LOUD_RANGE, np.sqrt(vowels * background)))

        def revised(posteriors: NDArray[np.float32]) -> NDArray[np.float32]:
            weighted = posteriors.copy()
            weighted[loud, SILENCE] *= _SILENCE_ODDS_WHEN_LOUD
            weighted /= weighted.sum(axis=1, keepdims=True)
            return weighted

        return replace(
            self, posteriors=revised(self.posteriors), meant=revised(self.meant), native=revised(self.native)
        )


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
