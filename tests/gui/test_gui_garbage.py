"""Qt objects are freed on the GUI thread only: anywhere else, the window can hang."""

import threading
import weakref

from PySide6.QtCore import QObject


def watched(freed_on):
    made = QObject()
    weakref.finalize(made, lambda: freed_on.append(threading.current_thread()))
    return made


def test_a_cycle_is_collected_by_the_window_although_a_worker_does_the_allocating(app):
    freed_on, kept = [], []
    cycle = [watched(freed_on)]
    cycle.append(cycle)
    del cycle
    app.services.worker.run(lambda: kept.extend([] for _ in range(50_000))).result()
    assert freed_on == []
    app.until(lambda: freed_on)
    assert freed_on == [threading.main_thread()]


def test_what_only_a_job_holds_is_freed_by_the_window(app):
    freed_on, may_end = [], threading.Event()
    app.services.worker.run(lambda held=watched(freed_on): may_end.wait(10))  # noqa: B008
    app.services.worker.run(lambda held=watched(freed_on): None).cancel()  # noqa: B008
    last = app.services.worker.run(lambda: None)
    may_end.set()
    last.result()
    app.settle()
    assert freed_on == [threading.main_thread()] * 2
