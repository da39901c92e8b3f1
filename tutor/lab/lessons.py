"""Where a lab's lessons are found, and where a teacher's new ones are kept."""

from dataclasses import replace
from pathlib import Path

from tutor.audio import Samples
from tutor.audio.files import write_audio
from tutor.course.catalogue import Catalogue, lesson_folders, load_catalogue, user_lessons
from tutor.course.files import LessonError, Problem
from tutor.lab.file_names import numbered_paths, safe_stem
from tutor.lab.packs import packs_folder
from tutor.lab.settings import LabSettings, load_lab_settings

SHARED_PREFIX = "lab/"  # of the ids of the shared folder's lessons


def lab_lesson_folders(settings: LabSettings) -> dict[str, Path]:
    """The course's folders, installed packs and the shared folder, by the prefix of their lessons' ids."""
    shared = {SHARED_PREFIX: settings.lesson_folder} if settings.lesson_folder else {}
    return lesson_folders() | {"packs/": packs_folder()} | shared


def load_lab_catalogue() -> Catalogue:
    """Every lesson on this computer. Faulty settings or an absent shared folder are among its problems."""
    settings, problems = LabSettings(), list[Problem]()
    try:
        settings = load_lab_settings()
    except LessonError as error:
        problems += error.problems
    if settings.lesson_folder and not settings.lesson_folder.is_dir():
        problems.append(Problem(settings.lesson_folder, None, "The lab's lesson folder cannot be reached."))
    catalogue = load_catalogue(lab_lesson_folders(settings))
    return replace(catalogue, problems=(*problems, *catalogue.problems))


def new_lesson_path(title: str) -> Path:
    """An unused name among the user's own lessons."""
    return _unused(user_lessons(), title, ".yaml")


def save_model_recording(lesson_path: Path, text: str, samples: Samples) -> str:
    """Keep the teacher's reading of a prompt beside its lesson, and give the prompt's new `audio`."""
    path = _unused(lesson_path.parent / "audio", text, ".flac")
    write_audio(path, samples)
    return path.relative_to(lesson_path.parent).as_posix()


def _unused(folder: Path, text: str, suffix: str) -> Path:
    return next(path for path in numbered_paths(folder, safe_stem(text), suffix) if not path.exists())
