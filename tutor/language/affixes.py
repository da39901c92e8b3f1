"""Words that a dictionary lacks but whose stem it has: possessives, inflections and prefixed forms."""

from collections.abc import Callable, Sequence

from tutor.language import ipa
from tutor.language.choices import listed, regex
from tutor.language.contexts import label, pattern
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Sound

_MOST_AFFIXES = 2


def affixed(
    word: str, pack: LanguagePack, look_up: Callable[[str], Sequence[Reading]], room: int = _MOST_AFFIXES
) -> list[Reading]:
    """The word's readings by the first affix rule that leaves a stem which `look_up` finds."""
    with pack.reading("words") as words:
        splits = [
            (rule, match.expand(stem))
            for rule in words["affixes"]
            if (match := regex(rule["match"]).fullmatch(word))
            for stem in listed(rule.get("stem", r"\1"))
        ]
        found = ((rule, stems) for rule, stem in splits if (stems := look_up(stem)))
        deeper = (
            (rule, stems)
            for rule, stem in splits
            if room > 1 and (stems := affixed(stem, pack, look_up, room - 1))
        )
        split = next(found, None) or next(deeper, None)
        if split is None:
            return []
        rule, stems = split
        prefix = ipa.parse_sounds(rule.get("prefix", ""), pack)
        suffixes = words["suffixes"][rule["suffix"]] if "suffix" in rule else {}
        return [
            Reading(
                (*prefix, *stem.sounds, *_suffix(suffixes, stem.sounds[-1], pack)),
                stem.stress_known and not prefix,
            )
            for stem in stems
        ]


def _suffix(forms: dict[str, str], last: Sound, pack: LanguagePack) -> tuple[Sound, ...]:
    fitting = (form for after, form in forms.items() if label(last) in pattern(after, pack)[0].labels)
    return ipa.parse_sounds(next(fitting, ""), pack)
