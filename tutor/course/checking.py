"""`tutor lessons check`: what is wrong with a lesson file, and what its author should look at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.course.catalogue import lesson_folders, lesson_paths
from tutor.course.files import LessonError, Problem, read_document, understand
from tutor.course.lesson import LessonFile, LessonPrompt
from tutor.course.pairs import contrast
from tutor.course.spelling import bare_word
from tutor.course.yaml_text import Place
from tutor.errors import TutorError
from tutor.language.ipa import show
from tutor.language.pack import load_pack
from tutor.language.prompt import Prompt
from tutor.language.reader import read_prompt


@dataclass(frozen=True, slots=True)
class Report:
    path: Path
    file: LessonFile | None  # None where the file could not be understood
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The lesson as it was understood, with its problems."""
        understood = self.file.lesson.model_dump(mode="json") if self.file else {}
        return {
            "id": self.file.id if self.file else None,
            "path": str(self.path),
            **understood,
            "errors": [{"line": error.line, "cause": error.cause} for error in self.errors],
            "warnings": [{"line": warning.line, "cause": warning.cause} for warning in self.warnings],
        }


@dataclass(frozen=True, slots=True)
class _Finding:
    place: Place
    cause: str
    is_error: bool = True


def check_lessons(targets: Sequence[Path] = ()) -> list[Report]:
    """Check files and folders, or with none the whole catalogue. A lesson is sound if it has no errors."""
    if not targets:
        return [check_lesson(path, lesson_id) for lesson_id, path in lesson_paths(lesson_folders()).items()]
    reports = []
    for target in targets:
        found = lesson_paths({"": target}) if target.is_dir() else {target.stem: target}
        reports += [check_lesson(path, lesson_id) for lesson_id, path in found.items()]
        if not found:
            reports.append(Report(target, None, (Problem(target, None, "It holds no .yaml or .yml file."),)))
    return reports


def check_lesson(path: Path, lesson_id: str | None = None) -> Report:
    try:
        document = read_document(path)
        file = understand(document, path, lesson_id or path.stem)
    except LessonError as error:
        return Report(path, None, error.problems)
    findings = list(_lesson_findings(file))
    findings += [
        _Finding(place, 'The text ends at " #", which starts a comment. Use quotes to keep the rest.', False)
        for place in document.cut_by_comment
    ]

    def problems(*, errors: bool) -> tuple[Problem, ...]:
        chosen = (finding for finding in findings if finding.is_error == errors)
        return tuple(
            dict.fromkeys(Problem(path, document.line_of(each.place), each.cause) for each in chosen)
        )

    return Report(path, file, problems(errors=True), problems(errors=False))


def _lesson_findings(file: LessonFile) -> Iterator[_Finding]:
    lesson = file.lesson
    try:
        pack = load_pack(lesson.language)
    except TutorError as error:
        yield _Finding(("language",), str(error))
        return
    for phone in lesson.focus:
        if phone not in pack.phones:
            yield _Finding(("focus",), f'"{phone}" is not a sound of {lesson.language}.', is_error=False)
    for index, pair in enumerate(lesson.pairs):
        for word in pair:
            yield from _prompt_findings(file, LessonPrompt(text=word), ("pairs", index))
        if contrast(pair, pack) is None:
            cause = f"{' and '.join(pair)} do not differ in just one sound, so drills leave them out."
            yield _Finding(("pairs", index), cause, is_error=False)
    for index, prompt in enumerate(lesson.prompts):
        yield from _prompt_findings(file, prompt, ("prompts", index))


def _prompt_findings(file: LessonFile, prompt: LessonPrompt, place: Place) -> Iterator[_Finding]:
    if prompt.audio is not None:
        audio = file.audio_path(prompt)
        if audio is None:
            yield _Finding((*place, "audio"), f"{prompt.audio} is a link out of the lesson's folder.")
        elif not audio.is_file():
            yield _Finding((*place, "audio"), f"The recording {prompt.audio} is not in the lesson's folder.")
    for language in dict.fromkeys([file.lesson.language, *prompt.say_in]):
        pins = (*place, "say_in", language) if language in prompt.say_in else (*place, "say")
        try:
            spoken = read_prompt(prompt.text, load_pack(language), prompt.say_for(language))
        except TutorError as error:
            yield _Finding(pins, str(error))
        else:
            yield from (_Finding(place, doubt, False) for doubt in doubts(spoken))


def doubts(spoken: Prompt) -> Iterator[str]:
    """Warnings for words whose pronunciation the author should pin."""
    for token in spoken.tokens:
        if not (token.guessed or token.heteronym):
            continue
        word = bare_word(token.text)
        readings = list(dict.fromkeys(show(reading) for reading in token.readings))
        pin = f"say: {{{word}: {readings[0]}}}"
        if token.guessed:
            yield f'"{word}" is in no dictionary, so its pronunciation is a guess. To pin it, write {pin}'
        else:
            yield f'"{word}" has readings that all pass: {", ".join(readings)}. To pin one, write {pin}'
