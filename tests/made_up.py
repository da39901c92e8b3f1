"""Builders of made-up takes, for tests of the code that keeps and shows them."""

from datetime import UTC, datetime, timedelta

import numpy as np

from tutor.assessment.result import Assessment, Measures, PhoneResult, Scores, WordResult
from tutor.audio import SAMPLE_RATE

_PHONES = {"think": "θ ɪ ŋ k", "very": "v ɛ ɹ i", "ship": "ʃ ɪ p"}
_PHONE_SECONDS = 0.05


def day(number):
    return datetime(2026, 3, 1, 12, tzinfo=UTC) + timedelta(days=number)


def tone(seconds=0.25, hertz=220, rate=SAMPLE_RATE):
    return (0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def made_up_assessment(text="think", overall=80.0, *, said=None, language="en-US"):
    """A scored reading in which each key of `said` is wrong, and heard as its value."""
    said = said or {}
    words, start, offset = [], 0.0, 0
    for token in text.split():
        phones = []
        for phone in _PHONES.get(token, "ə").split():
            score, verdict = (20.0, "wrong") if phone in said else (95.0, "good")
            phones.append(PhoneResult(phone, start, start + _PHONE_SECONDS, score, verdict, said.get(phone)))
            start += _PHONE_SECONDS
        verdict = "wrong" if any(phone.heard for phone in phones) else "good"
        offset = text.index(token, offset)
        words.append(WordResult(token, offset, phones[0].start, start, overall, verdict, tuple(phones)))
    return Assessment(
        text,
        language,
        "scored",
        scores=Scores(overall, overall, None, None, 100.0),
        grade="fair" if said else "good",
        measures=Measures(0.25, 0.9, 3.5, 0, 71.0, 82.0, 74.0, 8),
        words=tuple(words),
        pitch_hz=(0.0, 220.0),
    )


def unscored_assessment(text="think"):
    return Assessment(text, "en-US", "no_speech", "No speech was heard.")
