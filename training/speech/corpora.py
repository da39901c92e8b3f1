"""Readers of the public corpora, each in its published layout."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

from training.speech.shelf import Spoken, Utterance, Word
from training.speech.units import ARPABET, ENGLISH, bare, from_arpabet, nearest_world_units
from tutor.acoustics.alignment import Span
from tutor.acoustics.chunks import excerpt, frame_powers, sounding
from tutor.audio import Samples
from tutor.audio.files import AUDIO_SUFFIXES, read_audio
from tutor.language import dictionary, espeak
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

REPORTING_READERS = ("32", "1737", "3664", "7312")  # of LibriSpeech; nothing is trained or tuned on them
# Languages whose spelling espeak reads reliably. English and Tatar are kept for evaluation.
WORLD_LANGUAGES = (
    *("ca", "cs", "cv", "de", "el", "eo", "es", "et", "eu", "fa", "fi", "fr", "hu", "id"),
    *("it", "ka", "ky", "lt", "lv", "mt", "nl", "pl", "ro", "ru", "sl", "sv-SE", "tr"),
)
_TURKIC_LOOK_ALIKES = str.maketrans("ăĂĕĔçÇÿ", "ӑӐӗӖҫҪӳ")  # Chuvash is often typed with these
_SENTENCE_SCORES = ("accuracy", "fluency", "prosodic", "total")
_WORD_SCORES = ("accuracy", "stress", "total")


def audio_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in AUDIO_SUFFIXES)


def dictionary_words(text: str) -> list[Word] | None:
    """None where the dictionary lacks a word."""
    words = [Word(word, list(map(from_arpabet, dictionary.entries(word)))) for word in text.split()]
    return words if words and all(word.readings for word in words) else None


def trimmed(samples: Samples) -> Samples:
    powers = frame_powers(samples)
    span = sounding(powers, Span(0, len(powers)))
    return excerpt(samples, Span(max(span.start - 5, 0), min(span.end + 5, len(powers)))) if span else samples


def speechocean(folder: Path, half: str = "train") -> Iterator[Spoken]:
    ratings = json.loads((folder / "resource" / "scores.json").read_bytes())
    speakers = dict(map(str.split, (folder / half / "utt2spk").read_text().splitlines()))
    for name, path in map(str.split, (folder / half / "wav.scp").read_text().splitlines()):
        words = [
            Word(
                word["text"],
                [_with_dictionary_stress(word["text"], word["phones"])],
                word["phones-accuracy"],
                {aspect: word[aspect] for aspect in _WORD_SCORES},
            )
            for word in ratings[name]["words"]
        ]
        scores = {aspect: ratings[name][aspect] for aspect in _SENTENCE_SCORES}
        yield Utterance(name, speakers[name], words, scores), read_audio(folder / path)


def _with_dictionary_stress(text: str, phones: str | list[str]) -> list[str]:
    """The corpus's own stress digits are unreliable. Where the dictionary cannot say, there is no stress."""
    units = [ARPABET[bare(phone)] for phone in (phones.split() if isinstance(phones, str) else phones)]
    count = sum(unit in ENGLISH.vowels for unit in units)
    patterns = [[phone[-1] for phone in entry if phone[-1].isdigit()] for entry in dictionary.entries(text)]
    patterns = [pattern for pattern in patterns if len(pattern) == count]
    primaries = {tuple(digit == "1" for digit in pattern) for pattern in patterns}
    digits = iter(patterns[0] if len(primaries) == 1 else "0" * count)
    return [unit + next(digits) if unit in ENGLISH.vowels else unit for unit in units]


def librispeech_sentences(folder: Path) -> Iterator[tuple[Path, str]]:
    texts = dict(
        line.split(" ", 1) for path in folder.rglob("*.trans.txt") for line in path.read_text().splitlines()
    )
    return ((path, texts[path.stem]) for path in audio_files(folder))


def librispeech_reader(path: Path) -> str:
    return path.name.partition("-")[0]


def librispeech(folder: Path) -> Iterator[Spoken]:
    for path, text in librispeech_sentences(folder):
        if librispeech_reader(path) not in REPORTING_READERS:
            words = [Word(word, readings_of(word)) for word in text.split()]
            yield Utterance(path.stem, librispeech_reader(path), words), read_audio(path)


def readings_of(word: str) -> list[list[str]]:
    """The dictionary's readings, or else the tutor's guesses, whose stress is not to be learnt from."""
    if entries := dictionary.entries(word):
        return list(map(from_arpabet, entries))
    (token,) = read_prompt(word.lower(), load_pack("en-US")).tokens
    guesses = [
        [s.units[0] + "0" * (s.stress is not None) for s in reading.sounds] for reading in token.readings
    ]
    return [guess for index, guess in enumerate(guesses) if guess not in guesses[:index]]


def an4(folder: Path) -> Iterator[Spoken]:
    paths = {path.stem: path for path in audio_files(folder / "wav")}
    for half in ("train", "test"):
        for line in (folder / "etc" / f"an4_{half}.transcription").read_text().splitlines():
            *tokens, name = (token.strip("()") for token in line.split() if not token.startswith("<"))
            if words := dictionary_words(" ".join(tokens)):
                yield Utterance(name, name.split("-")[1], words), trimmed(read_audio(paths[name]))


def common_voice_rows(listing: Path) -> Iterator[tuple[Path, str, str]]:
    """The clip, speaker and sentence of each row of one of Common Voice's lists."""
    with listing.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield listing.parent / "clips" / row["path"], row["client_id"][:10], row["sentence"]


def world_languages(folder: Path) -> Iterator[Spoken]:
    for language in WORLD_LANGUAGES:
        for path, speaker, sentence in common_voice_rows(folder / language / "validated.tsv"):
            text = sentence.translate(_TURKIC_LOOK_ALIKES) if language == "cv" else sentence
            spoken = espeak.phonemes(text, language[:2])
            units = [[nearest_world_units(symbol) for symbol in word] for word in spoken]
            if any(part is None for word in units for part in word):
                continue
            readings = [[unit for part in word for unit in part or ()] for word in units]
            words = [Word("".join(reading), [reading]) for reading in readings if reading]
            yield Utterance(path.stem, f"{language}:{speaker}", words), trimmed(read_audio(path))


def noises(folder: Path) -> Iterator[Spoken]:
    for path in audio_files(folder)[::2]:
        yield Utterance(path.stem, path.parent.name, []), read_audio(path)
