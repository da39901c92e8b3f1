"""How single words are pronounced: by the pack's own list, then by each of its sources in turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache, cached_property, lru_cache

from tutor.errors import TutorError
from tutor.language import dictionary, ipa
from tutor.language.affixes import affixed
from tutor.language.cmu_readings import cmu_readings
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading
from tutor.language.sound_changes import SoundChanges
from tutor.language.spelling import Spelling
from tutor.language.syllables import as_word
from tutor.language.variants import is_like, phones, with_settled_stress


@dataclass(frozen=True, slots=True)
class Entry:
    readings: Sequence[Reading]  # the likeliest first; syllables are not marked yet
    guessed: bool = False


class Lexicon:
    """The words of one pack. They are asked for in lower case."""

    def __init__(self, pack: LanguagePack) -> None:
        self._pack = pack
        sources: dict[str, Callable[[str], Entry]] = {
            "cmudict": self._from_cmudict,
            "affixes": self._from_affixes,
            "espeak": self._from_espeak,
            "spelling": self._from_spelling,
            "parent": self._from_parent,
        }
        with pack.reading("pack") as settings:
            if unknown := set(settings["sources"]) - sources.keys():
                raise ValueError(f"the sources can be {', '.join(sources)}, but not {unknown.pop()}")
            self._sources = {name: sources[name] for name in settings["sources"]}
            if "parent" in self._sources and pack.parent is None:
                raise KeyError("inherits")
        with pack.reading("words") as words:
            self._heteronyms = frozenset(words.get("heteronyms", "").split())
            self._usually_weak = frozenset(words.get("usually_weak", "").split())
            self._movable_stress = frozenset(words.get("movable_stress", "").split())
        self._parent = lexicon_of(pack.parent) if pack.parent and "parent" in self._sources else None
        self.entry = lru_cache(maxsize=65536)(self._entry)

    def knows(self, word: str) -> bool:
        """Whether the word is listed, in the pack or in its dictionary."""
        if word in self._pack.file("words").get("words", {}):
            return True
        if self._parent:
            return self._parent.knows(word)
        return "cmudict" in self._sources and bool(dictionary.entries(word))

    def is_heteronym(self, word: str) -> bool:
        return word in self._heteronyms and len(self.entry(word).readings) > 1

    def in_speech(self, word: str, alone: bool, before_pause: bool) -> list[Reading]:
        """The word's readings with their syllables; among other words, its weak forms too."""
        strong = with_settled_stress(self.entry(word).readings)
        if word in self._movable_stress:
            strong = tuple(replace(reading, stress_known=False) for reading in strong)
        weak = [] if alone else self.weak_forms(word)
        if word in self._usually_weak and not before_pause:
            readings = [*weak, *(form for form in strong if phones(form) not in map(phones, weak))]
        else:
            # A weak form with the same phones accepts all that the strong one does, so it takes its place.
            twins = {} if before_pause else {tuple(phones(form)): form for form in weak}
            readings = [twins.get(tuple(phones(form)), form) for form in strong]
            readings += [form for form in weak if phones(form) not in map(phones, strong)]
        return [Reading(as_word(reading.sounds, self._pack), reading.stress_known) for reading in readings]

    def weak_forms(self, word: str) -> list[Reading]:
        spellings = self._spellings("weak", word)
        if self._parent and not spellings:
            return [self._accent.apply(form, word)[0] for form in self._parent.weak_forms(word)]
        return [Reading(ipa.parse_sounds(spelling, self._pack), stress_known=False) for spelling in spellings]

    def _spellings(self, table: str, word: str) -> list[str]:
        with self._pack.reading("words") as inherited:
            # The parent's own lists are in the parent's phones, and reach an accent through its rules.
            words = self._pack.own_file("words") if self._parent else inherited
            return list(words.get(table, {}).get(word, "").split())

    def _listed(self, word: str) -> list[Reading]:
        return [ipa.parse(spelling, self._pack) for spelling in self._spellings("words", word)]

    def _entry(self, word: str) -> Entry:
        if readings := self._listed(word):
            return Entry(readings)
        if foreign := [letter for letter in word if letter not in self._pack.alphabet and letter not in "'."]:
            advice = "Write it in words" if foreign[0].isdigit() else "Check the prompt and its language"
            raise TutorError(f"{self._pack.name} has no letter {foreign[0]!r}, as in {word!r}. {advice}.")
        for source in self._sources.values():
            if (entry := source(word)).readings:
                return entry
        raise TutorError(f"{self._pack.name} has no pronunciation for {word!r}. Check its spelling.")

    def _changes(self, name: str, source: LanguagePack) -> SoundChanges:
        with self._pack.reading("changes"):
            return SoundChanges(self._pack.own_file("changes").get(name, ()), source, self._pack)

    @cached_property
    def _accent(self) -> SoundChanges:
        return self._changes("parent", self._pack.parent or self._pack)

    @cached_property
    def _cmudict_changes(self) -> SoundChanges:
        return self._changes("cmudict", self._pack)

    @cached_property
    def _espeak_changes(self) -> SoundChanges:
        return self._changes("espeak", self._pack)

    @cached_property
    def _spelling(self) -> Spelling:
        with self._pack.reading("spelling") as table:
            return Spelling(table, self._pack)

    def _from_cmudict(self, word: str) -> Entry:
        return Entry(cmu_readings(word, self._pack, self._cmudict_changes, keep_all=word in self._heteronyms))

    def _from_affixes(self, word: str) -> Entry:
        return Entry(
            affixed(word, self._pack, lambda stem: self.entry(stem).readings if self.knows(stem) else ())
        )

    def _from_spelling(self, word: str) -> Entry:
        with self._pack.reading("spelling"):
            return Entry(self._spelling.readings(word), self._spelling.is_doubtful(word))

    def _from_espeak(self, word: str) -> Entry:
        from tutor.language import espeak  # it loads numpy and a library that most prompts do not need

        parts = espeak.phonemes(word, self._pack.espeak_voice)
        if not parts:
            return Entry(())
        reading = ipa.parse(".".join(symbol for part in parts for symbol in part), self._pack)
        guessed = len(self._sources) > 1
        reading = replace(reading, stress_known=reading.stress_known and not guessed)
        return Entry(self._espeak_changes.apply(reading, word), guessed)

    def _from_parent(self, word: str) -> Entry:
        """The parent's readings in this accent. Where a rule offers a choice, espeak's reading decides."""
        assert self._parent is not None
        original = self._parent.entry(word)
        guides = self._from_espeak(word).readings if "espeak" in self._sources else ()
        with self._pack.reading("changes"):
            readings = [_nearest(self._accent.apply(reading, word), guides) for reading in original.readings]
        readings.sort(key=lambda reading: not any(is_like(reading, guide) for guide in guides))
        readings += [guide for guide in guides if not any(is_like(reading, guide) for reading in readings)]
        return Entry(readings, original.guessed)


def _nearest(options: Sequence[Reading], guides: Sequence[Reading]) -> Reading:
    if len(options) == 1 or not guides:
        return options[0]
    return max(options, key=lambda option: SequenceMatcher(None, phones(option), phones(guides[0])).ratio())


@cache
def lexicon_of(pack: LanguagePack) -> Lexicon:
    return Lexicon(pack)
