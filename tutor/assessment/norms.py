"""The scores of Sazhok et al.: each sound against how natives say it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.assessment.evidence import Evidence


class NormScores(NamedTuple):
    """For each sound, 0 to 100."""

    acoustic: NDArray[np.float32]
    duration: NDArray[np.float32]
    weighted: NDArray[np.float32]


@dataclass(frozen=True)
class NativeNorms:
    means: NDArray[np.float32]  # of each unit's log posterior
    deviations: NDArray[np.float32]
    duration_shares: NDArray[np.float32]  # units by frames, from one; the last column takes all longer
    duration_weight: float

    @classmethod
    def from_json(cls, description: dict[str, Any]) -> "NativeNorms":
        tables = (
            np.array(description[name], np.float32) for name in ("means", "deviations", "duration_shares")
        )
        return cls(next(tables), next(tables), next(tables), description["duration_weight"])

    def score(self, evidence: Evidence) -> NormScores:
        units = evidence.expected
        shortfall = np.minimum(evidence.log_posterior - self.means[units], 0)
        acoustic = 100 * np.exp(-(shortfall**2) / (2 * self.deviations[units] ** 2))  # their equation 3
        histograms = self.duration_shares[units]
        shares = histograms[np.arange(len(units)), np.minimum(evidence.durations, histograms.shape[1]) - 1]
        # Their log probability, put through the same kind of curve: full marks from its native mean up.
        usual = (histograms * np.log(histograms)).sum(axis=1)
        duration = 100 * np.exp(np.minimum(np.log(shares) - usual, 0))
        return NormScores(acoustic, duration, acoustic + self.duration_weight * (duration - acoustic))
