"""Assessing many recordings in order, on every core."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from tutor.assessment.engine import Engine
from tutor.assessment.result import Assessment, Status, Strictness
from tutor.audio.files import read_audio
from tutor.cli.listing import Job
from tutor.course.spelling import bare_word
from tutor.errors import TutorError

_Shown = TypeVar("_Shown")

# Fewer recordings than this do not repay a process's start.
_MIN_JOBS_PER_PROCESS = 8
_JOBS_PER_MESSAGE = 4
_MAX_PROCESSES = 61  # the most that Windows allows in a pool


@dataclass(frozen=True, slots=True)
class Settings:
    language: str
    first_language: str | None
    say: dict[str, list[str]]
    strictness: Strictness
    models: Path | None


@cache
def load_engine(models: Path | None) -> Engine:
    """One for each process. A forked worker inherits its parent's."""
    return Engine.load(models)


def assess_job(job: Job, settings: Settings) -> Assessment:
    """Bad input gives the status `error`."""
    language = job.language or settings.language
    try:
        if job.problem:
            raise TutorError(job.problem)
        samples = read_audio(job.audio)
        return load_engine(settings.models).assess(
            samples,
            job.text,
            language=language,
            first_language=job.first_language or settings.first_language,
            say=settings.say or None,
            strictness=settings.strictness,
        )
    except TutorError as error:
        return Assessment(job.text, language, "error", str(error))


@contextmanager
def assessing(
    jobs: Sequence[Job], settings: Settings, show: Callable[[Job, Assessment], _Shown], processes: int
) -> Iterator[Iterator[tuple[Status, _Shown]]]:
    """Each job's status and what `show` makes of it. `show` runs in the workers, to share that cost too."""
    work = partial(_assess_row, settings, show)
    processes = min(processes, len(jobs) // _MIN_JOBS_PER_PROCESS, _MAX_PROCESSES)
    if processes < 2:
        yield map(work, jobs)
        return

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Forking shares the loaded models. It is safe as long as this process has started no thread.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    leave_interrupts_to_parent = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(processes, context, initializer=leave_interrupts_to_parent)
    try:
        yield pool.map(work, jobs, chunksize=_JOBS_PER_MESSAGE)
    except BrokenProcessPool as error:
        raise TutorError("A worker process was stopped, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _assess_row(
    settings: Settings, show: Callable[[Job, Assessment], _Shown], job: Job
) -> tuple[Status, _Shown]:
    try:
        assessment = assess_job(job, _with_pins_for(job.text, settings))
    except Exception as error:  # a fault of ours in one row must not cost the rest of a long run
        message = f"The tutor failed on this recording: {error!r}"
        assessment = Assessment(job.text, job.language or settings.language, "error", message)
    return assessment.status, show(job, assessment)


def _with_pins_for(text: str, settings: Settings) -> Settings:
    """In a list, a pin applies to the rows that have its word."""
    words = {bare_word(token) for token in text.split()}
    return replace(
        settings, say={word: pins for word, pins in settings.say.items() if bare_word(word) in words}
    )
