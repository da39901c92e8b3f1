"""Clocks, cores and the rows of the table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

TUTOR = ("-m", "tutor")
_ALL_CORES = sorted(os.sched_getaffinity(0))
_GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """For this thread, and for the threads and processes that it starts."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, _ALL_CORES[:count])
    yield
    os.sched_setaffinity(0, before)


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def interleaved(rounds: int, *jobs: Callable[[], float]) -> list[float]:
    """Each job's median. They take turns, so that a busy moment falls on all alike."""
    return [median(own) for own in zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)]


def python(*arguments: object) -> float:
    """The seconds that one whole process takes."""
    command = [sys.executable, *map(str, arguments)]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def peak_mb(*arguments: object) -> float:
    """Through a small go-between, because a child's peak starts at the size of its parent."""
    command = [sys.executable, "-c", _GO_BETWEEN, sys.executable, *map(str, arguments)]
    return int(subprocess.check_output(command)) / 1024


def print_row(what: str, measured: str, target: str) -> None:
    print(f"| {what} | {measured} | {target} |", flush=True)
