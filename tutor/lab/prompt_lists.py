"""A teacher's list of prompts: pasted, or in a text, CSV or Excel file."""

from pathlib import Path

from tutor.course.lesson import MAX_PROMPTS, MAX_TEXT_CHARACTERS, LessonPrompt
from tutor.errors import TutorError
from tutor.tables import TABLE_SUFFIXES, Record, read_single_column, read_table, read_text
from tutor.written_pins import parse_pins

_COLUMNS = {
    "text": [
        noun + ending for noun in ("text", "prompt", "sentence", "word", "phrase") for ending in ("", "s")
    ],
    "tip": ["tip", "tips", "hint", "hints"],
    "translation": ["translation", "translations", "meaning"],
    "say": ["say"],
}


def pasted_prompts(text: str, source: str = "The list") -> list[LessonPrompt]:
    """One for each line that is not empty."""
    lines = enumerate(text.splitlines(), 1)
    return _prompts(
        [Record(number, {"text": line.strip()}) for number, line in lines if line.strip()], source
    )


def import_prompts(path: Path) -> list[LessonPrompt]:
    """One for each line or row. A table with several columns needs a header: text, tip, translation, say."""
    if path.suffix.lower() not in TABLE_SUFFIXES:
        text = read_text(path)
        if not any("\t" in line.strip() for line in text.splitlines()):
            return pasted_prompts(text, str(path))
    records = read_table(path, _COLUMNS, required=["text"])
    return _prompts(read_single_column(path, "text") if records is None else records, str(path))


def _prompts(records: list[Record], source: str) -> list[LessonPrompt]:
    filled = [record for record in records if record.problem or any(record.cells.values())]
    if not 0 < len(filled) <= MAX_PROMPTS:
        raise TutorError(f"{source} has {len(filled):,} prompts. A lesson holds 1 to {MAX_PROMPTS:,}.")
    prompts = []
    for record in filled:
        try:
            prompts.append(_prompt(record))
        except TutorError as error:
            raise TutorError(f"{source}, line {record.line}: {error}") from error
    return prompts


def _prompt(record: Record) -> LessonPrompt:
    cells = record.cells
    if record.problem or not cells["text"]:
        raise TutorError(record.problem or "It has no text.")
    if max(map(len, cells.values())) > MAX_TEXT_CHARACTERS:
        raise TutorError(f"It is longer than {MAX_TEXT_CHARACTERS:,} characters. Split it.")
    pins = parse_pins(entry for entry in cells.get("say", "").split(";") if entry.strip())
    say = {word: readings[0] if len(readings) == 1 else readings for word, readings in pins.items()}
    return LessonPrompt.model_validate(cells | {"say": say})
