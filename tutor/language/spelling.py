"""Letters to sounds by ordered find-replace-and-move rules, with stress, from a pack's spelling.toml."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from tutor.language import ipa
from tutor.language.choices import likeliest_combinations, listed, regex
from tutor.language.pack import LanguagePack, Table
from tutor.language.prompt import Reading, Sound

_Options: TypeAlias = Sequence[tuple[Sound, ...]]
_MACRO = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True, slots=True)
class _Rule:
    letters: str
    after: str  # regular expressions: on the letters before, on those that follow, and on the whole word
    before: str
    word: str
    options: _Options

    def fits(self, word: str, place: int) -> bool:
        return bool(
            word.startswith(self.letters, place)
            and regex(self.before).match(word[place + len(self.letters) :])
            and regex(f"(?:{self.after})$").search(word[:place])
            and regex(self.word).search(word)
        )


class Spelling:
    """One pack's rules. Its expressions may use the patterns that it names, as in `{vowel}`."""

    def __init__(self, table: Table, pack: LanguagePack) -> None:
        self._table, self._pack = table, pack
        self._rules: dict[str, list[_Rule]] = defaultdict(list)  # by their first letter
        for settings in table.get("rules", ()):
            rule = self._rule(**settings)
            self._rules[rule.letters[0]].append(rule)
        for letter, say in table["letters"].items():
            self._rules[letter[0]].append(self._rule(letter, say))
        self._stress_rules = [
            (self._expanded(rule["match"]), rule.get("known", True)) for rule in table.get("stress", ())
        ]
        self._endings = self._expanded(table.get("endings", ""))
        self._doubtful = self._expanded(table.get("doubtful", "(?!)"))

    def _rule(
        self, find: str, say: str | list[str], after: str = "", before: str = "", word: str = ""
    ) -> _Rule:
        options = [ipa.parse_sounds(option, self._pack) for option in listed(say)]
        return _Rule(find, self._expanded(after), self._expanded(before), self._expanded(word), options)

    def _expanded(self, source: str) -> str:
        def pattern(name: re.Match[str]) -> str:
            return f"(?:{self._expanded(self._table['patterns'][name[1]])})"

        return _MACRO.sub(pattern, "".join(source.split()))

    def is_doubtful(self, word: str) -> bool:
        """Whether the word looks like a loan that the rules may misread."""
        return regex(self._doubtful).search(word) is not None and not self._stem(word)

    def _stem(self, word: str) -> str:
        stems = (word[:end] for end in range(len(word), 0, -1) if word[:end] in self._table.get("stems", {}))
        return next((stem for stem in stems if regex(self._endings).fullmatch(word[len(stem) :])), "")

    def readings(self, word: str) -> list[Reading]:
        """The word's readings; none if its letters are all silent."""
        places: list[int] = []
        choices: list[_Options] = []
        if stem := self._stem(word):
            places.append(len(stem) - 1)
            choices.append(
                [ipa.parse_sounds(form, self._pack) for form in self._table["stems"][stem].split()]
            )
        place = len(stem)
        while place < len(word):
            rule = next((rule for rule in self._rules[word[place]] if rule.fits(word, place)), None)
            if rule:
                places.append(place)
                choices.append(rule.options)
            elif word[place].isalpha():
                raise ValueError(f"no rule reads the {word[place]} of {word}")
            place += len(rule.letters) if rule else 1
        rows = [row for row in likeliest_combinations(choices) if any(row)]
        return [self._stressed(word, stem, places, row) for row in rows]

    def _stressed(self, word: str, stem: str, places: Sequence[int], parts: _Options) -> Reading:
        sounds = [sound for part in parts for sound in part]
        if any(sound.stress for sound in sounds):
            return Reading(tuple(sounds), stress_known=word == stem)
        matches = ((regex(source).fullmatch(word), known) for source, known in self._stress_rules)
        match, known = next(((match, known) for match, known in matches if match), (None, False))
        sources = [place for place, part in zip(places, parts, strict=True) for _ in part]
        vowels = [index for index, sound in enumerate(sounds) if sound.stress is not None]
        if vowels:
            letter = match.start(1) if match and match.groups() else len(word)
            stressed = next((index for index in reversed(vowels) if sources[index] <= letter), vowels[0])
            sounds[stressed] = replace(sounds[stressed], stress=1)
        return Reading(tuple(sounds), known or len(vowels) == 1)
