"""Slow work off the GUI thread, with its outcome delivered back on it."""

import logging
import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from tutor.errors import TutorError

Result = TypeVar("Result")
_NICENESS = 7  # about a fifth of the window's share
_log = logging.getLogger(__name__)


class Worker(QObject):
    """One thread that runs jobs in order. A job must not touch widgets."""

    failed = Signal(str)  # for jobs that were given no handler of their own
    _finished = Signal(object)

    def __init__(self, name: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name, initializer=_give_way)
        self._handlers: dict[Future[Any], Callable[[], None]] = {}
        self._closed = False
        self._ready: deque[Future[Any]] = deque()
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._deliver)
        self._finished.connect(self._queue, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._handlers

    def run(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[str], object] | None = None,
        wanted: Callable[[], bool] = lambda: True,
    ) -> Future[Result]:
        """Queue a job. `done` gets its result or `failed` its message, if it is still `wanted` by then."""
        if self._closed:
            return Future()
        # A job may hold the last reference to a Qt object, which only the GUI thread may free.
        lent = [job]
        future = self._executor.submit(lambda: lent[0]())

        def handle() -> None:
            lent.clear()
            if future.cancelled() or not wanted():
                return
            if error := future.exception():
                (failed or self.failed.emit)(_message(error))
            elif done:
                done(future.result())

        self._handlers[future] = handle
        future.add_done_callback(self._finished.emit)
        return future

    def close(self) -> None:
        """Wait for every queued job, since one of them may be saving an attempt."""
        self._closed = True
        self._executor.shutdown()
        self._handlers.clear()

    def _queue(self, future: Future[Any]) -> None:
        self._ready.append(future)
        self._next_turn.start()

    def _deliver(self) -> None:
        """One outcome in each turn of the event loop, so that keys and painting get theirs in between."""
        future = self._ready.popleft()
        if self._ready:
            self._next_turn.start()
        if handle := self._handlers.pop(future, None):
            handle()


class LatestJob(QObject):
    """Jobs of which only the newest matters: a late result never lands on the next prompt.

    Nothing is delivered once `owner` has been deleted.
    """

    def __init__(self, worker: Worker, owner: QObject) -> None:
        super().__init__(owner)
        self._worker = worker
        self._future: Future[Any] | None = None
        self._number = 0

    @property
    def running(self) -> bool:
        return self._future is not None and not self._future.done()

    def run(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        self.cancel()
        number = self._number
        self._future = self._worker.run(job, done, failed, lambda: isValid(self) and number == self._number)

    def cancel(self) -> None:
        self._number += 1
        if self._future is not None:
            self._future.cancel()
        self._future = None


def _give_way() -> None:
    """On a single core, drawing should not share its time with a job."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process, and not one thread
        os.nice(_NICENESS)


def _message(error: BaseException) -> str:
    if isinstance(error, TutorError):
        return str(error)
    _log.error("A background job failed", exc_info=error)
    return f"{type(error).__name__}: {error}"
