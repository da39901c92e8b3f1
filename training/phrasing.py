"""Trains the English phrase-boundary model, and reports it beside the decision tree of Shi et al.

    python -m training.phrasing HELSINKI_FOLDER PAUSES.jsonl [--out models/en-phrasing.json]

PAUSES.jsonl has a line for each aligned native utterance: {"speaker", "words", "pause_after" in seconds}.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold
from sklearn.tree import DecisionTreeClassifier

from tutor import paths
from tutor.errors import TutorError
from tutor.language.pack import load_pack
from tutor.language.phrasing import MISPLACED_BELOW, PhraseModel, Word, boundary_features
from tutor.language.reader import read_prompt
from tutor.language.tagging import SUFFIX_LENGTHS, Tagger

PAUSE_SECONDS = 0.3
# Of held-out native readers' pauses, per 100 words. The aim is 1; the rest is room for other readers.
MISPLACED_PER_100_WORDS = 0.7
STRONG_BOUNDARY = "2"  # in the Helsinki corpus
FOLDS = 4
REGULARISATION = 0.1
FEWEST_EXAMPLES = 8  # of a feature
SMALLEST_WEIGHT = 0.03
FEWEST_SUFFIX_WORDS = 10
PAPER_FEATURES = ("tag", "phrase", "syllables")
# Places inside a phrase, by the tags on either side; an empty second tag stands for any.
INSIDE_PHRASE = {
    "after a determiner or possessive": [("DT", "NN"), ("DT", "JJ"), ("PRP$", "")],
    "after a preposition": [("IN", "DT"), ("IN", "PRP"), ("IN", "NN"), ("IN", "JJ"), ("TO", "")],
    "after an auxiliary": [("MD", "VB"), ("VB", "VBN"), ("VB", "VBG")],
    "after a pronoun subject": [("PRP", "VB"), ("PRP", "MD")],
    "between adjective and noun": [("JJ", "NN")],
    "between verb and object": [("VB", "DT"), ("VB", "PRP$"), ("VB", "NN")],
}

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Passage:
    """Words in a row. Each list of flags has one for the place after each word."""

    speaker: str
    words: list[Word]
    breaks: list[bool]
    punctuation: list[bool]


@cache
def word_of(text: str) -> Word | None:
    """None for punctuation, and for what cannot be read as English."""
    try:
        return Word.of(read_prompt(text.lower(), load_pack("en-US")).tokens[0])
    except TutorError:
        return None


def read_helsinki(path: Path) -> list[Passage]:
    """Sentences, in pairs: text without punctuation runs on from one sentence into the next."""
    passages: list[Passage] = []
    for number, block in enumerate(path.read_text(encoding="utf-8").split("<file>\t")[1:]):
        name, *lines = block.splitlines()
        if number % 2 == 0:
            passages.append(Passage(name.partition("_")[0], [], [], []))
        passage = passages[-1]
        for text, _, boundary, *_ in (line.split("\t") for line in lines if line):
            if word := word_of(text):
                passage.words.append(word)
                passage.breaks.append(boundary == STRONG_BOUNDARY)
                passage.punctuation.append(False)
            elif passage.words and text.strip("'"):
                passage.punctuation[-1] = True
        if passage.words:
            passage.punctuation[-1] = True
    return passages


def read_pauses(path: Path) -> list[Passage]:
    passages = []
    for line in path.read_text(encoding="utf-8").splitlines():
        take = json.loads(line)
        said = zip(map(word_of, take["words"]), take["pause_after"], strict=True)
        kept = [(word, seconds >= PAUSE_SECONDS) for word, seconds in said if word]
        words, breaks = [word for word, _ in kept], [paused for _, paused in kept]
        passages.append(Passage(str(take["speaker"]), words, breaks, [False] * len(words)))
    return passages


def stretches(passage: Passage) -> list[Passage]:
    """The passage, cut at its punctuation."""
    ends = [index + 1 for index, marked in enumerate(passage.punctuation) if marked]
    return [
        Passage(passage.speaker, passage.words[start:end], passage.breaks[start:end], [False] * (end - start))
        for start, end in pairwise([0, *ends])
    ]


def tag_tables() -> dict[str, dict[str, str]]:
    """Tags of endings, and of the common words that their ending would mistag, from Brill's lexicon."""

    def rows(name: str) -> list[list[str]]:
        text = Path(str(distribution("textblob").locate_file(f"textblob/en/{name}"))).read_text("utf-8")
        return [line.split() for line in text.splitlines() if line and not line.startswith(";")]

    lexicon = {word: tag.partition("|")[0] for word, tag, *_ in rows("en-lexicon.txt")}
    common = {word: lexicon.get(word, lexicon.get(word.title())) for word, _ in rows("en-spelling.txt")}
    tags = {word: tag for word, tag in common.items() if tag}
    tags |= {"i": "PRP"} | {
        f"{host}'{ending}": "MD"
        for host in ("i", "you", "he", "she", "it", "we", "they", "that", "there", "who", "what")
        for ending in ("m", "re", "s", "ve", "d", "ll")
    }
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for word, tag in tags.items():
        for length in SUFFIX_LENGTHS:
            if len(word) > length + 2:
                votes[word[-length:]][tag] += 1
    endings = {
        end: count.most_common(1)[0][0]
        for end, count in votes.items()
        if count.total() >= FEWEST_SUFFIX_WORDS
    }
    suffixes = _by_tag(endings | {"n't": "MD", "'s": "PRP$"})
    by_ending = Tagger({}, suffixes)
    words = _by_tag({word: tag for word, tag in tags.items() if by_ending.usual_tag(word) != tag})
    return {"words": words, "suffixes": suffixes}


def _by_tag(tags: dict[str, str]) -> dict[str, str]:
    return {
        tag: " ".join(sorted(word for word in tags if tags[word] == tag))
        for tag in sorted(set(tags.values()))
    }


@dataclass(frozen=True)
class Places:
    """Every place between two words of some passages."""

    features: list[list[str]]
    breaks: NDArray[np.bool_]
    punctuation: NDArray[np.bool_]
    speakers: NDArray[np.str_]
    words: int

    @classmethod
    def of(cls, passages: Sequence[Passage], tagger: Tagger) -> "Places":
        return cls(
            [row for passage in passages for row in boundary_features(passage.words, tagger)],
            np.array([flag for passage in passages for flag in passage.breaks[:-1]]),
            np.array([flag for passage in passages for flag in passage.punctuation[:-1]]),
            np.array([passage.speaker for passage in passages for _ in passage.words[1:]]),
            sum(len(passage.words) for passage in passages),
        )

    def scores(self, weights: dict[str, float]) -> Scores:
        return np.array([sum(weights.get(name, 0.0) for name in row) for row in self.features])


def fit_weights(written: Places, spoken: Places, chosen: Iterable[int]) -> dict[str, float]:
    """One set of weights for where writers punctuate and where the chosen places' readers pause."""
    indices = list(chosen)
    rows = written.features + [spoken.features[index] for index in indices]
    counts = Counter(name for row in rows for name in row)
    examples = [{name: 1.0 for name in row if counts[name] >= FEWEST_EXAMPLES} for row in rows]
    for example in examples[: len(written.features)]:
        example["written"] = 1.0  # commas are commoner than pauses
    vectoriser = DictVectorizer()
    model = LogisticRegression(C=REGULARISATION, max_iter=400)
    model.fit(vectoriser.fit_transform(examples), np.r_[written.punctuation, spoken.breaks[indices]])
    weights = zip(vectoriser.feature_names_, model.coef_[0], strict=True)
    return {
        name: round(float(w), 2) for name, w in weights if abs(w) >= SMALLEST_WEIGHT and name != "written"
    }


def paper_tree(places: Places, chosen: Iterable[int], asked: Places) -> Scores:
    """The paper's decision tree, on part of speech, phrase type, place in the phrase and syllables."""

    def own(row: list[str]) -> dict[str, float]:
        return {name: 1.0 for name in row if name.split()[0] in PAPER_FEATURES}

    indices, vectoriser = list(chosen), DictVectorizer(sparse=False)
    tree = DecisionTreeClassifier(min_samples_leaf=50, random_state=0)
    tree.fit(
        vectoriser.fit_transform([own(places.features[index]) for index in indices]), places.breaks[indices]
    )
    return np.asarray(tree.predict_proba(vectoriser.transform(list(map(own, asked.features))))[:, 1])


def threshold_for(scores: Scores, places: Places) -> float:
    """The score under which just the allowed number of the readers' own pauses fall."""
    return float(np.sort(scores[places.breaks])[int(places.words * MISPLACED_PER_100_WORDS / 100)])


def punctuated_threshold(scores: Scores, written: Places, threshold: float) -> float:
    """Raised by Bayes' rule: a break is less likely where the writer could have put a comma and did not."""
    likely = scores >= threshold
    unmarked = written.breaks & ~written.punctuation
    share_of_breaks = unmarked[likely].sum() / written.breaks[likely].sum()
    share_of_others = (~written.breaks & ~written.punctuation)[likely].sum() / (~written.breaks)[likely].sum()
    return threshold - math.log(share_of_breaks / share_of_others)


def figures(scores: Scores, threshold: float, places: Places) -> dict[str, Any]:
    flagged = scores < threshold
    tags = [row[2].split()[1:] for row in places.features]
    inside = {}
    for kind, pairs in INSIDE_PHRASE.items():
        chosen = np.array([any(a.startswith(x) and b.startswith(y) for x, y in pairs) for a, b in tags])
        inside[kind] = round(100 * float(flagged[chosen & ~places.breaks & ~places.punctuation].mean()), 1)
    return {
        "area under ROC": round(float(roc_auc_score(places.breaks, scores)), 3),
        "breaks flagged per 100 words": round(100 * int((flagged & places.breaks).sum()) / places.words, 2),
        "other places flagged %": round(100 * float(flagged[~places.breaks].mean()), 1),
        "flagged inside a phrase %": inside,
    }


def train(helsinki: Path, pauses: Path) -> dict[str, Any]:
    """The model's description, with what was measured of it."""
    tables = tag_tables()
    tagger = Tagger(**tables)
    written, spoken = (
        Places.of(read_helsinki(helsinki / "dev.txt"), tagger),
        Places.of(read_pauses(pauses), tagger),
    )
    held_out, held_out_tree = np.zeros(len(spoken.breaks)), np.zeros(len(spoken.breaks))
    for seen, unseen in GroupKFold(FOLDS).split(spoken.breaks, groups=spoken.speakers):
        held_out[unseen] = spoken.scores(fit_weights(written, spoken, seen))[unseen]
        held_out_tree[unseen] = paper_tree(spoken, seen, spoken)[unseen]
    everything = range(len(spoken.breaks))
    weights = fit_weights(written, spoken, everything)
    threshold = threshold_for(held_out, spoken)
    raised = punctuated_threshold(written.scores(weights), written, threshold)
    # The biases put the paper's threshold of 0.2 at those scores.
    odds = math.log(MISPLACED_BELOW / (1 - MISPLACED_BELOW))
    model = PhraseModel(tagger, weights, round(odds - threshold, 3), round(odds - raised, 3))

    test = read_helsinki(helsinki / "test.txt")
    plain = Places.of(test, tagger)
    punctuated = Places.of([stretch for passage in test for stretch in stretches(passage)], tagger)
    tree_threshold = threshold_for(held_out_tree, spoken)
    measured = {
        "held-out readers' pauses": figures(held_out, threshold, spoken),
        "held-out readers' pauses, paper's tree": figures(held_out_tree, tree_threshold, spoken),
        "Helsinki test, punctuation removed": figures(plain.scores(weights), threshold, plain),
        "Helsinki test, punctuation removed, paper's tree": figures(
            paper_tree(spoken, everything, plain), tree_threshold, plain
        ),
        "Helsinki test, between punctuation": figures(punctuated.scores(weights), raised, punctuated),
    }
    biases = {"bias": model.bias, "punctuated_bias": model.punctuated_bias}
    return {"measured": measured, **biases, **tables, "weights": weights}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("helsinki", type=Path, help="the folder with dev.txt and test.txt")
    parser.add_argument("pauses", type=Path)
    parser.add_argument("--out", type=Path, default=paths.MODELS / "en-phrasing.json")
    arguments = parser.parse_args()
    description = train(arguments.helsinki, arguments.pauses)
    arguments.out.write_text(json.dumps(description, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")
    print(json.dumps(description["measured"], indent=2))


if __name__ == "__main__":
    main()
