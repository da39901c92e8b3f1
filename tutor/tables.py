"""Lists as people and spreadsheets save them: tab-separated text, CSV or an Excel workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

from tutor.errors import TutorError

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_UNREADABLE_SUFFIXES = (".xls", ".ods", ".numbers")
TABLE_SUFFIXES = (".csv", ".tsv", *_WORKBOOK_SUFFIXES, *_UNREADABLE_SUFFIXES)

MAX_TABLE_BYTES = 50_000_000  # a workbook counts unpacked
_MAX_SHEET_ROWS = 1_048_576  # Excel's own limit
_MAX_SHEET_COLUMNS = 64
_ROWS_SEARCHED_FOR_HEADER = 20
_DELIMITERS = "\t,;|"
# How a spreadsheet writes a cell that has quotation marks. Nobody types this, so it is undone even in a .tsv.
_ESCAPED_CELL = re.compile(r'"[^"]*(?:""[^"]*)+"')

Columns: TypeAlias = Mapping[str, Collection[str]]  # each column's name, and the headings that mean it


@dataclass(frozen=True, slots=True)
class Record:
    line: int  # from 1
    cells: dict[str, str]  # by column name; empty where the column or cell is absent
    problem: str | None = None  # why the cells cannot be trusted


class _Row(NamedTuple):
    line: int
    cells: list[str | None]  # None where a spreadsheet shows something other than what it holds
    problem: str | None = None


def read_text(path: Path) -> str:
    try:
        _check_size(path, path.stat().st_size)
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise TutorError(f"{path} is not UTF-8 text. Save it as UTF-8 (in Excel: CSV UTF-8).") from error


def read_table(path: Path, columns: Columns, required: Collection[str]) -> list[Record] | None:
    """The rows below the header, or None where no header has the required columns.

    Titles above the header, repeats of it, empty rows and other columns are passed over.
    """
    for rows in _readings(path):
        for rows_above, header in enumerate(islice(rows, _ROWS_SEARCHED_FOR_HEADER)):
            headings = _headings(header)
            is_lone = sum(map(bool, headings)) == 1
            if is_lone and rows_above:  # as likely an entry, such as "word" in a list of words
                continue
            places = {
                name: [place for place, heading in enumerate(headings) if heading in meanings]
                for name, meanings in columns.items()
            }
            if all(places[name] for name in required):
                if twice := [name for name in columns if len(places[name]) > 1]:
                    raise TutorError(
                        f"{path}, line {header.line}: two columns give the {twice[0]}. Keep one."
                    )
                entries = (row for row in rows if is_lone or row.cells != header.cells)
                return [_record(row, places, len(headings)) for row in entries]
    return None


def read_single_column(path: Path, name: str) -> list[Record]:
    """A table with no header, as records with one cell."""
    readings = _readings(path)
    rows = list(next(readings, []))
    if path.suffix.lower() == ".csv":
        _refuse_hidden_columns(path, [list(other) for other in readings])
    used = {place for row in rows for place, cell in enumerate(row.cells) if cell != ""}
    if len(used) > 1:
        raise _several_columns(path)
    return [_record(row, {name: list(used)}, len(row.cells)) for row in rows]


def _refuse_hidden_columns(path: Path, readings: list[list[_Row]]) -> None:
    """Punctuation has a space after it, so a mark without one in every row separates columns."""
    for rows in readings:
        if rows and all(len(row.cells) > 1 and not (row.cells[1] or "").startswith(" ") for row in rows):
            raise _several_columns(path)


def _several_columns(path: Path) -> TutorError:
    return TutorError(f"{path} has several columns. Add a first row that names them, such as text and tip.")


def _headings(row: _Row) -> list[str]:
    return [re.sub(r"[\W_]+", " ", (cell or "").casefold()).strip() for cell in row.cells]


def _record(row: _Row, places: dict[str, list[int]], width: int) -> Record:
    cells = {name: row.cells[at[0]] if at and at[0] < len(row.cells) else "" for name, at in places.items()}
    problem = row.problem
    if None in cells.values():
        problem = "A cell holds a date, time or formatted number. Format it as Text and type it again."
    elif any((cell or "").strip() for cell in row.cells[width:]):
        problem = "It has more cells than the header. In CSV, put text that holds the separator in quotes."
    texts = {name: (cell or "").replace("\N{NO-BREAK SPACE}", " ").strip() for name, cell in cells.items()}
    return Record(row.line, texts, problem)


def _readings(path: Path) -> Iterator[Iterator[_Row]]:
    """Each way to see the file as rows: one for each sheet, or for each delimiter."""
    if path.suffix.lower() in _UNREADABLE_SUFFIXES:
        raise TutorError(f"Cannot read {path}. Save it as .xlsx or as CSV UTF-8.")
    if path.suffix.lower() in _WORKBOOK_SUFFIXES:
        return (iter(rows) for rows in _sheets(path))
    text = read_text(path)
    # A .tsv has no quoting, unless its writer quoted even the first heading.
    quoted = path.suffix.lower() != ".tsv" or text.startswith('"')
    return (_delimited_rows(text, mark, quoted=quoted or mark != "\t") for mark in _DELIMITERS)


def _delimited_rows(text: str, delimiter: str, *, quoted: bool) -> Iterator[_Row]:
    quoting: Final = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quoting=quoting, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield _Row(line, [], f"Its quotation marks do not pair up, or a cell is too long ({error}).")
        else:
            if any(cell.strip() for cell in cells):
                yield _Row(line, [cell if quoted else _unescaped(cell) for cell in cells])


def _unescaped(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if _ESCAPED_CELL.fullmatch(cell) else cell


def _sheets(path: Path) -> list[list[_Row]]:
    import openpyxl  # slow to import, and most lists are text

    try:
        with path.open("rb") as file:
            _check_size(path, sum(member.file_size for member in zipfile.ZipFile(file).infolist()))
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            sheets = [_sheet_rows(sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    except TutorError:
        raise
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror or error}.") from error
    except Exception as error:  # openpyxl lets each of its parsers' exceptions through
        raise TutorError(f"{path} is damaged, locked by a password or not an Excel workbook.") from error
    return [rows for rows in sheets if rows]


def _sheet_rows(sheet: Any) -> list[_Row]:
    sheet.reset_dimensions()  # some programs record them wrongly
    rows = enumerate(islice(sheet.iter_rows(), _MAX_SHEET_ROWS), 1)
    texts = (_Row(line, [_cell_text(cell) for cell in cells[:_MAX_SHEET_COLUMNS]]) for line, cells in rows)
    return [row for row in texts if any(cell is None or cell.strip() for cell in row.cells)]


def _cell_text(cell: Any) -> str | None:
    if cell.value is None or isinstance(cell.value, str | bool):
        return "" if cell.value is None else str(cell.value)
    return f"{cell.value:.15g}" if not cell.is_date and cell.number_format in ("General", "@") else None


def _check_size(path: Path, size: int) -> None:
    if size > MAX_TABLE_BYTES:
        raise TutorError(f"{path} holds more than {MAX_TABLE_BYTES // 1_000_000} MB. Split it.")
