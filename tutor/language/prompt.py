"""A prompt as the engine sees it: written tokens, each with its correct readings."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Sound:
    """One expected phone, in its context."""

    phone: str  # IPA as the learner sees it, without stress marks
    units: tuple[str, ...]  # the acoustic model's classes that are correct here, the usual one first
    stress: int | None = None  # None for a consonant; for a vowel 0 (none), 1 (primary) or 2 (secondary)
    optional: bool = False  # correct speakers may leave it out or unreleased
    starts_syllable: bool = False
    starts_word: bool = False  # true again inside a token that is spoken as several words


@dataclass(frozen=True, slots=True)
class Reading:
    """One correct way to say a token."""

    sounds: tuple[Sound, ...]
    stress_known: bool = True  # false where stress must not be judged: guesses, compounds, numbers


@dataclass(frozen=True, slots=True)
class Token:
    """A whitespace-separated piece of the prompt that has a pronunciation."""

    text: str  # as written, punctuation included
    offset: int  # of its first character in the prompt's text
    readings: tuple[Reading, ...]  # the one to show first
    before_punctuation: bool = False  # a comma, full stop, dash, bracket or line end follows it
    ends_sentence: bool = False
    guessed: bool = False  # in no dictionary, so read by spelling rules
    heteronym: bool = False  # its readings differ in meaning, as those of "read" do, and none is pinned
    words: tuple[str, ...] = ()  # the words of its likeliest reading, spelt out in lower case


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    tokens: tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class TypicalErrors:
    """What learners with one first language tend to say. All symbols are the pack's phones."""

    substitutions: dict[str, tuple[str, ...]]  # expected phone -> phones said instead
    dropped_finals: frozenset[str]  # consonants left off the end of a word
    added_vowels: tuple[str, ...]  # put after a final consonant or into a cluster
