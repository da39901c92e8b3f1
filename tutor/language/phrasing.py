"""Where a fluent reader may pause: by a model on a shallow parse, or else by punctuation and clitics."""

import json
import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from tutor import paths
from tutor.errors import TutorError
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Prompt, Token
from tutor.language.tagging import Tagger

MISPLACED_BELOW = 0.2  # a long silence at a less likely boundary is a misplaced pause

_UNTAGGED_PROBABILITY = 0.3  # with no model to say otherwise, a pause between full words is allowed
_LONGEST_PUNCTUATED_STRETCH = 20  # words; a longer one has probably had its commas left out
_DISTANCE_STEPS = (1, 2, 3, 4, 6, 9)  # words


@dataclass(frozen=True, slots=True)
class Word:
    """What the model sees of a token."""

    text: str
    syllables: int

    @classmethod
    def of(cls, token: Token) -> "Word":
        syllables = sum(sound.stress is not None for sound in token.readings[0].sounds)
        return cls(token.words[-1], syllables)


def boundary_features(words: Sequence[Word], tagger: Tagger) -> list[list[str]]:
    """The features of each place between two words, in a stretch with no punctuation."""
    parsed = tagger.parse([word.text for word in words])
    tags = ["^", *(word.tag for word in parsed), "$"]
    texts = ["^", *(word.text for word in words), "$"]
    rows = []
    for index, (left, right) in enumerate(pairwise(parsed)):
        earlier_tag, tag, next_tag, later_tag = tags[index : index + 4]
        earlier, word, following, later = texts[index : index + 4]
        since = bisect_left(_DISTANCE_STEPS, index + 1)
        until = bisect_left(_DISTANCE_STEPS, len(words) - index - 1)
        rows.append(
            [
                f"tag {tag}",
                f"next-tag {next_tag}",
                f"tags {tag} {next_tag}",
                f"classes {tag[:2]} {next_tag[:2]}",
                f"tags-before {earlier_tag} {tag}",
                f"tags-after {next_tag} {later_tag}",
                f"three-tags-before {earlier_tag[:2]} {tag[:2]} {next_tag[:2]}",
                f"three-tags-after {tag[:2]} {next_tag[:2]} {later_tag[:2]}",
                f"phrase {left.phrase} {left.place}",
                f"phrases {left.phrase} {left.place} {right.phrase} {right.place}",
                f"syllables {min(words[index].syllables, 4)}",
                f"next-syllables {min(words[index + 1].syllables, 4)}",
                f"word {word}",
                f"next-word {following}",
                f"word-and-tag {word} {next_tag}",
                f"tag-and-word {tag[:2]} {following}",
                f"tag-before-word {earlier_tag[:2]} {word}",
                f"tag-after-word {following} {later_tag[:2]}",
                f"earlier-word {earlier}",
                f"later-word {later}",
                f"since {since}",
                f"until {until}",
            ]
        )
    return rows


@dataclass(frozen=True, slots=True)
class PhraseModel:
    tagger: Tagger
    weights: Mapping[str, float]
    bias: float  # for text that has no punctuation
    punctuated_bias: float  # lower: a writer who uses commas has marked the likeliest breaks already

    def probabilities(self, words: Sequence[Word], punctuated: bool) -> list[float]:
        """For each place between two of the words."""
        bias = self.punctuated_bias if punctuated else self.bias
        rows = boundary_features(words, self.tagger)
        return [1 / (1 + math.exp(-bias - sum(self.weights.get(name, 0.0) for name in row))) for row in rows]


@cache
def load_phrase_model(path: Path) -> PhraseModel:
    try:
        stored = json.loads(path.read_bytes())
        tagger = Tagger(stored["words"], stored["suffixes"])
        return PhraseModel(tagger, stored["weights"], stored["bias"], stored["punctuated_bias"])
    except (OSError, ValueError, KeyError) as error:
        raise TutorError(
            f"The phrase model {path} cannot be read ({error}). Install the tutor again."
        ) from error


@lru_cache(maxsize=1)
def break_probabilities(prompt: Prompt, pack: LanguagePack) -> tuple[float, ...]:
    """For each token, how likely a phrase is to end after it: 1 at punctuation."""
    name = pack.file("pack").get("phrasing")
    if not name:
        return _by_clitics(prompt.tokens, pack)
    model = load_phrase_model(pack.folder / name if (pack.folder / name).exists() else paths.MODELS / name)
    has_punctuation = any(mark in prompt.text for mark in ",.;:!?")
    probabilities: list[float] = []
    stretch: list[Word] = []
    for token in prompt.tokens:
        stretch.append(Word.of(token))
        if token.before_punctuation:
            punctuated = has_punctuation and len(stretch) <= _LONGEST_PUNCTUATED_STRETCH
            probabilities += [*model.probabilities(stretch, punctuated), 1.0]
            stretch = []
    return tuple(probabilities)


def _by_clitics(tokens: Sequence[Token], pack: LanguagePack) -> tuple[float, ...]:
    with pack.reading("words") as words:
        proclitics, enclitics = (words.get(kind, "").split() for kind in ("proclitics", "enclitics"))

    def probability(token: Token, following: Token) -> float:
        if token.before_punctuation:
            return 1.0
        bound = token.words[-1] in proclitics or following.words[0] in enclitics
        return 0.0 if bound else _UNTAGGED_PROBABILITY

    return (*(probability(*pair) for pair in pairwise(tokens)), 1.0)
