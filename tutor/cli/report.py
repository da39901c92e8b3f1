"""`tutor report`."""

import sys
from pathlib import Path

from tutor.cli.terminal import printable
from tutor.errors import TutorError
from tutor.lab.classroom import open_classroom
from tutor.lab.report import build_report
from tutor.lab.report_files import check_report_path, write_report


def write_class_report(folder: Path, out: Path) -> None:
    check_report_path(out)
    classroom = open_classroom(folder)
    for reason in classroom.skipped:
        print(printable(f"Skipped: {reason}"), file=sys.stderr)
    if not classroom.learners:
        raise TutorError(f"{folder} holds no hand-ins.")
    report = build_report(classroom)
    write_report(report, out)
    print(
        printable(f"Wrote {out}. Learners: {len(report.learners)}. Attempts: {report.whole_class.attempts}.")
    )
