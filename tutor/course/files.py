"""Reading a lesson from its YAML file, and writing one back."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tutor.course import yaml_text
from tutor.course.lesson import Lesson, LessonFile, LessonPrompt
from tutor.errors import TutorError
from tutor.saving import save_bytes

MAX_FILE_BYTES = 1_000_000
MAX_PROBLEMS = 20  # reported for one file


@dataclass(frozen=True, slots=True)
class Problem:
    path: Path
    line: int | None  # from 1; None where the file could not be read at all
    cause: str

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class LessonError(TutorError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)[:MAX_PROBLEMS]
        super().__init__("\n".join(map(str, self.problems)))


def load_lesson(path: Path, lesson_id: str | None = None) -> LessonFile:
    """Read one file, or raise `LessonError`. Pronunciations are left to `tutor.course.checking`."""
    return understand(read_document(path), path, lesson_id or path.stem)


def read_document(path: Path) -> yaml_text.Document:
    try:
        if not path.is_file():
            raise LessonError([Problem(path, None, "There is no such file.")])
        with path.open("rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
        if len(source) > MAX_FILE_BYTES:
            raise LessonError([Problem(path, None, f"A lesson may have {MAX_FILE_BYTES:,} bytes. Split it.")])
        return yaml_text.parse(source)
    except OSError as error:
        raise LessonError([Problem(path, None, f"The file cannot be read: {error.strerror}.")]) from error
    except yaml_text.YamlError as error:
        raise LessonError([Problem(path, error.line, error.cause)]) from error


def understand(document: yaml_text.Document, path: Path, lesson_id: str) -> LessonFile:
    if not isinstance(document.root, dict):
        raise LessonError([Problem(path, 1, "A lesson needs the keys title, language and prompts.")])
    try:
        return LessonFile(id=lesson_id, path=path, lesson=Lesson.model_validate(document.root))
    except ValidationError as error:
        raise LessonError(
            Problem(path, document.line_of(mistake["loc"]), _cause(mistake))
            for mistake in _first_causes(error.errors())
        ) from error


def _first_causes(mistakes: list[ErrorDetails]) -> list[ErrorDetails]:
    """Drop what merely follows from another mistake, such as a list being empty without its bad items."""
    misspelt = {mistake["loc"][:-1] for mistake in mistakes if mistake["type"] == "extra_forbidden"}
    ancestors = {mistake["loc"][:depth] for mistake in mistakes for depth in range(len(mistake["loc"]))}
    return [
        mistake
        for mistake in mistakes
        if mistake["loc"] not in ancestors
        and not (mistake["type"] == "missing" and mistake["loc"][:-1] in misspelt)
    ]


def _cause(mistake: ErrorDetails) -> str:
    place, limits = mistake["loc"], mistake.get("ctx", {})
    key = next(step for step in reversed(place) if isinstance(step, str))
    if place[0] == "pairs" and len(place) > 1:
        return "A pair is two words, such as [think, sink]."
    if "say" in place:
        return "Write say as {word: IPA}, or {word: [IPA, IPA]} with one for each occurrence."
    match mistake["type"]:
        case "extra_forbidden":
            return _unknown_key(key, in_prompt=place[0] == "prompts" and len(place) > 1)
        case "missing":
            return f"The {key} is missing." if key != "prompts" else "The lesson has no prompts."
        case "too_short" | "string_too_short":
            return f"Nothing is written under {key}."
        case "too_long" | "string_too_long":
            unit = "entries" if mistake["type"] == "too_long" else "characters"
            return f"The limit for {key} is {limits['max_length']:,} {unit}."
        case "literal_error":
            return f"The {key} must be {limits['expected']}."
        case "value_error":
            return f'"{mistake["input"]}": {limits["error"]}.'
        case "tuple_type":
            return f'Write {key} as a list, each entry on a line that starts with "- ".'
        case "dict_type":
            return f"Write {key} as pairs of a name and a value, such as {{name: value}}."
    return f"Plain text is expected under {key}. {yaml_text.QUOTING_ADVICE}"


def _unknown_key(key: str, *, in_prompt: bool) -> str:
    known = list((LessonPrompt if in_prompt else Lesson).model_fields)
    unknown = f'"{key.replace("_", " ")}" is not a key here.'
    if close := difflib.get_close_matches(key, known, n=1, cutoff=0.7):
        return f'{unknown} Did you mean "{close[0]}"?'
    return f"{unknown} The keys are {', '.join(known)}. {yaml_text.QUOTING_ADVICE}"


def lesson_yaml(lesson: Lesson) -> str:
    """The lesson as a person would write it: no defaults, and a prompt with only text on one line."""
    written: dict[str, Any] = lesson.model_dump(exclude_defaults=True)
    written["prompts"] = [prompt["text"] if len(prompt) == 1 else prompt for prompt in written["prompts"]]
    if lesson.pairs:
        written["pairs"] = list(lesson.pairs)
    return yaml.dump(written, Dumper=_LessonDumper, allow_unicode=True, sort_keys=False, width=110)


class _LessonDumper(yaml.SafeDumper):
    """Indents lists, and writes a tuple on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_tuple(self, items: tuple[str, ...]) -> yaml.Node:
        return self.represent_sequence(self.DEFAULT_SEQUENCE_TAG, items, flow_style=True)


_LessonDumper.add_representer(tuple, _LessonDumper.represent_tuple)


def save_lesson(lesson: Lesson, path: Path) -> None:
    """Write the file whole or not at all. Comments in a file that it replaces are not kept."""
    source = lesson_yaml(lesson).encode()
    if len(source) > MAX_FILE_BYTES:
        raise TutorError(f"A lesson may have {MAX_FILE_BYTES:,} bytes. Split it.")
    save_bytes(path, source)
