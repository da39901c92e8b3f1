"""Where the shipped data and the user's own data live."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LESSONS = _DATA / "lessons"
MODELS = _DATA / "models"
RESOURCES = _DATA / "resources"

PORTABLE_FOLDER = "tutor-data"
_APPLICATION = "pronunciation-tutor"


def program_folder() -> Path:
    """The folder that holds the program: a bundle's, a checkout's, or else the Python environment's."""
    if getattr(sys, "frozen", False):
        executable = Path(sys.executable).resolve()
        return next((app for app in executable.parents if app.suffix == ".app"), executable).parent
    return _DATA if _PACKAGE.parent == _DATA else Path(sys.prefix)


def user_data() -> Path:
    """The folder for the user's progress, lessons and language packs. It may not exist yet.

    A folder named `PORTABLE_FOLDER` beside the program turns on portable mode, which keeps everything there.
    """
    if home := os.environ.get("TUTOR_HOME"):
        return Path(home).expanduser()
    portable = program_folder() / PORTABLE_FOLDER
    return portable if portable.is_dir() else platformdirs.user_data_path(_APPLICATION, appauthor=False)


def settings_folders() -> list[Path]:
    """Where a lab's settings may be, the one that prevails first."""
    machine_wide = platformdirs.site_config_path(_APPLICATION, appauthor=False)
    return [program_folder(), *([] if os.environ.get("TUTOR_HOME") else [machine_wide]), user_data()]
