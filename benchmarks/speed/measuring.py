"""Clocks, cores and the rows of the table."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

_ALL_CORES = sorted(os.sched_getaffinity(0))


class Finished(NamedTuple):
    seconds: float
    peak_mb: float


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


def python(*arguments: object) -> Finished:
    """One whole process."""
    command, start = [sys.executable, *map(str, arguments)], time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return Finished(time.perf_counter() - start, usage.ru_maxrss / 1024)


def print_row(what: str, measured: str, target: str) -> None:
    print(f"| {what} | {measured} | {target} |", flush=True)
