"""Utterances with their words, and a source's worth of them on disk."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from training.files import written_whole
from training.speech.units import WORLD, bare
from tutor.acoustics.alignment import SaidWord, Span
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import Samples
from tutor.language.prompt import Reading, Sound

FULL_SCALE = 32767


@dataclass
class Word:
    text: str
    readings: list[list[str]]  # what was or may have been said: units, English vowels with a stress digit
    ratings: list[float] | None = None  # the experts' 0 to 2 for each phone of the only reading
    scores: dict[str, float] = field(default_factory=dict)  # the experts' 0 to 10
    fault: str | None = None  # planted: "substituted", "dropped", "added" or "stress"
    meant: str | None = None  # the unit that was substituted or dropped
    place: int | None = None  # the fault's index in the reading

    def as_readings(self) -> list[Reading]:
        def sound(phone: str) -> Sound:
            unit = bare(phone)
            return Sound(unit, (unit,), int(phone[len(unit) :] or 0) if unit in WORLD.vowels else None)

        return [Reading(tuple(map(sound, reading))) for reading in self.readings]


@dataclass
class Utterance:
    name: str
    speaker: str
    words: list[Word]
    scores: dict[str, float] = field(default_factory=dict)  # the experts' 0 to 10
    first_frame: int = 0  # in its shelf
    frame_count: int = 0

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


Spoken: TypeAlias = tuple[Utterance, Samples]
Labels: TypeAlias = list[list[SaidWord]]  # for each utterance of a shelf; empty where it would not align


@dataclass(frozen=True)
class Shelf:
    source: str
    utterances: list[Utterance]
    frames: NDArray[np.int16]  # frames by samples

    def samples(self, utterance: Utterance) -> Samples:
        frames = self.frames[utterance.first_frame :][: utterance.frame_count]
        return np.divide(frames.ravel(), FULL_SCALE, dtype=np.float32)

    @classmethod
    def load(cls, path: Path) -> "Shelf":
        rows = json.loads(path.read_bytes())
        utterances = [Utterance(**row | {"words": [Word(**word) for word in row["words"]]}) for row in rows]
        return cls(path.stem, utterances, np.load(path.with_suffix(".npy"), mmap_mode="r"))


def save_shelf(path: Path, spoken: Iterable[Spoken]) -> None:
    rows, blocks, first_frame = [], [], 0
    for utterance, samples in spoken:
        utterance.first_frame, utterance.frame_count = first_frame, len(samples) // FRAME_SAMPLES
        first_frame += utterance.frame_count
        whole_frames = samples[: utterance.frame_count * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
        blocks.append(np.rint(whole_frames.clip(-1, 1) * FULL_SCALE).astype(np.int16))
        rows.append(asdict(utterance))
    with written_whole(path) as draft:
        np.save(path.with_suffix(".npy"), np.concatenate(blocks))
        draft.write_text(json.dumps(rows))


def save_labels(path: Path, labels: Labels) -> None:
    with written_whole(path) as draft:
        draft.write_text(json.dumps(labels))


def load_labels(path: Path) -> Labels:
    return [
        [SaidWord(word, reading, [Span(*span) for span in spans]) for word, reading, spans in said]
        for said in json.loads(path.read_bytes())
    ]
