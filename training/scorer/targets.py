"""What the scorer should say of a take: from the experts, from planted faults, or from a changed prompt."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from random import Random

import numpy as np
from numpy.typing import NDArray

from training.encoder.network import SENTENCE_ASPECTS
from training.hearer import with_sounds
from training.speech.shelf import Utterance, Word
from training.speech.units import ENGLISH, NEIGHBOURS, bare
from tutor.assessment.evidence import Evidence
from tutor.language.prompt import Sound, Token

_FAULTY_WORD_SCORE = 0.45  # about what the experts give a word with one wrong sound
_MISTAKEN_FOR = {
    unit: [other for other, said in NEIGHBOURS.items() for own in said if own == unit]
    for unit in ENGLISH.units
}
_CHANGED_WORD_SHARE = 0.25
Change = tuple[int, int]  # a word of the prompt, and the sound in it that was not said


@dataclass
class Targets:
    """From 0 to 1, and NaN where unknown."""

    sounds: NDArray[np.float32]
    doubts: NDArray[np.float32]
    words: NDArray[np.float32]
    sentence: NDArray[np.float32]


def targets_of(utterance: Utterance, evidence: Evidence, changes: list[Change]) -> Targets:
    """Speech that no expert rated is a native's, and perfect but for its known faults."""
    sounds, words = np.ones(len(evidence.sounds), np.float32), np.ones(len(evidence.words), np.float32)
    changed = dict(changes)
    for index, (said, rows) in enumerate(zip(evidence.words, evidence.word_rows, strict=True)):
        word, own = utterance.words[said.word], sounds[rows.start : rows.stop]
        units = [evidence.sounds[row].units[0] for row in rows]
        if word.ratings:
            own[:], words[index] = _expert_ratings(word, units), word.scores["total"] / 10
        elif word.fault:
            own[:], words[index] = _planted_ratings(word, units), _FAULTY_WORD_SCORE if word.meant else 0.75
        if said.word in changed:
            own[changed[said.word]], words[index] = 0, min(words[index], _FAULTY_WORD_SCORE)
    doubts = np.select([sounds == 1, sounds < 0.25], [0, 1], np.nan).astype(np.float32)
    if utterance.scores:
        sentence = [
            np.nan if changes else utterance.scores.get(aspect, np.nan) / 10 for aspect in SENTENCE_ASPECTS
        ]
    else:
        accuracy = 1 - (1 - _FAULTY_WORD_SCORE) * ((1 - words.mean()) / (1 - _FAULTY_WORD_SCORE)) ** 0.7
        sentence = [accuracy, (3 + accuracy) / 4, (3 + accuracy) / 4, accuracy]
    return Targets(sounds, doubts, words, np.array(sentence, np.float32))


def _expert_ratings(word: Word, units: list[str]) -> NDArray[np.float32]:
    ratings, theirs = np.full(len(units), np.nan, np.float32), list(map(bare, word.readings[0]))
    for _, start, end, own_start, own_end in SequenceMatcher(None, theirs, units).get_opcodes():
        count = min(end - start, own_end - own_start)
        ratings[own_start : own_start + count] = np.divide((word.ratings or [])[start : start + count], 2)
    return ratings


def _planted_ratings(word: Word, units: list[str]) -> NDArray[np.float32]:
    """Only the fault itself is certain: a synthesiser colours the sounds around it too."""
    ratings = np.full(len(units), np.nan, np.float32)
    places = [place for place, unit in enumerate(units) if unit == word.meant]
    if places and word.place is not None:
        ratings[places[np.abs(np.subtract(places, word.place)).argmin()]] = 0
    return ratings


def changed_prompt(
    utterance: Utterance, evidence: Evidence, random: Random
) -> tuple[list[Token], list[Change]]:
    """A prompt that asks for other sounds than some that were said well: real speech with known faults."""
    tokens = list(evidence.tokens)
    changes: list[Change] = []
    rated = targets_of(utterance, evidence, []).sounds
    sound_words = [
        i for i, rows in enumerate(evidence.word_rows) if (rated[rows.start : rows.stop] >= 0.9).all()
    ]
    random.shuffle(sound_words)
    for index in sound_words:
        sounds = [evidence.sounds[row] for row in evidence.word_rows[index]]
        is_full = (
            any(sound.stress == 1 for sound in sounds) and len(tokens[evidence.words[index].word].text) > 2
        )
        places = [place for place, sound in enumerate(sounds) if not sound.optional and sound.stress != 0]
        if not is_full or not places or len(changes) >= max(len(tokens) * _CHANGED_WORD_SHARE, 1):
            continue
        (place,) = random.choices(
            places, [len(_MISTAKEN_FOR[sounds[place].units[0]]) + 1 for place in places]
        )
        if random.random() < 0.1 + 0.15 * (len(tokens) == 1):  # a consonant that was not said at all
            place = random.choice([0, place, *3 * [len(sounds)]])
            units = "tdszklnpvm" if place else "hhhswbɹ"
            unit = random.choice([u for u in units if all(u not in sound.units for sound in sounds)] or "ʃ")
            sounds.insert(place, Sound(unit, (unit,)))
        else:
            sounds[place] = _another(sounds[place], random)
        word = evidence.words[index].word
        tokens[word] = with_sounds(tokens[word], sounds)
        changes.append((word, place))
    return tokens, changes


def _another(sound: Sound, random: Random) -> Sound:
    kind = ENGLISH.consonants if sound.stress is None else ENGLISH.vowels
    likely, anything = (
        [u for u in units if u not in sound.units] for units in (_MISTAKEN_FOR[sound.units[0]], kind)
    )
    unit = random.choice(likely if likely and random.random() < 0.75 else anything)
    return replace(sound, phone=unit, units=(unit,))
