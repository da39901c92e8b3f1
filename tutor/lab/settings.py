"""The lab-wide settings file, lab.yaml."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from tutor import paths
from tutor.assessment.result import Strictness
from tutor.course.files import LessonError, Problem, read_document
from tutor.course.spelling import fold_key

_FILE_NAMES = ("lab.yaml", "lab.yml")
_KEYS = ("lesson_folder", "hand_in_folder", "strictness")


@dataclass(frozen=True, slots=True)
class LabSettings:
    path: Path | None = None  # None where this computer has no settings file
    lesson_folder: Path | None = None
    hand_in_folder: Path | None = None
    strictness: Strictness | None = None  # where it is set, learners cannot change it


def load_lab_settings() -> LabSettings:
    """From the first of `paths.settings_folders` that has the file. A mistake raises `LessonError`."""
    files = (folder / name for folder in paths.settings_folders() for name in _FILE_NAMES)
    path = next((file for file in files if file.is_file()), None)
    return _read(path) if path else LabSettings()


def _read(path: Path) -> LabSettings:
    document = read_document(path)

    def mistake(key: str, cause: str) -> LessonError:
        return LessonError([Problem(path, document.line_of((key,)), cause)])

    if document.root and not isinstance(document.root, dict):
        raise mistake("", "Write each setting on its own line, such as strictness: gentle")
    values: dict[str, Any] = {}
    for written_key, value in (document.root or {}).items():
        key = fold_key(written_key)
        if key not in _KEYS:
            raise mistake(key, f'"{written_key}" is not a setting. The settings are {", ".join(_KEYS)}.')
        if not isinstance(value, str) or not value.isprintable():
            raise mistake(key, f"Write {key} as plain text; a path needs no quotes, or 'single quotes'.")
        if not value.strip():
            continue
        if key != "strictness":
            values[key] = path.parent / Path(value.strip()).expanduser()
        elif fold_key(value) in get_args(Strictness):
            values[key] = fold_key(value)
        else:
            raise mistake(key, f"The strictness must be one of {', '.join(get_args(Strictness))}.")
    return LabSettings(path, **values)
