"""Prints the table of docs/performance.md. Linux only; the machine should be otherwise idle.

python -m benchmarks.speed CORPORA PEERS [commands] [window] [large]
"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.speed.measuring import on_cores, python

_EXPORT_PEERS = "import sys, pathlib, benchmarks.speed.peers as p; p.export_peers(pathlib.Path(sys.argv[1]))"
_COMPILE = (
    "import soundfile, tutor.cli.assess, tutor.cli.commands, tutor.gui.window, tutor.gui.result.timeline"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "corpora", type=Path, help="a folder that holds speechocean762, librispeech and tatar"
    )
    parser.add_argument("peers", type=Path, help="a folder in which to keep the peers' models")
    parser.add_argument("parts", nargs="*", default=["commands", "window", "large"])
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    python("-c", _EXPORT_PEERS, arguments.peers)  # apart, or PyTorch would weigh on the window's memory
    with tempfile.TemporaryDirectory() as scratch, on_cores(1):
        os.environ |= {"TUTOR_HOME": scratch, "OPENBLAS_NUM_THREADS": "1"}
        # As after pip's install, every timed process finds its modules compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(arguments.peers / "bytecode")
        python("-c", _COMPILE)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        from benchmarks.speed.commands import time_commands
        from benchmarks.speed.large import time_large_inputs
        from benchmarks.speed.window import time_window
        from tutor.progress.store import ProgressStore

        ProgressStore().profiles.create("Reader", first_language="zh")
        print("| What | Measured | Target |\n|---|---|---|")
        if "commands" in arguments.parts:
            time_commands(arguments.corpora, arguments.peers, Path(scratch), arguments.rounds)
        if "window" in arguments.parts:
            time_window(arguments.corpora, arguments.peers, arguments.rounds)
        if "large" in arguments.parts:
            time_large_inputs(arguments.corpora, Path(scratch))


if __name__ == "__main__":
    main()
