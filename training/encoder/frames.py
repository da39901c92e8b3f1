"""All training speech as one table of frames, so that any edit of a recording is a list of row numbers."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.encoder.network import SENTENCE_ASPECTS
from training.speech.shelf import Utterance, Word
from training.speech.units import ENGLISH, WORLD, bare
from training.workspace import LEARNERS, NOISE, WORLD_SPEECH, Workspace
from tutor.acoustics.alignment import SaidWord, Span
from tutor.acoustics.chunks import loud_power
from tutor.acoustics.inventory import FRAME_SAMPLES, SILENCE

UNKNOWN = -1
SOME_SOUND = -2  # any unit but silence; were these frames unknown, unclear speech would be learnt as silence
PADDING = 0  # the row of digital silence
_WELL_RATED = 1.8  # of 2; a learner's sound rated lower is no example of the expected one
_TOP_WORD_SCORE = 10
_LOUD_RANGE = 10**-1.8  # of power, under the vowels
_EARS = ("world", "meant", "accented", "native")
TARGET = np.dtype(
    [
        *((name, np.float32) for name in (*_EARS, "expected")),  # unit indices
        *(
            (name, np.float32) for name in ("stress", "phone_rating", "word_rating", *SENTENCE_ASPECTS)
        ),  # 0 to 1
    ]
)


class Segment(NamedTuple):
    unit: str
    span: Span  # of rows
    before: str
    after: str


@dataclass(frozen=True)
class Recording:
    speaker: str
    span: Span
    words: list[Span]
    segments: list[Segment]


@dataclass(frozen=True)
class FrameTable:
    samples: NDArray[np.int16]  # rows by samples
    targets: NDArray[np.void]
    recordings: dict[str, list[Recording]]  # by source

    @classmethod
    def load(
        cls, work: Workspace, stage: str, sources: list[str], may_learn: Callable[[str, str], bool]
    ) -> "FrameTable":
        """Speakers from whom the model may not learn are left out."""
        shelves = [work.shelf(source) for source in sources]
        silence = np.zeros((2, FRAME_SAMPLES), np.int16)
        samples = np.concatenate([silence, *(shelf.frames for shelf in shelves), silence])
        targets = np.full(len(samples), UNKNOWN, TARGET)
        _label(targets[: len(silence)], "", NOISE)
        recordings, first_row = defaultdict(list), len(silence)
        for shelf in shelves:
            source = shelf.source
            labels = [[]] * len(shelf.utterances) if source == NOISE else work.labels(stage, source)
            for utterance, said in zip(shelf.utterances, labels, strict=True):
                start = first_row + utterance.first_frame
                rows = Span(start, start + utterance.frame_count)
                if source == NOISE or (said and may_learn(source, utterance.speaker)):
                    _label_utterance(targets[rows.start : rows.end], utterance, said, source)
                    if source == LEARNERS:
                        _doubt_loud_silence(targets[rows.start : rows.end], samples[rows.start : rows.end])
                    recordings[source].append(_recording(utterance, said, rows))
            first_row += len(shelf.frames)
        return cls(samples, targets, dict(recordings))


def _recording(utterance: Utterance, said: list[SaidWord], rows: Span) -> Recording:
    def moved(span: Span) -> Span:
        return Span(rows.start + span.start, min(rows.start + span.end, rows.end))

    units = ["", *(bare(phone) for s in said for phone in utterance.words[s.word].readings[s.reading]), ""]
    spans = [moved(span) for attempt in said for span in attempt.sounds]
    segments = [Segment(units[i + 1], span, units[i], units[i + 2]) for i, span in enumerate(spans)]
    return Recording(utterance.speaker, rows, [moved(attempt.span) for attempt in said], segments)


def _label_utterance(
    targets: NDArray[np.void], utterance: Utterance, said: list[SaidWord], source: str
) -> None:
    _label(targets, "", source)
    for aspect, score in utterance.scores.items():
        targets[aspect][said[0].span.start : said[-1].span.end] = score / _TOP_WORD_SCORE
    for attempt in said:
        word = utterance.words[attempt.word]
        reading = word.readings[attempt.reading]
        stress_is_known = _stress_is_known(word, reading)
        for place, (phone, span) in enumerate(zip(reading, attempt.sounds, strict=True)):
            own = targets[span.start : span.end]
            _label(own, bare(phone), source)
            if stress_is_known and phone != bare(phone):
                own["stress"] = phone.endswith("1")
            if word.ratings:
                own["phone_rating"] = word.ratings[place] / 2
                own["word_rating"] = word.scores["accuracy"] / _TOP_WORD_SCORE
                own["expected"] = ENGLISH.index[bare(phone)]
                if word.ratings[place] < _WELL_RATED:
                    own["accented"] = own["world"] = SOME_SOUND


def _label(targets: NDArray[np.void], unit: str, source: str) -> None:
    is_silence = WORLD.index[unit] == SILENCE
    english = ENGLISH.index[unit] if is_silence or source != WORLD_SPEECH else SOME_SOUND
    targets["world"], targets["meant"], targets["accented"] = WORLD.index[unit], english, english
    targets["native"] = english if is_silence or source != LEARNERS else SOME_SOUND


def _doubt_loud_silence(targets: NDArray[np.void], samples: NDArray[np.int16]) -> None:
    """An aligner puts silence on a learner's hesitations, and on sounds too far from the text."""
    powers = samples.var(axis=1, dtype=np.float32)
    vowels, background = loud_power(powers), np.quantile(powers, 0.1)
    loud = (targets["world"] == SILENCE) & (powers > max(vowels * _LOUD_RANGE, np.sqrt(vowels * background)))
    for ear in _EARS:
        targets[ear][loud] = UNKNOWN


def _stress_is_known(word: Word, reading: list[str]) -> bool:
    def pattern(phones: list[str]) -> list[bool]:
        return [phone.endswith("1") for phone in phones if phone != bare(phone)]

    own = pattern(reading)
    rivals = [other for other in map(pattern, word.readings) if len(other) == len(own) and other != own]
    well_rated = all(word.scores.get(aspect, _TOP_WORD_SCORE) >= 8 for aspect in ("stress", "accuracy"))
    return len(own) > 1 and sum(own) == 1 and not rivals and well_rated
