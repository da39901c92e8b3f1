"""`tutor assess`."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.assessment.result import Assessment
from tutor.cli.batch import Settings, assess_job, assessing, load_engine
from tutor.cli.listing import Job, read_listing
from tutor.errors import TutorError
from tutor.language.pack import load_pack


def assess_one(audio: Path, text: str, settings: Settings, *, as_json: bool) -> bool:
    """Print the result, and tell whether it is free of errors."""
    job = Job(audio, text)
    assessment = assess_job(job, settings)
    if assessment.status == "error" and not as_json:
        raise TutorError(assessment.message)
    print(_formatter(as_json)(job, assessment))
    return assessment.status != "error"


def assess_list(listing: Path, settings: Settings, *, as_json: bool, jobs: int) -> bool:
    """Print each row's result, and tell whether all are free of errors."""
    rows = read_listing(listing)
    # Bad options are reported once, not for every row.
    load_pack(settings.language).typical_errors(settings.first_language)
    load_engine(settings.models)
    statuses: Counter[str] = Counter()
    with assessing(rows, settings, _formatter(as_json), jobs) as results, _progress(len(rows)) as report:
        for status, shown in results:
            statuses[status] += 1
            report(shown)
    counts = "".join(f", {count} {status}" for status, count in statuses.most_common())
    print(f"{len(rows)} in all{counts}.", file=sys.stderr)
    return not statuses["error"]


def _formatter(as_json: bool) -> Callable[[Job, Assessment], str]:
    if as_json:
        return _json_line
    from tutor.cli.summary import summary

    return summary


def _json_line(job: Job, assessment: Assessment) -> str:
    # ASCII, so that no shell's choice of encoding can spoil the IPA.
    return json.dumps({"audio": str(job.audio), **assessment.to_json()})


@contextmanager
def _progress(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints one result. On a terminal, it also moves a bar on standard error."""
    if not sys.stderr.isatty():
        yield lambda shown: print(shown, flush=True)
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Results that share the bar's terminal go above it; those for a file or a pipe go there untouched.
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("Assessing", total=total)

        def report(shown: str) -> None:
            print(shown, flush=True)
            bar.advance(task)

        yield report
