"""A whole `tutor assess --list` process against pocketsphinx's phone alignment alone, on one core (Linux).

python -m benchmarks.speed SPEECHOCEAN762_FOLDER [--sentences N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from training.speech.bootstrap import bootstrap_labels
from training.speech.corpora import audio_files, speechocean
from training.speech.shelf import Shelf, save_shelf
from tutor.acoustics.inventory import FRAME_SECONDS


def processor_seconds(job: Callable[[], object]) -> float:
    """Child processes included."""
    before = sum(os.times()[:4])
    job()
    return sum(os.times()[:4]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sentences", type=int, default=500)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    paths = {path.stem: path.resolve() for path in audio_files(arguments.corpus)}
    with tempfile.TemporaryDirectory() as scratch:
        shelf_path, listing = Path(scratch) / "speech.json", Path(scratch) / "list.tsv"
        save_shelf(shelf_path, islice(speechocean(arguments.corpus, "test"), arguments.sentences))
        shelf = Shelf.load(shelf_path)
        rows = [f"{paths[utterance.name]}\t{utterance.text}\n" for utterance in shelf.utterances]
        listing.write_text("audio\ttext\n" + "".join(rows), encoding="utf-8")
        command = [sys.executable, "-m", "tutor", "assess", "--list", str(listing), "--json"]
        ours = processor_seconds(lambda: subprocess.run(command, check=True, capture_output=True))
        theirs = processor_seconds(lambda: bootstrap_labels(shelf))
    audio_seconds = len(shelf.frames) * FRAME_SECONDS
    print(f"{len(rows)} sentences, {audio_seconds:.0f} s of audio")
    print(f"tutor, whole process:          {audio_seconds / ours:4.0f} times real time")
    print(f"pocketsphinx, alignment alone: {audio_seconds / theirs:4.0f} times real time")
    print(f"ratio: {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
