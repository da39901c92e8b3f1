"""The recipe's middle stages: a scout to label the speech, the base encoder, its branches, and their mean."""

from collections.abc import Callable
from multiprocessing import Pool
from pathlib import Path

import torch
from torch import Tensor

from training.encoder.export import export_network
from training.encoder.fit import Run, fit, load_network
from training.encoder.network import Network
from training.encoder.realign import realigned
from training.folds import FOLDS, fold_of
from training.speech.shelf import save_labels
from training.workspace import BOOTSTRAPPED, LEARNERS, NOISE, RESTRESSED, SPEECH, WORLD_SPEECH, Workspace

_SHARES = {"librispeech": 20, "voices": 14, "an4": 5, "espeak": 3, RESTRESSED: 10}
_SHARES |= {"ljspeech": 13, "john": 13, "norman": 12, WORLD_SPEECH: 17, NOISE: 2}
_LEARNER_SHARE_IN_BRANCHES = 65
Whisper = Callable[[], dict[str, Tensor]]


def _weights_path(work: Workspace, name: str) -> Path:
    return work.folder / "encoder" / f"{name}.pt"


def _fit_once(name: str, run: Run, work: Workspace, whisper: Whisper) -> None:
    if not _weights_path(work, name).exists():
        fit(run, work, whisper(), _weights_path(work, name))


def _export_once(name: str, folder: Path, work: Workspace) -> None:
    if not (folder / "encoder.onnx").exists():
        export_network(load_network(_weights_path(work, name)), folder)


def train_scout(work: Workspace, whisper: Whisper) -> None:
    shares = {source: _SHARES[source] for source in (*BOOTSTRAPPED, NOISE) if source != LEARNERS}
    run = Run("sphinx", shares | {LEARNERS: 20}, lambda _source, _speaker: True, 400, 3e-4)
    _fit_once("scout", run, work, whisper)
    _export_once("scout", scout := work.folder / "exported" / "scout", work)
    with Pool() as pool:
        for source in SPEECH:
            if not (path := work.labels_path("scout", source)).exists():
                if source in BOOTSTRAPPED and source != LEARNERS:  # pocketsphinx aligns natives well enough
                    save_labels(path, work.labels("sphinx", source))
                else:
                    save_labels(path, realigned(work.shelf(source), scout, pool))


def train_base(work: Workspace, whisper: Whisper) -> None:
    run = Run(
        "scout", _SHARES, lambda *who: fold_of(*who) is None, 1400, 2.5e-4, _weights_path(work, "scout")
    )
    _fit_once("base", run, work, whisper)


def train_branch(fold: int, work: Workspace, whisper: Whisper) -> None:
    shares = _SHARES | {LEARNERS: _LEARNER_SHARE_IN_BRANCHES}
    run = Run("scout", shares, lambda *who: fold_of(*who) != fold, 800, 1.2e-4, _weights_path(work, "base"))
    _fit_once(f"branch{fold}", run, work, whisper)
    _export_once(f"branch{fold}", work.models(fold), work)


def average_branches(work: Workspace) -> None:
    if not (work.models(None) / "encoder.onnx").exists():
        branches = [torch.load(_weights_path(work, f"branch{fold}")) for fold in range(FOLDS)]
        network = Network()
        network.load_state_dict(
            {name: torch.stack([b[name] for b in branches]).mean(0) for name in branches[0]}
        )
        export_network(network, work.models(None))
