"""How single words are pronounced: by the pack's own list, then by each of its sources in turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tutor.errors import TutorError
from tutor.language import dictionary, ipa
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading
from tutor.language.syllables import as_word
from tutor.language.variants import with_settled_stress


@dataclass(frozen=True, slots=True)
class Entry:
    readings: tuple[Reading, ...]  # the likeliest first; syllables are not marked yet
    guessed: bool = False


class Lexicon:
    """The words of one pack. They are asked for in lower case."""

    def __init__(self, pack: LanguagePack) -> None:
        self._pack = pack
        sources: dict[str, Callable[[str], Entry | None]] = {
            "cmudict": self._from_cmudict,
            "espeak": self._from_espeak,
        }
        with pack.reading("pack") as settings:
            if unknown := set(settings["sources"]) - sources.keys():
                raise ValueError(f"the sources can be {', '.join(sources)}, but not {unknown.pop()}")
            self._sources = [sources[name] for name in settings["sources"]]
        with pack.reading("words") as words:
            self._heteronyms = frozenset(words.get("heteronyms", "").split())
            self._usually_weak = frozenset(words.get("usually_weak", "").split())
            self._movable_stress = frozenset(words.get("movable_stress", "").split())
        self.entry = lru_cache(maxsize=65536)(self._entry)

    def knows(self, word: str) -> bool:
        """Whether the word is listed, in the pack or in its dictionary."""
        if word in self._pack.file("words").get("words", {}):
            return True
        return "arpabet" in self._pack.file("pack") and bool(dictionary.entries(word))

    def is_heteronym(self, word: str) -> bool:
        return word in self._heteronyms and len(self.entry(word).readings) > 1

    def in_speech(self, word: str, alone: bool, before_pause: bool) -> tuple[Reading, ...]:
        """The word's readings with their syllables; among other words, its weak forms too."""
        strong = with_settled_stress(self.entry(word).readings)
        if word in self._movable_stress:
            strong = tuple(replace(reading, stress_known=False) for reading in strong)
        weak = () if alone else self.weak_forms(word)
        readings = (*weak, *strong) if word in self._usually_weak and not before_pause else (*strong, *weak)
        return tuple(
            Reading(as_word(reading.sounds, self._pack), reading.stress_known) for reading in readings
        )

    def weak_forms(self, word: str) -> tuple[Reading, ...]:
        spellings = self._listed("weak", word)
        return tuple(
            Reading(ipa.parse_sounds(spelling, self._pack), stress_known=False) for spelling in spellings
        )

    def _listed(self, table: str, word: str) -> list[str]:
        with self._pack.reading("words"):
            return list(self._pack.own_file("words").get(table, {}).get(word, "").split())

    def _entry(self, word: str) -> Entry:
        if spellings := self._listed("words", word):
            return Entry(tuple(ipa.parse(spelling, self._pack) for spelling in spellings))
        if foreign := [letter for letter in word if letter not in self._pack.alphabet and letter not in "'."]:
            advice = "Write it in words" if foreign[0].isdigit() else "Check the prompt and its language"
            raise TutorError(f"{self._pack.name} has no letter {foreign[0]!r}, as in {word!r}. {advice}.")
        for source in self._sources:
            if entry := source(word):
                return entry
        raise TutorError(f"{self._pack.name} has no pronunciation for {word!r}. Check its spelling.")

    def _from_cmudict(self, word: str) -> Entry | None:
        with self._pack.reading("pack") as settings:
            symbols = settings["arpabet"]
            readings = [
                Reading(
                    tuple(
                        ipa.sound_of(
                            symbols.get(name) or symbols[name[:-1]],
                            self._pack,
                            int(name[-1]) if name[-1].isdigit() else 0,
                        )
                        for name in variant
                    )
                )
                for variant in dictionary.entries(word)
            ]
        return Entry(tuple(readings)) if readings else None

    def _from_espeak(self, word: str) -> Entry | None:
        from tutor.language import espeak  # loads numpy and the library, which most prompts do not need

        spelling = ".".join(
            symbol for part in espeak.phonemes(word, self._pack.espeak_voice) for symbol in part
        )
        if not spelling:
            return None
        reading = ipa.parse(spelling, self._pack)
        guessed = len(self._sources) > 1
        return Entry((replace(reading, stress_known=reading.stress_known and not guessed),), guessed)


@cache
def lexicon_of(pack: LanguagePack) -> Lexicon:
    return Lexicon(pack)
