"""Rebuilds models/ from the corpora. Each stage keeps its result, so a stopped run goes on where it was."""

import argparse
import json
import logging
import shutil
from dataclasses import asdict
from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

from training import phrasing
from training.calibration import write_description
from training.encoder.network import FULL_RATE_LAYERS, LAYERS, STATE_WIDTH, WHISPER
from training.encoder.stages import average_branches, train_base, train_branch, train_scout
from training.folds import FOLDS
from training.language.stages import train_language
from training.scorer.stages import train_scorer
from training.speech.stages import prepare, sources, write_pauses
from training.speech.units import WORLD
from training.workspace import Workspace
from tutor import paths
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.audio import SAMPLE_RATE

_CORPORA = (
    "speechocean762",
    "librispeech",
    "librispeech_train-clean-100",
    "an4",
    "common-voice",
    "esc-10",
    "helsinki-prosody",
    "tatar",
)
_log = logging.getLogger("training")


@cache
def _whisper() -> dict[str, Tensor]:
    return load_file(hf_hub_download(WHISPER, "model.safetensors"))


def _train_phrasing(corpora: Path, work: Workspace, models: Path) -> None:
    write_pauses(work.folder / "pauses.jsonl", work, "sphinx")
    description = phrasing.train(corpora / "helsinki-prosody", work.folder / "pauses.jsonl")
    text = json.dumps(description, indent=0, ensure_ascii=False)
    (models / "en-phrasing.json").write_text(text + "\n", encoding="utf-8")


def install_encoder(work: Workspace, models: Path) -> None:
    shutil.copytree(work.models(None), models, dirs_exist_ok=True)
    encoder = {
        "format": 1,
        "started_from": WHISPER,
        "layers": LAYERS,
        "full_rate_layers": FULL_RATE_LAYERS,
        "sample_rate": SAMPLE_RATE,
        "frame_samples": FRAME_SAMPLES,
        "state_width": STATE_WIDTH,
    }
    write_description(models / "encoder.json", encoder)
    write_description(models / "world.json", {"format": 1, **asdict(WORLD)})


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("corpora", type=Path, help=f"a folder that holds {', '.join(_CORPORA)}")
    parser.add_argument("work", type=Path, help="a folder for the stages' results; it grows to 4 GB")
    parser.add_argument("--models", type=Path, default=paths.MODELS, help="where to put the models")
    arguments = parser.parse_args()
    if missing := [name for name in _CORPORA if not (arguments.corpora / name).is_dir()]:
        parser.error(
            f"{arguments.corpora} lacks {', '.join(missing)}; docs/training.md says where to get them"
        )
    logging.basicConfig(format="%(asctime)s %(message)s")
    _log.setLevel(logging.INFO)
    work, models = Workspace(arguments.work), arguments.models

    for source, read in sources(arguments.corpora, work).items():
        _log.info("speech: %s", source)
        prepare(source, read, work)
    train_scout(work, _whisper)
    train_base(work, _whisper)
    for fold in range(FOLDS):
        train_branch(fold, work, _whisper)
    average_branches(work)
    install_encoder(work, models)
    train_scorer(work, models)
    _train_phrasing(arguments.corpora, work, models)
    train_language(
        "tt",
        arguments.corpora / "tatar",
        other_languages=arguments.corpora / "common-voice",
        models=models,
        work=work.folder / "languages",
    )


if __name__ == "__main__":
    main()
