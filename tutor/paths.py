"""Where the shipped data and the user's own data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LESSONS = _DATA / "lessons"
MODELS = _DATA / "models"
RESOURCES = _DATA / "resources"


def user_data() -> Path:
    """The folder for the user's progress, lessons and language packs. It may not exist yet."""
    if home := os.environ.get("TUTOR_HOME"):
        return Path(home)
    return platformdirs.user_data_path("pronunciation-tutor", appauthor=False)
