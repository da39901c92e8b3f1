"""Agreement with speechocean762's experts on its test half, and the papers' tables that need graded learners.

    python -m benchmarks.experts SPEECHOCEAN762_FOLDER

As in the literature, the tutor is given the corpus's own phones. A refused take counts as zero throughout.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

from training.speech.corpora import speechocean
from training.speech.shelf import Utterance
from training.speech.units import bare
from tutor.assessment.engine import Engine
from tutor.assessment.result import Assessment

_ASPECTS = {"accuracy": "accuracy", "fluency": "fluency", "prosody": "prosodic", "overall": "total"}
_OLDEST_CHILD = 17
_RESAMPLINGS = 1000
_EXPERT_GRADES = {"poor": range(6), "fair": range(6, 8), "good": range(8, 11)}  # of the total, 0 to 10
Rated = tuple[Utterance, Assessment]
Pairs = list[tuple[float, float]]  # the experts' score and ours


@dataclass(frozen=True)
class Speaker:
    is_child: bool
    takes: list[Rated]


def pins(utterance: Utterance) -> dict[str, list[str]]:
    say = defaultdict(list)
    for word in utterance.words:
        # The full stop between phones keeps t and ʃ from reading as tʃ.
        say[word.text].append(".".join("ˈ" * phone.endswith("1") + bare(phone) for phone in word.readings[0]))
    return say


def phone_pairs(utterance: Utterance, result: Assessment) -> Pairs:
    theirs = [rating for word in utterance.words for rating in word.ratings or []]
    ours = [phone.score for word in result.words for phone in word.phones] or [0.0] * len(theirs)
    return list(zip(theirs, ours, strict=True))


def word_pairs(utterance: Utterance, result: Assessment) -> Pairs:
    ours = [word.score for word in result.words] or [0.0] * len(utterance.words)
    return [(word.scores["total"], score) for word, score in zip(utterance.words, ours, strict=True)]


def sentence_pairs(aspect: str) -> Callable[[Utterance, Assessment], Pairs]:
    def pairs(utterance: Utterance, result: Assessment) -> Pairs:
        ours = getattr(result.scores, aspect) if result.scores else 0.0
        return [] if ours is None else [(utterance.scores[_ASPECTS[aspect]], ours)]

    return pairs


def correlation(speakers: Iterable[Speaker], pairs: Callable[[Utterance, Assessment], Pairs]) -> str:
    """Pearson's r, with a 95% interval from resampling the speakers."""

    def moments(speaker: Speaker) -> NDArray[np.float64]:
        x, y = np.array([pair for take in speaker.takes for pair in pairs(*take)]).T
        return np.array([len(x), x.sum(), y.sum(), x @ x, y @ y, x @ y])

    sums = np.array([moments(speaker) for speaker in speakers])
    draws = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLINGS, len(sums)))
    n, x, y, xx, yy, xy = np.vstack([sums.sum(0), sums[draws].sum(1)]).T
    r = (n * xy - x * y) / np.sqrt((n * xx - x**2) * (n * yy - y**2))
    low, high = np.percentile(r[1:], [2.5, 97.5])
    return f"{r[0]:.3f} ({low:.3f}–{high:.3f})"


def print_correlations(speakers: list[Speaker]) -> None:
    groups = (speakers, [s for s in speakers if s.is_child], [s for s in speakers if not s.is_child])
    print(f"| r | All | Children ({len(groups[1])}) | Adults ({len(groups[2])}) |\n|---|---|---|---|")
    levels = {"phone": phone_pairs, "word": word_pairs} | {name: sentence_pairs(name) for name in _ASPECTS}
    for name, pairs in levels.items():
        print(f"| {name} | {' | '.join(correlation(group, pairs) for group in groups)} |")


def print_by_grade(takes: list[Rated]) -> None:
    print(
        "\n| Experts' grade | Takes | Word error rate | Word posterior | Our poor / fair / good |\n"
        "|---|--:|--:|--:|--:|"
    )
    for grade, totals in _EXPERT_GRADES.items():
        own = [result for utterance, result in takes if utterance.scores["total"] in totals]
        errors, posterior = np.mean(
            [(m.word_error_rate, m.word_posterior) for r in own if (m := r.measures)], 0
        )
        ours = " / ".join(str(sum(result.grade == name for result in own)) for name in _EXPERT_GRADES)
        print(f"| {grade} | {len(own)} | {errors:.1%} | {posterior:.1%} | {ours} |")


def print_ranking(speakers: list[Speaker]) -> None:
    theirs = [np.mean([utterance.scores["total"] for utterance, _ in s.takes]) for s in speakers]
    print("\n| Speakers ranked by | Spearman's ρ | Pairs in the experts' order |\n|---|--:|--:|")
    for part, name in (
        ("measures", "acoustic_score"),
        ("measures", "duration_score"),
        ("measures", "weighted_score"),
        ("scores", "overall"),
    ):
        ours = [np.mean([getattr(getattr(r, part), name, 0) for _, r in s.takes]) for s in speakers]
        order = [
            (a - b) * (c - d) > 0
            for (a, c), (b, d) in combinations(zip(theirs, ours, strict=True), 2)
            if a != b
        ]
        print(f"| {name} | {spearmanr(theirs, ours).statistic:.3f} | {np.mean(order):.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    folder, engine = parser.parse_args().corpus, Engine.load()
    ages = dict(map(str.split, (folder / "test" / "spk2age").read_text().splitlines()))
    speakers = {name: Speaker(int(age) <= _OLDEST_CHILD, []) for name, age in ages.items()}
    for utterance, samples in speechocean(folder, "test"):
        result = engine.assess(samples, utterance.text, say=pins(utterance))
        speakers[utterance.speaker].takes.append((utterance, result))
    print_correlations(list(speakers.values()))
    print_by_grade([take for speaker in speakers.values() for take in speaker.takes])
    print_ranking(list(speakers.values()))


if __name__ == "__main__":
    main()
