"""Which syllable of each word was stressed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.prosody import loudness
from tutor.assessment.dense import Dense
from tutor.assessment.evidence import Evidence
from tutor.assessment.result import Stress, StressVerdict
from tutor.language.prompt import Reading

FEATURES = ("duration", "loudness", "semitone", "encoder")
_PITCH_RANGE_SEMITONES = 8  # further than this from the speaker's middle is a tracking error


def stress_features(evidence: Evidence) -> NDArray[np.float32]:
    """Sounds by FEATURES. The first three are those of Shi et al., less their mean over the vowels."""
    pitch_hz = evidence.take.pitch_hz
    semitones = np.full(len(pitch_hz), -_PITCH_RANGE_SEMITONES / 2, np.float32)
    if (voiced := pitch_hz > 0).any():
        relative = 12 * np.log2(pitch_hz[voiced] / np.median(pitch_hz[voiced]))
        semitones[voiced] = np.where(np.abs(relative) < _PITCH_RANGE_SEMITONES * 1.3, relative, 0)
    peak_loudness = evidence.peak(loudness(evidence.take.band_powers))
    measures = np.column_stack(
        [np.log(evidence.durations), np.log(peak_loudness + 1e-6), evidence.peak(semitones)]
    )
    measures -= measures[evidence.is_vowel if evidence.is_vowel.any() else ...].mean(axis=0)
    return np.column_stack([measures, evidence.mean(evidence.frames.stress)]).astype(np.float32)


def main_stresses(reading: Reading) -> list[bool]:
    return [sound.stress == 1 for sound in reading.sounds if sound.stress is not None]


def stress_choices(evidence: Evidence, index: int) -> tuple[list[int], list[int]] | None:
    """A said word's rows that are vowels, and its syllables that may be stressed; None if not judged."""
    said = evidence.words[index]
    readings = evidence.tokens[said.word].readings
    own = main_stresses(readings[said.reading])
    if len(own) < 2 or not any(own) or not readings[said.reading].stress_known:
        return None
    patterns = [own, *(pattern for pattern in map(main_stresses, readings) if len(pattern) == len(own))]
    allowed = [syllable for pattern in patterns for syllable, stressed in enumerate(pattern) if stressed]
    return [row for row in evidence.word_rows[index] if evidence.is_vowel[row]], allowed


@dataclass(frozen=True)
class StressJudge:
    prominence: Dense  # from FEATURES to the log odds of the main stress
    wrong_margin: float  # by which another syllable must win

    def judge(
        self, evidence: Evidence, features: NDArray[np.float32], leniency: float
    ) -> list[Stress | None]:
        """For each said word."""
        prominence = self.prominence(features)
        stresses: list[Stress | None] = []
        for index in range(len(evidence.words)):
            if (choices := stress_choices(evidence, index)) is None:
                stresses.append(None)
                continue
            rows, allowed = choices
            own = prominence[rows]
            heard = int(own.argmax())
            verdict: StressVerdict = "good"
            if heard not in allowed:
                verdict = (
                    "wrong" if own[heard] - own[allowed].max() > self.wrong_margin * leniency else "unsure"
                )
            stresses.append(Stress(heard if heard in allowed else allowed[0], heard, verdict))
        return stresses
