"""Words with some sounds exchanged for others: to be spoken by espeak, or asked of a real recording."""

from dataclasses import replace

from numpy.random import Generator

from tutor.assessment.evidence import typical_errors
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Sound


def swapped(sound: Sound, pack: LanguagePack, typical_chance: float, random: Generator) -> Sound:
    """Another sound of the same kind, with that chance one that learners confuse with it."""
    others = [
        name
        for name, phone in pack.phones.items()
        if phone.vowel == (sound.stress is not None) and len(phone.units) == 1
        if phone.units[0] not in sound.units
    ]
    errors = typical_errors(pack, None).substitutions
    typical = [
        name for name in others if name in errors.get(sound.phone, ()) or sound.phone in errors.get(name, ())
    ]
    if not others:
        return sound
    phone = str(random.choice(typical if typical and random.random() < typical_chance else others))
    return replace(sound, phone=phone, units=pack.phones[phone].units, optional=False)
