"""`tutor lessons list` and `tutor lessons check`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tutor.cli.terminal import printable
from tutor.course.catalogue import lesson_paths
from tutor.course.checking import check_lesson, check_lessons
from tutor.lab.lessons import lab_lesson_folders, load_lab_catalogue
from tutor.lab.settings import load_lab_settings


def print_lessons(*, as_json: bool) -> None:
    catalogue = load_lab_catalogue()
    for problem in catalogue.problems:
        print(printable(str(problem)), file=sys.stderr)
    summaries = [file.summary() for file in catalogue.lessons]
    if as_json:
        print(json.dumps(summaries, indent=2))
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    fields = ("id", "title", "language", "level", "prompts")
    for field in fields:
        table.add_column(
            field.capitalize(), justify="right" if field == "prompts" else "left", overflow="fold"
        )
    for summary in summaries:
        table.add_row(*(Text(printable(str(summary[field] or ""))) for field in fields))
    Console().print(table)


def print_checks(targets: Sequence[Path], *, as_json: bool) -> bool:
    """Tell whether every lesson is sound."""
    if targets:
        reports = check_lessons(targets)
    else:
        found = lesson_paths(lab_lesson_folders(load_lab_settings()))
        reports = [check_lesson(path, lesson_id) for lesson_id, path in found.items()]
    if as_json:
        print(json.dumps([report.to_json() for report in reports], indent=2))
    console = Console(stderr=as_json, soft_wrap=True, highlight=False)
    for report in reports:
        for label, colour, problems in (
            ("error", "red", report.errors),
            ("warning", "yellow", report.warnings),
        ):
            for problem in problems:
                console.print(Text.assemble((f"{label}: ", colour), printable(str(problem))))
    faulty = sum(bool(report.errors) for report in reports)
    warnings = sum(len(report.warnings) for report in reports)
    console.print(f"Lessons checked: {len(reports)}. With errors: {faulty}. Warnings: {warnings}.")
    return not faulty
