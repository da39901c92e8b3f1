"""CMUdict's variants as readings, less those that would hide a learner's mistake."""

from tutor.language import dictionary, ipa
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Sound
from tutor.language.sound_changes import SoundChanges
from tutor.language.variants import main_stresses, phones


def cmu_readings(word: str, pack: LanguagePack, tidying: SoundChanges, keep_all: bool) -> list[Reading]:
    """The word's standard variants. `keep_all` is for a word whose variants are known to be real."""
    with pack.reading("pack") as settings:
        readings = [
            Reading(tuple(_sound(name, settings["arpabet"], pack) for name in variant))
            for variant in dictionary.entries(word)
        ]
        contrasts = [set(pair.split("/")) for pair in settings.get("contrasts", "").split()]
    readings = list(dict.fromkeys(tidying.apply(reading, word)[0] for reading in readings))
    # Unstressed variants are weak forms, and the pack lists the real ones.
    readings = [reading for reading in readings if main_stresses(reading)] or readings
    others = [other for other in readings[1:] if keep_all or not _is_slip(other, readings[0], contrasts)]
    return readings[:1] + others


def _sound(name: str, symbols: dict[str, str], pack: LanguagePack) -> Sound:
    stress = int(name[-1]) if name[-1].isdigit() else 0
    return ipa.sound_of(symbols.get(name) or symbols[name[:-1]], pack, stress)


def _is_slip(variant: Reading, usual: Reading, contrasts: list[set[str]]) -> bool:
    """Whether the variant is the usual reading with its last consonant dropped, or with a contrast lost."""
    if len(variant.sounds) != len(usual.sounds):
        return phones(variant) == phones(usual)[:-1] and usual.sounds[-1].stress is None
    return any(
        {sound.phone, other.phone} in contrasts and sound.stress != 0 and sound.stress == other.stress
        for sound, other in zip(usual.sounds, variant.sounds, strict=True)
    )
