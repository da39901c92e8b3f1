"""The folder in which the recipe keeps each stage's results."""

from dataclasses import dataclass
from pathlib import Path

from training.speech.shelf import Labels, Shelf, load_labels

LEARNERS, WORLD_SPEECH, NOISE, RESTRESSED = "learners", "world", "noise", "restressed"
NATIVE_READERS = ("librispeech", "voices")
PLANTED = ("ljspeech", "john", "norman")
BOOTSTRAPPED = (LEARNERS, *NATIVE_READERS, "an4")
SPEECH = (*BOOTSTRAPPED, *PLANTED, "espeak", RESTRESSED, WORLD_SPEECH)


@dataclass(frozen=True)
class Workspace:
    folder: Path

    def shelf_path(self, source: str) -> Path:
        return self.folder / "speech" / f"{source}.json"

    def labels_path(self, stage: str, source: str) -> Path:
        return self.folder / "labels" / stage / f"{source}.json"

    def shelf(self, source: str) -> Shelf:
        return Shelf.load(self.shelf_path(source))

    def labels(self, stage: str, source: str) -> Labels:
        return load_labels(self.labels_path(stage, source))

    def models(self, fold: int | None) -> Path:
        """The exported branch that has not heard this fold, or for None the mean of the branches."""
        return self.folder / "exported" / ("mean" if fold is None else f"branch{fold}")
