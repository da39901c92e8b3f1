"""A shallow parse: each word's part of speech, and the phrase that it belongs to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

SUFFIX_LENGTHS = (4, 3, 2, 1)
UNKNOWN_TAG = "NN"

# Tags are the Penn Treebank's.
_PHRASE_TYPES = {
    tag: phrase
    for phrase, tags in {
        "NP": "DT PDT PRP$ WP$ CD JJ JJR JJS NN NNS NNP NNPS PRP EX",
        "VP": "MD VB VBD VBG VBN VBP VBZ RP",
        "PP": "IN TO",
        "ADVP": "RB RBR RBS",
    }.items()
    for tag in tags.split()
}
_NOUN_PHRASE_OPENERS = ("DT", "PDT", "PRP$", "WP$", "PRP", "EX")
_NOUN_MODIFIERS = ("PRP$", "JJ")


@dataclass(frozen=True, slots=True)
class Parsed:
    tag: str
    phrase: str
    place: str  # in its phrase: "only", "first", "middle" or "last"


class Tagger:
    """Tags a word by a list, or else by its ending. Each mapping gives a tag's words, parted by spaces."""

    def __init__(self, words: Mapping[str, str], suffixes: Mapping[str, str]) -> None:
        self._words, self._suffixes = (
            {entry: tag for tag, entries in table.items() for entry in entries.split()}
            for table in (words, suffixes)
        )

    def usual_tag(self, word: str) -> str:
        if tag := self._words.get(word):
            return tag
        endings = (word[-length:] for length in SUFFIX_LENGTHS if word[-length:] in self._suffixes)
        return self._suffixes.get(next(endings, ""), UNKNOWN_TAG)

    def parse(self, words: Sequence[str]) -> list[Parsed]:
        tags: list[str] = []
        for word in words:
            tags.append(_in_context(self.usual_tag(word), tags[-1] if tags else ""))
        phrases = [_PHRASE_TYPES.get(tag, "other") for tag in tags]
        starts = [
            index == 0
            or phrases[index] != phrases[index - 1]
            or tags[index] in _NOUN_PHRASE_OPENERS
            or tags[index - 1] == "PRP"
            for index in range(len(tags))
        ]
        places = (("middle", "last"), ("first", "only"))
        return [
            Parsed(tag, phrase, places[start][end])
            for tag, phrase, start, end in zip(tags, phrases, starts, [*starts[1:], True], strict=False)
        ]


def _in_context(tag: str, previous: str) -> str:
    """Many words are both noun and verb, and the word before usually tells which."""
    if tag in ("VB", "VBP", "VBZ") and previous in _NOUN_MODIFIERS:
        return "NNS" if tag == "VBZ" else "NN"
    if tag == "NN" and previous == "MD":
        return "VB"
    return tag
