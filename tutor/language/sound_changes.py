"""Ordered rules that rewrite a reading: to tidy a dictionary's, or to turn one accent into another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.language import ipa
from tutor.language.choices import likeliest_combinations, listed, regex
from tutor.language.contexts import WORD_EDGE, Context, Place, context, label, pattern
from tutor.language.pack import LanguagePack, Table
from tutor.language.prompt import Reading, Sound


@dataclass(frozen=True, slots=True)
class _Change:
    found: tuple[Place, ...]
    surroundings: Context
    spelling: str  # a regular expression to find in the written word
    results: tuple[tuple[Sound, ...], ...]
    stress: int | None  # of the result, if it does not keep that of what was found
    adds: bool  # the result follows what was found, and does not replace it

    def fits(self, labels: Sequence[str], start: int, word: str) -> bool:
        end = start + len(self.found)
        return (
            end < len(labels)
            and all(name in place.labels for name, place in zip(labels[start:end], self.found, strict=True))
            and self.surroundings.holds(labels, start, end)
            and regex(self.spelling).search(word) is not None
        )


class SoundChanges:
    """At each sound the first rule that fits applies, and the search moves on past what it found."""

    def __init__(self, rules: Sequence[Table], source: LanguagePack, target: LanguagePack) -> None:
        self._source, self._target = source, target
        self._changes = [self._change(**rule) for rule in rules]

    def _change(
        self,
        find: str,
        to: str | list[str],
        where: str = "_",
        spelling: str = "",
        stress: int | None = None,
        adds: bool = False,
    ) -> _Change:
        results = tuple(ipa.parse_sounds(result, self._target) for result in listed(to))
        return _Change(
            pattern(find, self._source), context(where, self._source), spelling, results, stress, adds
        )

    def apply(self, reading: Reading, word: str) -> list[Reading]:
        """What the reading may become. There are several where a rule offers a choice."""
        labels = [WORD_EDGE, *map(label, reading.sounds), WORD_EDGE]
        choices: list[list[tuple[Sound, ...]]] = []
        index = 0
        while index < len(reading.sounds):
            starting = (change for change in self._changes if labels[index + 1] in change.found[0].labels)
            change = next((change for change in starting if change.fits(labels, index + 1, word)), None)
            found = reading.sounds[index : index + (len(change.found) if change else 1)]
            if change is None or change.adds:
                choices.append([tuple(map(self._carried_over, found))])
            if change:
                stress = max(sound.stress or 0 for sound in found) if change.stress is None else change.stress
                choices.append([_stressed(result, stress) for result in change.results])
            index += len(found)
        return [
            Reading(tuple(sound for part in row for sound in part), reading.stress_known)
            for row in likeliest_combinations(choices)
        ]

    def _carried_over(self, sound: Sound) -> Sound:
        if self._source is self._target:
            return sound
        phone = next(iter(self._target.phones_called(sound.phone)), None)
        if phone is None:
            raise ValueError(f"no rule changes {sound.phone}, which this accent lacks")
        return ipa.widened(
            ipa.sound_of(phone, self._target, sound.stress or 0), sound.units[1:], sound.optional
        )


def _stressed(sounds: tuple[Sound, ...], stress: int) -> tuple[Sound, ...]:
    first = next((sound for sound in sounds if sound.stress is not None), None)
    return tuple(replace(sound, stress=stress) if sound is first else sound for sound in sounds)
