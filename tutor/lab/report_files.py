"""A class report as a printable page, an Excel workbook or CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import TypeAlias

from tutor import paths
from tutor.errors import TutorError
from tutor.lab.report import ClassReport, weakest
from tutor.saving import save_bytes

Cell: TypeAlias = str | int | float | date | None
Rows: TypeAlias = Iterator[Sequence[Cell]]  # the header first

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_SOUNDS_CHARTED = 10
_COLUMN_WIDTHS = (10, 45)  # least and most, in characters


def check_report_path(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise TutorError(f"Cannot write a report as {path.name}. End the name with .html, .xlsx or .csv.")


def write_report(report: ClassReport, path: Path) -> None:
    """The path's suffix chooses the format."""
    check_report_path(path)
    save_bytes(path, _FORMATS[path.suffix.lower()](report))


def _page(report: ClassReport) -> bytes:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.RESOURCES / "reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("class.html").render(
        report=report, weakest=weakest, sounds_charted=_SOUNDS_CHARTED, today=date.today()
    )
    return page.encode(errors="replace")


def _csv(report: ClassReport) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in _learner_rows(report))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads IPA and Cyrillic


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _workbook(report: ClassReport) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.chart import BarChart, Reference
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    tables = {
        "Learners": _learner_rows(report),
        "Lessons": _lesson_rows(report),
        "Sounds": _sound_rows(report),
        "Days": _day_rows(report),
        "Comments": _comment_rows(report),
        "Skipped files": _skipped_rows(report),
    }
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in tables.items():
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "B2"
        for row_number, row in enumerate(rows, 1):
            for column_number, value in enumerate(row, 1):
                cell = sheet.cell(row_number, column_number)
                if isinstance(value, str):
                    cell.value = ILLEGAL_CHARACTERS_RE.sub("�", value.encode(errors="replace").decode())
                    cell.data_type = "s"  # or text that starts with = would be a formula
                else:
                    cell.value = value
        for number, column in enumerate(sheet.columns, 1):
            column[0].font = Font(bold=True)
            longest = max(len(str(cell.value)) for cell in column) + 2
            sheet.column_dimensions[get_column_letter(number)].width = sorted([longest, *_COLUMN_WIDTHS])[1]

    sounds = workbook.worksheets[list(tables).index("Sounds")]
    last_row = min(sounds.max_row, _SOUNDS_CHARTED + 1)
    if last_row > 1:
        chart = BarChart()
        chart.title, chart.legend = "Weakest sounds, % right", None
        chart.x_axis.delete = chart.y_axis.delete = False
        chart.add_data(Reference(sounds, min_col=3, min_row=2, max_row=last_row))
        chart.set_categories(Reference(sounds, min_col=1, min_row=2, max_row=last_row))
        sounds.add_chart(chart, "I2")
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _learner_rows(report: ClassReport) -> Rows:
    yield ["Learner", "Attempts", "Minutes", "Score", "Weakest sounds", *report.lessons.values()]
    for standing in (*report.learners, report.whole_class):
        results = (standing.lessons.get(lesson_id) for lesson_id in report.lessons)
        yield [
            standing.label,
            standing.attempts,
            _rounded(standing.minutes),
            _rounded(standing.score),
            standing.weakest_named,
            *(_rounded(result.score) if result else None for result in results),
        ]


def _lesson_rows(report: ClassReport) -> Rows:
    yield ["Learner", "Lesson", "Prompts", "Attempts", "Score"]
    for learner in report.learners:
        for lesson_id, result in learner.lessons.items():
            yield [
                learner.label,
                report.lessons[lesson_id],
                result.prompts,
                result.attempts,
                _rounded(result.score),
            ]


def _sound_rows(report: ClassReport) -> Rows:
    yield ["Sound", "Language", "% right", "Times said", "Accented", "Wrong", "Often heard as"]
    for language, sounds in report.whole_class.sounds.items():
        for sound in weakest(sounds):
            strength = _rounded(sound.strength)
            yield [
                sound.phone,
                language,
                strength,
                sound.times_said,
                sound.accented,
                sound.wrong,
                sound.heard,
            ]


def _day_rows(report: ClassReport) -> Rows:
    yield ["Day", "Mean score"]
    yield from ([day, _rounded(score)] for day, score in report.daily_scores.items())


def _skipped_rows(report: ClassReport) -> Rows:
    yield ["File and reason"]
    yield from ([reason] for reason in report.skipped)


def _comment_rows(report: ClassReport) -> Rows:
    yield ["Learner", "Prompt", "Comment", "Verdicts overruled"]
    for comment in report.comments:
        yield [comment.learner, comment.text, comment.comment, comment.overrules]


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 1)


_FORMATS: dict[str, Callable[[ClassReport], bytes]] = {
    ".html": _page,
    ".htm": _page,
    ".xlsx": _workbook,
    ".csv": _csv,
}
