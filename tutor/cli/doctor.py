"""`tutor doctor`: tries each part of the installation, and says what to do about any that fails."""

import ctypes
import importlib
import json
import os
import platform
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from tutor import paths
from tutor.cli.terminal import printable
from tutor.errors import TutorError

_LISTENING_SECONDS = 1.0
_LITTLE_SPACE_BYTES = 200_000_000
_TRIAL_TEXT = "Good morning, how are you today?"


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    status: Literal["ok", "warning", "failed"]  # a warning concerns only what the window needs
    detail: str


def version_line() -> str:
    from importlib.metadata import version

    return f"pronunciation-tutor {version('pronunciation-tutor')}"


def require_window() -> None:
    """Raise where the window cannot open. Qt would end the process, or name only a library."""
    if (
        sys.platform == "linux"
        and not os.environ.get("QT_QPA_PLATFORM")
        and not os.environ.get("WAYLAND_DISPLAY")
    ):
        if not os.environ.get("DISPLAY"):
            raise TutorError(
                "The window needs a display, and there is none. For the commands, see tutor --help."
            )
        if not getattr(sys, "frozen", False) and not _loads("libxcb-cursor.so.0"):
            raise TutorError(
                "The window needs a system library. On Debian or Ubuntu, install libxcb-cursor0."
            )
    try:
        importlib.import_module("tutor.gui.app")
    except ImportError as error:
        raise TutorError(f"The window cannot load: {error}. Install what is missing.") from error


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def print_diagnosis(models: Path | None, *, as_json: bool) -> bool:
    """Tell whether nothing failed."""
    essential: dict[str, Callable[[], str]] = {
        "Program": lambda: f"{version_line()}, Python {platform.python_version()}, {platform.platform()}",
        "Models": lambda: _models(models),
        "Languages": _languages,
        "Lessons": _lessons,
        "Data folder": _data_folder,
        "Progress": _progress,
        "Lab settings": _lab_settings,
    }
    for_the_window = {"Window": _window, "Microphone": _microphone, "Speakers": _speakers}
    findings = [_try(part, check, "failed") for part, check in essential.items()]
    findings += [_try(part, check, "warning") for part, check in for_the_window.items()]
    if as_json:
        print(json.dumps([asdict(finding) for finding in findings], indent=2))
    else:
        _print_table(findings)
    return all(finding.status != "failed" for finding in findings)


def _try(part: str, check: Callable[[], str], otherwise: Literal["warning", "failed"]) -> Finding:
    try:
        return Finding(part, "ok", check())
    except Exception as error:  # a broken installation fails in any way, and the other parts are still wanted
        return Finding(part, otherwise, str(error) if isinstance(error, TutorError) else repr(error))


def _print_table(findings: list[Finding]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    colours = {"ok": "green", "warning": "yellow", "failed": "bold red"}
    table = Table.grid(Column(), Column(style="bold"), Column(overflow="fold"), padding=(0, 2))
    for finding in findings:
        table.add_row(
            Text(finding.status, colours[finding.status]), finding.part, Text(printable(finding.detail))
        )
    Console().print(table)


def _models(models: Path | None) -> str:
    from tutor.assessment.engine import Engine
    from tutor.language.espeak import speak

    assessment = Engine.load(models).assess(speak(_TRIAL_TEXT, "en-us"), _TRIAL_TEXT)
    if assessment.status != "scored":
        raise TutorError(f"The models did not score a synthetic sentence: {assessment.message}")
    return f"{models or paths.MODELS}; they scored a synthetic sentence"


def _languages() -> str:
    from tutor.language.pack import available_languages, load_pack

    return ", ".join(f"{code} ({load_pack(code).name})" for code in available_languages())


def _lessons() -> str:
    from tutor.lab.lessons import load_lab_catalogue

    catalogue = load_lab_catalogue()
    if catalogue.problems:
        raise TutorError(f"{catalogue.problems[0]} Run tutor lessons check to see every problem.")
    return f"{len(catalogue.lessons)} found"


def _data_folder() -> str:
    import shutil

    folder = paths.user_data()
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    _require_writable(nearest)
    free = shutil.disk_usage(nearest).free
    if free < _LITTLE_SPACE_BYTES:
        raise TutorError(f"{folder} has only {free / 1e6:.0f} MB free. Make room on its disk.")
    return f"{folder}; {free / 1e9:.1f} GB free"


def _require_writable(folder: Path) -> None:
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TutorError(f"Cannot write to {folder}: {error.strerror}.") from error


def _progress() -> str:
    from tutor.progress.store import ProgressStore, default_store_path

    if not default_store_path().exists():
        return "nothing kept yet"
    store = ProgressStore()
    store.database.check()
    return f"{store.database.path} is sound; learners: {len(store.profiles.all())}"


def _lab_settings() -> str:
    from tutor.lab.settings import load_lab_settings

    settings = load_lab_settings()
    if settings.lesson_folder and not settings.lesson_folder.is_dir():
        raise TutorError(
            f"{settings.path} names the lesson folder {settings.lesson_folder}, which is not there."
        )
    if settings.hand_in_folder:
        _require_writable(settings.hand_in_folder)
    return str(settings.path or "none, which suits a computer outside a lab")


def _window() -> str:
    require_window()
    return "it has a display and its libraries"


def _microphone() -> str:
    import numpy as np

    from tutor.audio.devices import DeviceError, Devices
    from tutor.audio.microphone import Microphone

    devices = Devices()
    names = devices.names("input")
    microphone = Microphone(devices)
    microphone.start(None)
    time.sleep(_LISTENING_SECONDS)
    peak = np.abs(microphone.stop()).max(initial=0)
    if not peak:
        raise DeviceError("silent", "input")
    return f"{', '.join(names)}; the default one peaked at {20 * np.log10(peak):.0f} dB"


def _speakers() -> str:
    from tutor.audio.devices import DeviceError, Devices

    names = Devices().names("output")
    if not names:
        raise DeviceError("missing", "output")
    return ", ".join(names)
