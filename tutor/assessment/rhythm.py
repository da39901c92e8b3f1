"""Pauses, and the fluency that they and the speaking rate make."""

import numpy as np

from tutor.acoustics.inventory import FRAME_SECONDS
from tutor.assessment.evidence import Evidence
from tutor.assessment.result import Pause
from tutor.language.pack import LanguagePack
from tutor.language.phrasing import MISPLACED_BELOW, break_probabilities
from tutor.language.prompt import Prompt

_SHORTEST_PAUSE_SECONDS = 0.2  # a shorter silence may be the closure of a stop
_LONG_PAUSE_SECONDS = 0.35
_SECONDS_PER_CHANCE = 2.0  # the likelier a break, the longer a native may rest there
_FLUENT_SYLLABLES_PER_SECOND = 3.0  # a careful native's; faster earns nothing more


def pauses(evidence: Evidence, prompt: Prompt, pack: LanguagePack, leniency: float) -> dict[int, Pause]:
    """By the index of the word before them."""
    lengths = {word: round(frames * FRAME_SECONDS, 2) for word, frames in evidence.pause_frames.items()}
    long = {word for word, seconds in lengths.items() if seconds >= _LONG_PAUSE_SECONDS * leniency}
    chances = break_probabilities(prompt, pack) if long else ()

    def is_misplaced(word: int) -> bool:
        allowed = (_LONG_PAUSE_SECONDS + _SECONDS_PER_CHANCE * chances[word]) * leniency
        return chances[word] < MISPLACED_BELOW and lengths[word] >= allowed

    return {
        word: Pause(seconds, word in long and is_misplaced(word))
        for word, seconds in lengths.items()
        if seconds >= _SHORTEST_PAUSE_SECONDS
    }


def syllables_per_second(evidence: Evidence) -> float:
    """Without the pauses at punctuation."""
    said = evidence.alignment.said
    rests = sum(
        frames for word, frames in evidence.pause_frames.items() if evidence.tokens[word].before_punctuation
    )
    return float(evidence.is_vowel.sum() / ((said[-1].span.end - said[0].span.start - rests) * FRAME_SECONDS))


def rhythm_score(found: dict[int, Pause], word_count: int) -> float:
    """100 with no misplaced pause, and 0 with one after every second word."""
    return 100 * max(1 - 2 * sum(pause.misplaced for pause in found.values()) / word_count, 0)


def fluency_score(rate: float, rhythm: float) -> float:
    """That of Shi et al., for languages that have no trained scorer."""
    return float(np.sqrt(100 * min(rate / _FLUENT_SYLLABLES_PER_SECOND, 1) * rhythm))
