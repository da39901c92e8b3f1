"""Collects the window's texts into each .ts file, and compiles those into the .qm files that it loads.

Run it after changing a text, translate what is new with `pyside6-linguist`, and run it again.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "tutor" / "gui"
TOOLS = Path(sysconfig.get_path("scripts"))


def main(folder: Path) -> None:
    sources = sorted(SOURCES.rglob("*.py"))
    for file in sorted(folder.glob("*.ts")):
        options = ["-silent", "-no-obsolete", "-locations", "none"]
        subprocess.run([TOOLS / "pyside6-lupdate", *sources, *options, "-ts", file], check=True)
        subprocess.run([TOOLS / "pyside6-lrelease", "-silent", file], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
