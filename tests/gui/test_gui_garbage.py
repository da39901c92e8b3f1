"""Qt objects are freed on the GUI thread only: anywhere else, the window can hang."""

import gc
import threading
import weakref

from PySide6.QtCore import QObject, Qt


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


def test_old_garbage_is_collected_but_not_during_a_recording(app):
    freed_on, kept = [], []
    cycle = [watched(freed_on)]
    cycle.append(cycle)
    gc.collect()
    app.press(Qt.Key.Key_Space)
    del cycle
    for _ in range(11):
        gc.collect(1)
    kept.extend([] for _ in range(5000))
    app.qtbot.wait(2500)
    assert app.services.recorder.recording and freed_on == []
    app.press(Qt.Key.Key_Escape)
    app.until(lambda: freed_on)
    assert freed_on == [threading.main_thread()]
