import threading

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from tutor.errors import TutorError
from tutor.gui.worker import LatestJob, Worker


@pytest.fixture
def worker(qapp):
    worker = Worker("test")
    yield worker
    worker.close()


def test_a_job_runs_off_the_gui_thread_and_its_result_arrives_on_it(qtbot, worker):
    threads = []
    worker.run(threading.current_thread, lambda ran_on: threads.extend([ran_on, threading.current_thread()]))
    qtbot.waitUntil(lambda: worker.idle)
    assert threads[0] is not threading.main_thread() and threads[1] is threading.main_thread()


@pytest.mark.parametrize(
    ("error", "message"), [(TutorError("Try again."), "Try again."), (KeyError("x"), "KeyError: 'x'")]
)
def test_a_failure_with_no_handler_is_announced(qtbot, worker, error, message):
    def fail():
        raise error

    with qtbot.waitSignal(worker.failed) as announced:
        worker.run(fail)
    assert announced.args == [message]


def test_only_the_latest_result_is_delivered_and_only_to_a_living_owner(qtbot, worker):
    results, owner, doomed = [], QObject(), QObject()
    latest = LatestJob(worker, owner)
    latest.run(lambda: "old", results.append)
    latest.run(lambda: "new", results.append)
    LatestJob(worker, doomed).run(lambda: "orphan", results.append)
    delete(doomed)
    qtbot.waitUntil(lambda: worker.idle)
    assert results == ["new"]
