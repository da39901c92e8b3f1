"""Synthetic readings with planted faults, which teach the encoder to hear sounds and not guess words."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

from training.speech.corpora import dictionary_words
from training.speech.shelf import Spoken, Utterance, Word
from training.speech.units import ENGLISH, NEIGHBOURS, bare
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.piper import PiperVoice
from tutor.audio.resample import resample
from tutor.language import espeak

_SENTENCES_PER_VOICE = 1300
_LONE_WORDS_PER_VOICE = 500
_STRESS_READINGS = 540
_STRESS_CHANCE = 0.55
_ESPEAK_READINGS = 700
_ESPEAK_VARIANTS = ("", "+m1", "+m2", "+m3", "+m4", "+m7", "+f1", "+f2", "+f3", "+f4", "+f5", "+klatt")

# The voices are American but were trained on espeak's British symbols.
_SYMBOLS = {"ɑ": "ɒ", "æ": "a", "ɔ": "ɔː", "ɝ": "ɜː", "i": "iː", "oʊ": "əʊ", "u": "uː"}
_UNITS = {symbol: unit for unit, symbol in _SYMBOLS.items()} | {"ə": "ʌ", "ɐ": "ʌ", "ɑː": "ɑ"}
_RARE_UNITS = ("θ", "ʊ", "u", "ŋ", "v", "w", "ð", "æ", "ɛ", "i", "ʃ", "ʒ", "tʃ", "dʒ")


def sentences(helsinki_dev: Path, learner_texts: list[str]) -> list[str]:
    """Clauses of audiobook text and the learners' own prompts, all in dictionary words."""
    tokens = [line.split("\t")[0] for line in helsinki_dev.read_text().splitlines()]
    clauses = re.split(r"<file>|[.,;:!?]", " ".join(tokens).lower())
    texts = {" ".join(text.lower().split()) for text in [*clauses, *learner_texts]}
    return sorted(text for text in texts if 4 <= len(text.split()) <= 11 and dictionary_words(text))


def piper_readings(name: str, texts: list[str]) -> Iterator[Spoken]:
    voice, random = PiperVoice.from_hub(f"en_US-{name}-medium"), Random(name)
    for number, text in enumerate(_some_texts(texts, _SENTENCES_PER_VOICE, _LONE_WORDS_PER_VOICE, random)):
        words, spoken = _words_and_symbols(text, voice)
        fault_rate = random.choice((0, 0.2, 0.35, 0.5)) * (2 if len(words) == 1 else 1)
        for word, symbols in zip(words, spoken, strict=True):
            if random.random() < fault_rate * (1 if len(symbols) > 2 else 0.4):
                _plant_fault(word, symbols, random, random.random())
        yield Utterance(f"{name}-{number}", name, words), _spoken_by(voice, spoken, random)
    yield from stress_readings(name, voice, texts)


def stress_readings(name: str, voice: PiperVoice, texts: list[str]) -> Iterator[Spoken]:
    """Short clauses of long words, half of which are stressed on a wrong syllable."""
    random = Random(f"{name} stress")
    wordy = [text for text in texts if len(text) < 45 and sum(len(word) > 5 for word in text.split()) > 1]
    for number, text in enumerate(_some_texts(wordy, _STRESS_READINGS, _STRESS_READINGS // 3, random)):
        words, spoken = _words_and_symbols(text, voice)
        for word, symbols in zip(words, spoken, strict=True):
            if sum(phone != bare(phone) for phone in word.readings[0]) > 1 and random.random() < 0.55:
                _plant_fault(word, symbols, random, random.uniform(0, _STRESS_CHANCE))
        yield Utterance(f"{name}-stress-{number}", name, words), _spoken_by(voice, spoken, random)


def _words_and_symbols(text: str, voice: PiperVoice) -> tuple[list[Word], list[list[str]]]:
    words, spoken = dictionary_words(text) or [], espeak.phonemes(text, voice.espeak_voice)
    if len(spoken) != len(words):  # espeak joins some short words
        spoken = [_alone(word.text, voice.espeak_voice) for word in words]
    return words, spoken


def _spoken_by(voice: PiperVoice, spoken: list[list[str]], random: Random) -> Samples:
    line = " ".join("".join(symbols) + "," * (random.random() < 0.03) for symbols in spoken)
    speech = voice.speak(line.rstrip(",") + random.choice("....?!"), random.uniform(0.9, 1.35))
    # Playing it at another speed makes another speaker of the voice.
    return resample(speech, int(round(SAMPLE_RATE * random.uniform(0.88, 1.14), -2)), SAMPLE_RATE)


def espeak_readings(texts: list[str]) -> Iterator[Spoken]:
    random = Random(0)
    for number, text in enumerate(_some_texts(texts, _ESPEAK_READINGS, _ESPEAK_READINGS // 2, random)):
        speech = espeak.speak(text, "en-us" + random.choice(_ESPEAK_VARIANTS), random.randint(120, 180))
        yield Utterance(f"espeak-{number}", "espeak", dictionary_words(text) or []), speech


def _some_texts(texts: list[str], sentence_count: int, word_count: int, random: Random) -> list[str]:
    vocabulary = sorted({word for text in texts for word in text.split() if len(word) > 2})
    return random.sample(texts, sentence_count) + random.sample(vocabulary, word_count)


def _alone(word: str, voice: str) -> list[str]:
    """A word's phonemes as they are inside a sentence, where short words lose their stress."""
    return espeak.phonemes(f"{word} Peter", voice)[0]


def _plant_fault(word: Word, symbols: list[str], random: Random, chance: float) -> None:
    """Change the symbols to be spoken, and the word's reading to match. The chance, 0 to 1, picks how."""
    units = [_UNITS.get(symbol.lstrip("ˈˌ"), symbol.lstrip("ˈˌ")) for symbol in symbols]
    matchers = [SequenceMatcher(None, units, list(map(bare, reading))) for reading in word.readings]
    best = max(range(len(matchers)), key=lambda index: matchers[index].ratio())
    reading = list(word.readings[best])
    places = {a + k: b + k for a, b, size in matchers[best].get_matching_blocks() for k in range(size)}
    stressed = [i for i in places if symbols[i].startswith("ˈ") and reading[places[i]].endswith("1")]
    weak = [i for i in places if reading[places[i]][-1] in "02"]
    last = len(symbols) - 1
    ends_in_consonant = places.get(last) == len(reading) - 1 and units[last] in ENGLISH.consonants
    if stressed and weak and chance < _STRESS_CHANCE:
        old, new = stressed[0], random.choice(weak)
        unit = units[new]
        if unit == "ʌ" and random.random() < 0.75:
            unit = random.choice(("ʌ", "ʌ", "ɛ", "æ", "ɑ", "oʊ"))
        symbols[new] = "ˈ" + (
            symbols[new].lstrip("ˌ")
            if unit == units[new] == "ʌ" and chance < 0.2
            else _SYMBOLS.get(unit, unit)
        )
        reduced = random.random() < 0.2
        symbols[old] = "ə" if reduced else symbols[old].lstrip("ˈ")
        reading[places[new]], reading[places[old]] = unit + "1", ("ʌ" if reduced else units[old]) + "0"
        word.fault, word.place = "stress", places[new]
    elif ends_in_consonant and last > 1 and chance > 0.93:
        symbols.pop()
        word.fault, word.meant, word.place = "dropped", reading.pop(), len(reading)
    elif ends_in_consonant and chance > 0.88:
        symbols.append("ə")
        reading.append("ʌ0")
        word.fault, word.place = "added", len(reading) - 1
    else:
        # A vowel before r or without stress has too little colour of its own to be changed.
        clear = [
            i for i in places if reading[places[i]][-1] != "0" and "ɹ" not in reading[places[i] + 1 :][:1]
        ]
        clear = [i for i in clear if units[i] in NEIGHBOURS and reading[places[i]] != "ɹ" * (i == last)]
        if not clear:
            return
        (index,) = random.choices(clear, [4 if units[i] in _RARE_UNITS else 1 for i in clear])
        kind = ENGLISH.vowels if units[index] in ENGLISH.vowels else ENGLISH.consonants
        anything = [unit for unit in kind if unit not in (units[index], "ɔ", "ŋ", "h", "j", "w", "ɹ")]
        unit = random.choice(NEIGHBOURS[units[index]] if random.random() < 0.8 else anything)
        symbols[index] = symbols[index].removesuffix(symbols[index].lstrip("ˈˌ")) + _SYMBOLS.get(unit, unit)
        reading[places[index]] = unit + reading[places[index]].removeprefix(units[index])
        word.fault, word.meant, word.place = "substituted", units[index], places[index]
    word.readings = [reading]
