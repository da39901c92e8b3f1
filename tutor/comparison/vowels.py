"""Vowels as points on a chart of the first two formants.

A shorter vocal tract raises every formant, so each speaker's are scaled to those of a typical man.
Plot F2 falling from left to right and F1 growing downwards, and the chart looks like a mouth facing left.
"""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np
import parselmouth

from tutor import paths
from tutor.assessment.result import Assessment
from tutor.audio import SAMPLE_RATE, Samples
from tutor.comparison.matching import Spoken, spoken_phones
from tutor.comparison.pitch import median_pitch_hz

TARGETS_FILE = paths.RESOURCES / "sounds" / "vowel_targets.json"

_MIN_VOWEL_SECONDS = 0.055
_MARGIN_SECONDS = 0.03  # for the analysis window
_STEADY_PART = (0.3, 0.45, 0.6)  # of the vowel's length: past the consonant, and before a glide
_MAX_BANDWIDTH_HZ = 900.0  # a broader peak is the analysis filling a gap, as it does with high voices
_REFERENCE_F3_HZ = 2500.0
_REFERENCE_CEILING_HZ = 5000.0  # holds five formants
# Men, women and children: a typical pitch, and how much higher than a man's their formants lie.
_PITCH_HZ, _FORMANT_RATIO = (120.0, 210.0, 290.0), (1.0, 1.14, 1.3)
_PITCH_WEIGHT = 3  # in vowels: F3 varies by vowel, so a word or two says less about the speaker than pitch


@dataclass(frozen=True, slots=True)
class Formants:
    f1_hz: float  # grows as the mouth opens
    f2_hz: float  # grows as the tongue moves forward


@dataclass(frozen=True, slots=True)
class VowelPoint:
    spoken: Spoken  # which vowel of which word, and when
    said: Formants
    target: Formants


@cache
def vowel_targets(language: str) -> dict[str, Formants]:
    """Where each vowel of the model voice lies; empty for a language that has not been measured."""
    targets = json.loads(TARGETS_FILE.read_bytes()).get(language, {})
    return {phone: Formants(*hertz) for phone, hertz in targets.items()}


def vowel_chart(samples: Samples, take: Assessment) -> tuple[VowelPoint, ...]:
    """The learner's vowels that were long enough to measure, each with its target."""
    targets = vowel_targets(take.language)
    measured = measure_vowels(samples, take, targets)
    return tuple(VowelPoint(vowel, said, targets[vowel.phone]) for vowel, said in measured.items())


def measure_vowels(samples: Samples, take: Assessment, vowels: Collection[str]) -> dict[Spoken, Formants]:
    """The scaled formants of each of those vowels in the take."""
    pitch_hz = median_pitch_hz(take)
    if not pitch_hz:
        return {}
    expected_ratio = float(np.interp(pitch_hz, _PITCH_HZ, _FORMANT_RATIO))
    measured = {
        phone: hertz
        for number, word in enumerate(take.words)
        for phone in spoken_phones(word, number)
        if phone.phone in vowels
        and phone.end - phone.start >= _MIN_VOWEL_SECONDS
        and (hertz := _formants(samples, phone, _REFERENCE_CEILING_HZ * expected_ratio))
    }
    ratios = [f3 / _REFERENCE_F3_HZ for _, _, f3 in measured.values()]
    ratio = float(np.median(ratios + [expected_ratio] * _PITCH_WEIGHT))  # a median ignores r's low F3
    return {phone: Formants(f1 / ratio, f2 / ratio) for phone, (f1, f2, _) in measured.items()}


def _formants(samples: Samples, vowel: Spoken, ceiling_hz: float) -> list[float] | None:
    # One short call a vowel: parselmouth holds the GIL, and the window has to draw between the calls.
    first = max(round((vowel.start - _MARGIN_SECONDS) * SAMPLE_RATE), 0)
    piece = samples[first : round((vowel.end + _MARGIN_SECONDS) * SAMPLE_RATE)]
    if len(piece) < 2 * _MARGIN_SECONDS * SAMPLE_RATE:
        return None
    sound = parselmouth.Sound(piece.astype(np.float64), SAMPLE_RATE, start_time=first / SAMPLE_RATE)
    tracks = sound.to_formant_burg(time_step=0.01, maximum_formant=ceiling_hz)
    frames = []
    for share in _STEADY_PART:
        time = vowel.start + share * (vowel.end - vowel.start)
        sharp = [n for n in range(1, 6) if tracks.get_bandwidth_at_time(n, time) < _MAX_BANDWIDTH_HZ]
        if len(sharp) >= 3:
            frames.append([tracks.get_value_at_time(number, time) for number in sharp[:3]])
    return [float(hertz) for hertz in np.median(frames, axis=0)] if frames else None
