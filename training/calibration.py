"""The small parts of a language's description: native norms, and the networks that live in JSON."""

import json
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from training.files import written_whole

Floats = NDArray[np.float32]
_LONGEST_DURATION_FRAMES = 25
_PRIOR_SOUNDS = 20  # a rare unit's figures lean on those of all units, as if it had this many more
_SMALLEST_DEVIATION = 0.5
_TEMPOS = (0.85, 1.0, 1.25, 1.6)  # readers of lessons are slower than readers of corpora


def native_norms(
    units: NDArray[np.intp],
    log_posteriors: Floats,
    durations: NDArray[np.intp],
    unit_count: int,
    duration_weight: float,
) -> dict[str, Any]:
    """Each unit's mean and deviation of the log posterior, and its histogram of durations."""

    def histogram(frames: NDArray[np.intp]) -> NDArray[np.float64]:
        stretched = np.rint(np.outer(_TEMPOS, frames)).astype(int).clip(1, _LONGEST_DURATION_FRAMES)
        counts = np.bincount(stretched.ravel() - 1, minlength=_LONGEST_DURATION_FRAMES) / len(_TEMPOS)
        return np.convolve(np.pad(counts, 1, "edge"), [0.25, 0.5, 0.25], "valid")

    means, deviations, shares = [], [], []
    for unit in range(unit_count):
        own = log_posteriors[units == unit]
        weight = len(own) + _PRIOR_SOUNDS
        means.append((own.sum() + _PRIOR_SOUNDS * log_posteriors.mean()) / weight)
        variance = (((own - means[-1]) ** 2).sum() + _PRIOR_SOUNDS * log_posteriors.var()) / weight
        deviations.append(max(np.sqrt(variance), _SMALLEST_DEVIATION))
        counts = (
            histogram(durations[units == unit]) + _PRIOR_SOUNDS * histogram(durations) / len(durations) + 0.05
        )
        shares.append(counts / counts.sum())
    return {
        "means": _rounded(means),
        "deviations": _rounded(deviations),
        "duration_shares": _rounded(shares, 6),
        "duration_weight": duration_weight,
    }


def fit_relevance(related: Sequence[Floats], unrelated: Sequence[Floats], bias: float) -> list[Any]:
    """Layers for `Dense`. The bias is the log of how much worse a false refusal is than a false score."""
    features = np.array([*related, *unrelated])
    is_related = np.arange(len(features)) < len(related)
    means, deviations = features.mean(axis=0), features.std(axis=0) + 1e-3
    with warnings.catch_warnings(action="ignore"):  # it need not converge to the last digit
        network = MLPClassifier(
            (48,), alpha=0.05, batch_size=512, learning_rate_init=0.003, max_iter=60, random_state=0
        )
        network.fit((features - means) / deviations, is_related)
    network.coefs_[0] /= deviations[:, None]
    network.intercepts_[0] -= means @ network.coefs_[0]
    network.intercepts_[-1] += bias
    return [_rounded(np.vstack(layer)) for layer in zip(network.coefs_, network.intercepts_, strict=True)]


def fit_prominence(words: Sequence[tuple[Floats, int]], columns: Sequence[int]) -> list[Any]:
    """One layer for `Dense`, on these feature columns, from words' syllables and the stressed one of each."""
    leads = np.concatenate(
        [np.delete(features[stressed] - features, stressed, 0) for features, stressed in words]
    )
    fitted = LogisticRegression(fit_intercept=False).fit(
        np.vstack([leads, -leads])[:, columns], np.arange(2 * len(leads)) < len(leads)
    )
    weights = np.zeros((leads.shape[1] + 1, 1))
    weights[list(columns), 0] = fitted.coef_[0]
    return [_rounded(weights)]


def write_description(path: Path, description: dict[str, Any]) -> None:
    """One line a part, so that the history shows which of them changed."""
    lines = (
        f"  {json.dumps(name)}: {json.dumps(part, ensure_ascii=False)}" for name, part in description.items()
    )
    with written_whole(path) as draft:
        draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _rounded(values: Any, digits: int = 4) -> Any:
    return np.round(np.array(values, float), digits).tolist()
