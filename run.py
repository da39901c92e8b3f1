#!/usr/bin/env python3
"""Run the tutor from a checkout, setting up whatever it needs first.

python run.py [ARGUMENTS]        the window, or any `tutor` command
python run.py test [ARGUMENTS]   the tests; the arguments go to pytest
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Debian's packages for what the wheels of sounddevice and Qt leave to the system.
WINDOW_PACKAGES = (
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libgl1",
    "libglib2.0-0",
    "libportaudio2",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-image0",
    "libxcb-keysyms1",
    "libxcb-randr0",
    "libxcb-render-util0",
    "libxcb-shape0",
    "libxkbcommon-x11-0",
)
VIRTUAL_MICROPHONE_PACKAGES = ("libasound2-plugins", "pulseaudio", "pulseaudio-utils")
VIRTUAL_SCREEN_PACKAGES = ("fonts-dejavu-core", "xauth", "xvfb")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The tutor needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install_system_packages(system_packages_for(arguments))
    try:
        prepare_environment(testing=testing)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {ENVIRONMENT}: {error}\nThe first run needs a network and 1 GB of disk.")
    if testing:
        os.chdir(ROOT)
        return hand_over([str(PYTHON), "-m", "pytest", *arguments[1:]])
    # -P keeps the working folder off the import path.
    return hand_over([str(PYTHON), "-P", "-m", "tutor", *arguments])


def system_packages_for(arguments: list[str]) -> list[str]:
    """Only the window and the tests need any, so no other command asks for a password."""
    packages = [] if importlib.util.find_spec("ensurepip") else ["python{}.{}-venv".format(*sys.version_info)]
    if arguments[:1] == ["test"]:
        return [*packages, *WINDOW_PACKAGES, *VIRTUAL_MICROPHONE_PACKAGES, *VIRTUAL_SCREEN_PACKAGES]
    return packages if arguments else [*packages, *WINDOW_PACKAGES]


def install_system_packages(wanted: list[str]) -> None:
    """On Debian and its relatives. A failure is not fatal, since much works without them."""
    if not (wanted and shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    missing = sorted(set(wanted) - installed_system_packages())
    if not missing:
        return
    say(f"Installing system packages: {' '.join(missing)}")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]
    try:
        # One unreachable source fails the update, yet the packages may come from another.
        subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)
        install = [*apt, "install", "--yes", "--no-remove", "--no-install-recommends", *missing]
        subprocess.run(install, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError):
        say(f"That failed. Ask an administrator to run: apt-get install {' '.join(missing)}")


def installed_system_packages() -> set[str]:
    """With the names that they provide, since some were renamed for 64-bit time."""
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    return {name for line in lines if line.startswith("installed ") for name in re.split("[ ,]+", line)}


def prepare_environment(*, testing: bool) -> None:
    """Each step is recorded only once it has succeeded, so an interrupted one is done again."""
    made, installed = ENVIRONMENT / "made-for.txt", ENVIRONMENT / "installed.txt"
    origin = f"{ROOT}\n{sys.base_prefix}\n{sys.version_info[:2]}\n"
    is_active = Path(sys.prefix).resolve() == ENVIRONMENT.resolve()
    if not (is_active or (PYTHON.exists() and starts_with(made, origin))):
        say(f"Making {ENVIRONMENT}")
        # An environment that the user made keeps its packages; ours from another Python cannot.
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt", clear=made.exists())
        made.write_text(origin, encoding="utf-8")

    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = f"{project} with tests" if testing else project
    if not starts_with(installed, wanted):
        say("Installing the tutor's libraries. The first time takes a few minutes.")
        pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable"]
        subprocess.run([*pip, ".[dev]" if testing else "."], cwd=ROOT, stdout=sys.stderr, check=True)
        installed.write_text(wanted, encoding="utf-8")


def starts_with(record: Path, text: str) -> bool:
    return record.exists() and record.read_text(encoding="utf-8").startswith(text)


def hand_over(command: list[str]) -> int:
    if os.name == "nt":  # there, exec would give the prompt back before the command ends
        return subprocess.run(command, check=False).returncode
    os.execv(command[0], command)


def say(message: str) -> None:
    """Standard output is kept for the command's own results."""
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
