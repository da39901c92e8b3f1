"""This computer's choices, kept in an INI file beside the learners' progress."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, get_args

from PySide6.QtCore import QSettings

from tutor.assessment.result import Strictness
from tutor.paths import user_data


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "system"
    interface_language: str = ""  # empty follows the system
    microphone: str = ""  # empty is the system's default device
    speaker: str = ""
    auto_stop: bool = True
    strictness: Strictness = "normal"
    voice: str = ""  # a Piper voice's file, for texts with no model recording; empty is espeak-ng
    learner: str = ""  # who used the app last
    lesson: str = ""
    hand_in_folder: str = ""  # used last, where the lab names none
    class_folder: str = ""  # that the teacher looked at last


def load_preferences() -> Preferences:
    stored = _settings()
    values: dict[str, Any] = {
        field.name: stored.value(field.name, field.default, type(field.default))
        for field in fields(Preferences)
    }
    if values["strictness"] not in get_args(Strictness):
        del values["strictness"]
    return Preferences(**values)


def save_preferences(preferences: Preferences) -> None:
    stored = _settings()
    for name, value in asdict(preferences).items():
        stored.setValue(name, value)


def _settings() -> QSettings:
    return QSettings(str(Path(user_data(), "window.ini")), QSettings.Format.IniFormat)
