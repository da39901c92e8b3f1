"""The recipe's first stages: every source onto its shelf, with first labels for the real English."""

import json
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from training.files import written_whole
from training.speech import corpora, synthetic
from training.speech.bootstrap import bootstrap_labels
from training.speech.restressed import restressed
from training.speech.shelf import Spoken, save_labels, save_shelf
from training.workspace import (
    BOOTSTRAPPED,
    LEARNERS,
    NATIVE_READERS,
    NOISE,
    PLANTED,
    RESTRESSED,
    WORLD_SPEECH,
    Workspace,
)
from tutor.acoustics.inventory import FRAME_SECONDS

_RESTRESSED_PHRASES = 1500


def _transcribed(folder: Path) -> Iterable[Spoken]:
    from training.speech import transcribed  # slow to import

    return transcribed.librispeech_voices(folder)


def sources(root: Path, work: Workspace) -> dict[str, Callable[[], Iterable[Spoken]]]:
    @cache
    def texts() -> list[str]:
        lines = (root / "speechocean762" / "train" / "text").read_text().splitlines()
        prompts = [line.split(maxsplit=1)[1] for line in lines]
        return synthetic.sentences(root / "helsinki-prosody" / "dev.txt", prompts)

    def piper(name: str) -> Iterable[Spoken]:
        return synthetic.piper_readings(name, texts())

    def moved_stress() -> Iterable[Spoken]:
        labelled = [(work.shelf(source), work.labels("sphinx", source)) for source in NATIVE_READERS]
        return restressed(labelled, _RESTRESSED_PHRASES)

    return {
        LEARNERS: partial(corpora.speechocean, root / "speechocean762"),
        "librispeech": partial(corpora.librispeech, root / "librispeech"),
        "voices": partial(_transcribed, root / "librispeech_train-clean-100"),
        "an4": partial(corpora.an4, root / "an4"),
        WORLD_SPEECH: partial(corpora.world_languages, root / "common-voice"),
        NOISE: partial(corpora.noises, root / "esc-10"),
        "espeak": lambda: synthetic.espeak_readings(texts()),
        **{name: partial(piper, name) for name in PLANTED},
        RESTRESSED: moved_stress,
    }


def prepare(source: str, read: Callable[[], Iterable[Spoken]], work: Workspace) -> None:
    if not work.shelf_path(source).exists():
        save_shelf(work.shelf_path(source), read())
    if source in BOOTSTRAPPED and not work.labels_path("sphinx", source).exists():
        save_labels(work.labels_path("sphinx", source), bootstrap_labels(work.shelf(source)))


def write_pauses(path: Path, work: Workspace, stage: str) -> None:
    """Where the native readers paused, for the phrase model."""
    lines = []
    for source in ("librispeech", "voices"):
        for utterance, said in zip(work.shelf(source).utterances, work.labels(stage, source), strict=True):
            if said:
                gaps = [after.span.start - before.span.end for before, after in pairwise(said)]
                row = {
                    "speaker": utterance.speaker,
                    "words": utterance.text.split(),
                    "pause_after": [round(gap * FRAME_SECONDS, 2) for gap in [*gaps, 0]],
                }
                lines.append(json.dumps(row) + "\n")
    with written_whole(path) as draft:
        draft.write_text("".join(lines))
