"""New frame labels from our own network and the runtime's aligner."""

from collections.abc import Iterator
from dataclasses import replace
from multiprocessing.pool import Pool

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence

from training.encoder.fit import DEVICE, low_precision
from training.encoder.network import Network
from training.encoder.spectrogram import Spectrogram
from training.speech.shelf import Labels, Shelf, Utterance
from training.speech.units import STAND_INS, WORLD
from tutor.acoustics.alignment import SaidWord, align
from tutor.acoustics.graph import Departures
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.language.prompt import Reading

_BATCH = 32


def realigned(shelf: Shelf, network: Network, pool: Pool) -> Labels:
    """Stand-ins let a network that has heard only English align other languages."""
    order = sorted(range(len(shelf.utterances)), key=lambda index: shelf.utterances[index].frame_count)
    utterances = [shelf.utterances[index] for index in order]
    jobs = zip(utterances, _posteriors(shelf, utterances, network), strict=True)
    aligned = dict(zip(order, pool.imap(_aligned, jobs, chunksize=8), strict=True))
    return [aligned[index] for index in range(len(order))]


def _posteriors(shelf: Shelf, utterances: list[Utterance], network: Network) -> Iterator[NDArray[np.float32]]:
    spectrogram, network = Spectrogram().to(DEVICE), network.to(DEVICE)
    for start in range(0, len(utterances), _BATCH):
        batch = utterances[start : start + _BATCH]
        samples = pad_sequence([torch.from_numpy(shelf.samples(u)) for u in batch], batch_first=True)
        samples = torch.nn.functional.pad(samples, (0, -samples.shape[1] % (16 * FRAME_SAMPLES)))
        mel = spectrogram(samples.to(DEVICE))
        with torch.no_grad(), low_precision():
            posteriors = network.world(network.encoder(mel)).float().softmax(2).cpu().numpy()
        yield from (own[: u.frame_count] for u, own in zip(batch, posteriors, strict=True))


def _aligned(job: tuple[Utterance, NDArray[np.float32]]) -> list[SaidWord]:
    utterance, posteriors = job
    words = [list(map(_with_stand_ins, word.as_readings())) for word in utterance.words]
    alignment = align(words, posteriors, WORLD, Departures()) if words else None
    return alignment.said if alignment else []


def _with_stand_ins(reading: Reading) -> Reading:
    return Reading(tuple(replace(s, units=s.units + STAND_INS.get(s.phone, ())) for s in reading.sounds))
