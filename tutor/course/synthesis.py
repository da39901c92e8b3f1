"""Saying a prompt with a synthesiser, pinned readings included."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from tutor.audio import SAMPLE_RATE, Samples
from tutor.course.lesson import LessonPrompt
from tutor.course.sounds import language_files, read_table
from tutor.course.spelling import bare_word, without_punctuation
from tutor.errors import TutorError
from tutor.language import espeak
from tutor.language.pack import load_pack
from tutor.language.prompt import Reading, Sound, Token
from tutor.language.reader import read_prompt

if TYPE_CHECKING:
    from tutor.audio.piper import PiperVoice

_ESPEAK_STRESS, _IPA_STRESS = {1: "'", 2: ","}, {1: "ˈ", 2: "ˌ"}
_SENTENCE_GAP_SECONDS = 0.35
_CLOSING_MARK = re.compile(r"[,;:.!?](?=\W*$)")
# Nonsense words that hold a pinned word's place, so that espeak reads its neighbours as it would beside it.
_BEFORE_CONSONANT, _BEFORE_VOWEL = "zuzzle", "uzzle"
_PLACEHOLDER = re.compile(r"z?[ˈˌ]?ʌzəl")


def speak_with_espeak(prompt: LessonPrompt, language: str) -> Samples:
    pack, tables = load_pack(language), _tables(language)
    if not pack.espeak_voice:
        raise TutorError(f"There is no synthetic voice for {pack.name}. Give the prompt a recording.")
    from_phones = "espeak" in tables and not tables.get("spelling_is_enough")
    pinned = _pinned_words(prompt, language) if "espeak" in tables else set()
    pieces = [
        f"[[{_spell(token.readings[0], tables['espeak'], _ESPEAK_STRESS, joiner='|')}]]{_mark(token)}"
        if from_phones or bare_word(token.text) in pinned
        else token.text.replace("[", "(").replace("]", ")")
        for token in read_prompt(prompt.text, pack, prompt.say_for(language)).tokens
    ]
    return espeak.speak(" ".join(pieces), pack.espeak_voice, tables.get("words_per_minute", 140))


def speak_with_piper(
    prompt: LessonPrompt,
    language: str,
    voice: "PiperVoice",
    length_scale: float = 1.1,
    spelt_out: Collection[str] = (),
) -> Samples:
    """`spelt_out` names bare words to give as our own phonemes although they are not pinned."""
    gap = np.zeros(round(_SENTENCE_GAP_SECONDS * SAMPLE_RATE), dtype=np.float32)
    sentences = piper_phonemes(prompt, language, voice.espeak_voice, spelt_out)
    return np.concatenate([part for each in sentences for part in (gap, voice.speak(each, length_scale))][1:])


def piper_phonemes(
    prompt: LessonPrompt, language: str, espeak_voice: str, spelt_out: Collection[str] = ()
) -> Iterator[str]:
    """One string for each sentence, in the IPA of the espeak voice that the Piper voice was trained on."""
    tables = _tables(language).get("piper", {})
    table = tables.get(espeak_voice, tables.get(espeak_voice.partition("-")[0]))
    if table is None:
        raise TutorError(f"This Piper voice does not speak {load_pack(language).name}. Choose another.")
    ours = _pinned_words(prompt, language) | set(spelt_out)
    clauses: list[str] = []
    clause: list[Token] = []
    for token in read_prompt(prompt.text, load_pack(language), prompt.say_for(language)).tokens:
        clause.append(token)
        if token.before_punctuation:
            clauses.append(_clause_phonemes(clause, ours, espeak_voice, table) + _mark(token))
            clause = []
        if token.ends_sentence:
            yield " ".join(clauses)
            clauses = []


def _clause_phonemes(clause: list[Token], ours: set[str], espeak_voice: str, table: dict[str, str]) -> str:
    words, spellings = [], []
    for token in clause:
        # A word such as "nuzzle" would be taken for a placeholder, so it gets one too.
        if bare_word(token.text) in ours or _BEFORE_VOWEL in token.text.lower():
            reading = token.readings[0]
            words.append(_BEFORE_CONSONANT if reading.sounds[0].stress is None else _BEFORE_VOWEL)
            spellings.append(_spell(reading, table, _IPA_STRESS))
        else:
            words.append(without_punctuation(token.text))
    spoken = " ".join("".join(word) for word in espeak.phonemes(" ".join(words), espeak_voice))
    waiting = iter(spellings)
    return _PLACEHOLDER.sub(lambda found: next(waiting, found[0]), spoken)


def _spell(reading: Reading, table: dict[str, str], marks: dict[int, str], joiner: str = "") -> str:
    """Synthesisers want a stress mark just before the vowel, not before its syllable."""
    parts: list[str] = []
    joined = False
    for sound, following in pairwise((*reading.sounds, Sound("", (), starts_syllable=True))):
        if joined:
            joined = False
            continue
        both = f"{sound.phone} {following.phone}"
        joined = both in table and not following.starts_syllable
        lead = (" " if sound.starts_word else joiner) if parts else ""
        stress = marks.get(sound.stress or 0, "")
        parts.append(lead + stress + (table[both] if joined else table.get(sound.phone, sound.phone)))
    return "".join(parts)


def _mark(token: Token) -> str:
    if not token.before_punctuation:
        return ""
    if written := _CLOSING_MARK.search(token.text):
        return written[0]
    return "." if token.ends_sentence else ","


def _pinned_words(prompt: LessonPrompt, language: str) -> set[str]:
    return {bare_word(word) for word in prompt.say_for(language)}


@cache
def _tables(language: str) -> dict[str, Any]:
    files = language_files(language, "synthesis.yaml")
    return {name: table for file in files for name, table in read_table(file).items()}
