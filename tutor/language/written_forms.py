"""From a written form such as $5.50 to the words that say it, by the grammar in a pack's writing.toml.

The grammar's categories are tables (a written form and its readings) or lists of rules. A rule's `match` is a
regular expression, and its `say` holds templates in which `{1:cardinal}` stands for each reading of group 1
in that category, and `[and]` for words that may be left out.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tutor.language.choices import interleaved, likeliest_combinations, listed, regex
from tutor.language.pack import LanguagePack, Table

_TEMPLATE_PART = re.compile(r"\{[^}]+\}|\[[^\]]+\]|[^{\[]+")


@dataclass(frozen=True, slots=True)
class _Expansion:
    """The grammar at one place in a prompt."""

    grammar: Table
    is_known: Callable[[str], bool]
    preceding: str
    following: str

    def readings(self, category: str, text: str) -> list[str]:
        if category == "known":
            return [text] if self.is_known(text.lower()) else []
        rules = self.grammar[category]
        if isinstance(rules, dict):
            return self._filled(listed(rules.get(text) or rules.get(text.lower()) or ()), {"0": text})
        found: list[str] = []
        for rule in rules:
            groups = self._groups(rule, text)
            if groups is not None and (said := self._filled(listed(rule["say"]), groups)):
                found += said
                if not rule.get("more"):
                    break
        return list(dict.fromkeys(found))

    def _groups(self, rule: Table, text: str) -> dict[str, str] | None:
        """What the rule's expressions capture, by number and by name; None if it does not apply."""
        match = regex(rule["match"]).fullmatch(text)
        if match is None:
            return None
        groups = {str(number): group for number, group in enumerate((text, *match.groups("")))}
        if "after" in rule:
            if not (near := regex(f"(?:{rule['after']})$").search(self.preceding)):
                return None
            groups |= near.groupdict("")
        if "before" in rule:
            if not (near := regex(rule["before"]).match(self.following)):
                return None
            groups |= near.groupdict("")
        return groups

    def _filled(self, templates: Iterable[str], groups: dict[str, str]) -> list[str]:
        options = []
        for template in templates:
            parts = []
            for part in _TEMPLATE_PART.findall(template):
                parts.append(self._options(part, groups))
                if not parts[-1]:
                    break
            options.append([" ".join("".join(row).split()) for row in likeliest_combinations(parts)])
        return interleaved(options)

    def _options(self, part: str, groups: dict[str, str]) -> list[str]:
        if part.startswith("["):
            return ["", *part[1:-1].split("|")]
        if not part.startswith("{"):
            return [part]
        group, *categories = part[1:-1].split(":")
        texts = [groups[group]]
        for category in categories:
            texts = [said for text in texts for said in self.readings(category, text)]
        return texts


def spoken_forms(
    written: str, preceding: str, following: str, pack: LanguagePack, is_known: Callable[[str], bool]
) -> list[tuple[str, ...]]:
    """Each natural way to say a written form, as lower-case words, given the text on either side of it."""
    with pack.reading("writing") as grammar:
        if "token" in grammar:
            said = _Expansion(grammar, is_known, preceding, following).readings("token", written)
        else:
            said = [re.sub(r"[^\w']+", " ", written)]
    return list(dict.fromkeys(words for form in said if (words := tuple(form.lower().split()))))
