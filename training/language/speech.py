"""The speech that a language learns from: its corpus, espeak, and other languages."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from numpy.random import Generator

from training.language.swaps import swapped
from training.language.voices import as_another_reader
from training.speech.corpora import common_voice_rows, world_languages
from tutor.audio import Samples
from tutor.audio.files import read_audio
from tutor.course.lesson import LessonPrompt
from tutor.course.sounds import language_files, read_table
from tutor.course.synthesis import speak_with_espeak
from tutor.errors import TutorError
from tutor.language.ipa import show
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Token
from tutor.language.reader import read_prompt

SYNTHESISER = "espeak"  # its name as a speaker
_MOST_SYNTHETIC_WORDS = 4
_SWAPPED_SHARE = 0.25  # of espeak's sounds, so that a sound cannot be guessed from its neighbours
_log = logging.getLogger(__name__)


class Row(NamedTuple):
    path: Path
    speaker: str
    sentence: str


class Said(NamedTuple):
    name: str  # shared by a recording's altered copies
    speaker: str
    tokens: tuple[Token, ...]
    altered: bool = False


def corpus_rows(listing: Path) -> list[Row]:
    try:
        return [Row(*row) for row in common_voice_rows(listing)]
    except OSError as error:
        raise TutorError(f"Cannot read {listing}: {error.strerror}.") from error
    except (KeyError, TypeError, ValueError) as error:
        raise TutorError(f"{listing} must be UTF-8 with the columns client_id, path and sentence.") from error


def corpus_speech(
    rows: Sequence[Row], pack: LanguagePack, copies: int, random: Generator
) -> Iterator[tuple[Said, Samples]]:
    """Each clip as it is and then altered; where there is to be one copy, either of the two."""
    for row in rows:
        try:
            tokens, samples = read_prompt(row.sentence or "", pack).tokens, read_audio(row.path)
        except TutorError as error:
            _log.warning("left out %s: %s", row.path.name, error)
            continue
        for copy in range(copies):
            altered = copy > 0 if copies > 1 else random.random() < 0.5
            said = Said(row.path.name, row.speaker, tokens, altered)
            yield said, as_another_reader(samples, random) if altered else samples


def synthetic_speech(
    words: Sequence[str], pack: LanguagePack, count: int, random: Generator
) -> Iterator[tuple[Said, Samples]]:
    """Strings of these words. Their sounds are swapped only if espeak can be given the pack's own phones."""
    takes_phones = any("espeak" in read_table(file) for file in language_files(pack.code, "synthesis.yaml"))
    for number in range(count):
        picked = random.integers(len(words), size=random.integers(_MOST_SYNTHETIC_WORDS) + 1)
        text = " ".join(words[index] for index in picked)
        say = _swapped_readings(text, pack, random) if takes_phones else {}
        samples = speak_with_espeak(LessonPrompt(text=text, say=say), pack.code)
        said = Said(str(number), SYNTHESISER, read_prompt(text, pack, say).tokens, altered=True)
        yield said, as_another_reader(samples, random)


def _swapped_readings(text: str, pack: LanguagePack, random: Generator) -> dict[str, str | list[str]]:
    def changed(reading: Reading) -> Reading:
        return Reading(
            tuple(
                swapped(sound, pack, 0.5, random) if random.random() < _SWAPPED_SHARE else sound
                for sound in reading.sounds
            )
        )

    return {token.text: show(changed(token.readings[0])) for token in read_prompt(text, pack).tokens}


def foreign_speech(folder: Path) -> Iterator[tuple[Said, Samples]]:
    """Its sounds are the world head's units."""
    for utterance, samples in world_languages(folder):
        if tokens := tuple(Token(word.text, 0, tuple(word.as_readings())) for word in utterance.words):
            yield Said(utterance.name, utterance.speaker, tokens), samples
