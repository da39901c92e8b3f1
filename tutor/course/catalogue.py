"""All the lessons on this computer: the shipped course, then the user's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tutor import paths
from tutor.course.files import LessonError, Problem, load_lesson
from tutor.course.lesson import KINDS, LEVELS, LessonFile


@dataclass(frozen=True, slots=True)
class Catalogue:
    lessons: tuple[LessonFile, ...]  # by kind, then level, then id
    problems: tuple[Problem, ...] = ()  # of the files that could not be understood

    def find(self, lesson_id: str) -> LessonFile | None:
        return next((file for file in self.lessons if file.id == lesson_id), None)

    def for_language(self, language: str) -> tuple[LessonFile, ...]:
        """The lessons for a learner of `language`. English lessons serve both accents."""
        return tuple(file for file in self.lessons if file.lesson.suits(language))


def user_lessons() -> Path:
    return paths.user_data() / "lessons"


def lesson_folders() -> dict[str, Path]:
    """Each folder of lessons, under the prefix of its lessons' ids."""
    return {"": paths.LESSONS, "user/": user_lessons()}


def lesson_paths(folders: Mapping[str, Path]) -> dict[str, Path]:
    """The lesson files in those folders and below, by id. Hidden files and folders are left out."""
    found: dict[str, Path] = {}
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*.[yY]*[lL]")):
            relative = path.relative_to(folder)
            if path.suffix.lower() in (".yaml", ".yml") and not any(
                p.startswith(".") for p in relative.parts
            ):
                lesson_id = prefix + relative.with_suffix("").as_posix()
                found[lesson_id + path.suffix if lesson_id in found else lesson_id] = path
    return found


def load_catalogue(folders: Mapping[str, Path] | None = None) -> Catalogue:
    """Never raises for a broken file: it is named in `problems` and the others still load."""
    lessons: list[LessonFile] = []
    problems: list[Problem] = []
    for lesson_id, path in lesson_paths(lesson_folders() if folders is None else folders).items():
        try:
            lessons.append(load_lesson(path, lesson_id))
        except LessonError as error:
            problems.extend(error.problems)
    return Catalogue(tuple(sorted(lessons, key=_course_order)), tuple(problems))


def _course_order(file: LessonFile) -> tuple[int, int, str]:
    return KINDS.index(file.lesson.kind), LEVELS.index(file.lesson.level or "beginner"), file.id
