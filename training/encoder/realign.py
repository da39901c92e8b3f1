"""New frame labels from our own network and the runtime's aligner."""

from dataclasses import replace
from functools import cache, partial
from multiprocessing.pool import Pool
from pathlib import Path

import numpy as np
import onnxruntime

from training.speech.shelf import Labels, Shelf, Utterance
from training.speech.units import ENGLISH, STAND_INS, WORLD
from training.workspace import WORLD_SPEECH
from tutor.acoustics.alignment import Aligner, SaidWord
from tutor.acoustics.graph import Departures
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.acoustics.session import open_session
from tutor.audio import Samples
from tutor.language.prompt import Reading

_LONGEST_PIECE_FRAMES = 700


def realigned(shelf: Shelf, models: Path, pool: Pool) -> Labels:
    """Stand-ins let a network that has heard only English align other languages."""
    jobs = ((utterance, shelf.samples(utterance)) for utterance in shelf.utterances)
    return list(pool.imap(partial(_aligned, models, shelf.source == WORLD_SPEECH), jobs, chunksize=8))


@cache
def _session(path: Path) -> onnxruntime.InferenceSession:
    return open_session(path)


def _aligned(models: Path, is_foreign: bool, job: tuple[Utterance, Samples]) -> list[SaidWord]:
    utterance, samples = job
    if not utterance.words:
        return []
    pairs = np.pad(samples, (0, utterance.frame_count % 2 * FRAME_SAMPLES)).reshape(-1, 2 * FRAME_SAMPLES)
    pieces = np.array_split(pairs, utterance.frame_count // _LONGEST_PIECE_FRAMES + 1)
    states = [_session(models / "encoder.onnx").run(None, {"samples": piece.ravel()})[0] for piece in pieces]
    head, ear, inventory = ("world", "posteriors", WORLD) if is_foreign else ("en", "meant", ENGLISH)
    (posteriors,) = _session(models / f"{head}.onnx").run([ear], {"states": np.concatenate(states)})
    words = [list(map(_with_stand_ins, word.as_readings())) for word in utterance.words]
    alignment = Aligner(words, inventory, Departures()).align(posteriors[: utterance.frame_count])
    return alignment.said if alignment else []


def _with_stand_ins(reading: Reading) -> Reading:
    return Reading(tuple(replace(s, units=s.units + STAND_INS.get(s.phone, ())) for s in reading.sounds))
