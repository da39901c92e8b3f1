"""The table that `tutor assess --list` reads."""

from dataclasses import dataclass
from pathlib import Path

from tutor.errors import TutorError
from tutor.tables import Record, read_table

_COLUMNS = {
    "audio": ["audio"],
    "text": ["text"],
    "language": ["language"],
    "first_language": ["first language"],
}


@dataclass(frozen=True, slots=True)
class Job:
    """One recording to assess."""

    audio: Path
    text: str
    language: str | None = None  # these two replace the command's options
    first_language: str | None = None
    problem: str | None = None  # why its row cannot be used


def read_listing(path: Path) -> list[Job]:
    records = read_table(path, _COLUMNS, required=["audio", "text"])
    if records is None:
        raise TutorError(f"{path} needs a header row with the columns audio and text, saved as UTF-8.")
    return [_job(record, path) for record in records]


def _job(record: Record, listing: Path) -> Job:
    cells = record.cells
    problem = record.problem or next(
        (f"It has no {name}." for name in ("audio", "text") if not cells[name]), None
    )
    # Windows puts quotation marks around a copied path, and its backslashes mean nothing elsewhere.
    audio = cells["audio"].strip('"').replace("\\", "/")
    return Job(
        listing.parent / audio,
        cells["text"],
        cells["language"] or None,
        cells["first_language"] or None,
        problem and f"{listing}, line {record.line}: {problem}",
    )
