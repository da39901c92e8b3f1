"""The store under a kill, a second copy, a full disk, a read-only folder and damage."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
from made_up import made_up_assessment, tone

from tutor.errors import TutorError
from tutor.progress.database import DamagedStoreError
from tutor.progress.store import ProgressStore, default_store_path

WRITER = """
import sys
from made_up import made_up_assessment, tone
from tutor.progress.store import ProgressStore
print("ready", flush=True)
sys.stdin.readline()
store = ProgressStore()
learner = store.profiles.create("Learner")
for _ in range(int(sys.argv[1])):
    print(store.add_attempt(learner.id, made_up_assessment(), tone()).id, flush=True)
"""


def start_writers(count, attempts):
    """Processes that each wait for a line before they open the store."""
    command = [sys.executable, "-c", WRITER, str(attempts)]
    tests = Path(__file__).parent.parent
    writers = [
        subprocess.Popen(
            command, cwd=tests, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        for _ in range(count)
    ]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * count
    return writers


def all_attempts(store):
    return {attempt.id for learner in store.profiles.all() for attempt in store.history(learner.id)}


def test_a_kill_at_any_moment_loses_no_finished_attempt():
    moments = random.Random(0)
    finished = set()
    for writer in start_writers(4, attempts=100_000):
        writer.stdin.write("go\n")
        finished.add(writer.stdout.readline().strip())
        time.sleep(moments.uniform(0.02, 0.1))
        writer.kill()
        with writer:
            finished |= set(writer.stdout.read().split())
        store = ProgressStore()
        store.database.check()
        assert finished <= all_attempts(store)
    for attempt_id in all_attempts(store):
        assert (store.assessment(attempt_id).text, len(store.audio(attempt_id))) == ("think", len(tone()))


def test_two_copies_make_and_fill_one_store_at_once():
    writers = start_writers(2, attempts=25)
    for writer in writers:
        writer.stdin.write("go\n")
    finished = {attempt_id for writer in writers for attempt_id in writer.communicate()[0].split()}
    assert len(finished) == 50
    assert all_attempts(ProgressStore()) == finished


def test_a_full_disk_is_named_and_earlier_work_stays(store, learner, monkeypatch):
    earlier = store.add_attempt(learner.id, made_up_assessment(), tone())
    connect = sqlite3.connect

    def connect_without_room(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the present size
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_without_room)
    noise = np.random.default_rng(0).uniform(-1, 1, 32000).astype(np.float32)
    with pytest.raises(TutorError, match="is full"):
        store.add_attempt(learner.id, made_up_assessment(), noise)
    assert store.history(learner.id) == [earlier]
    store.database.check()


@contextmanager
def without_root():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions")
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = ProgressStore(folder / "progress.sqlite")
        learner = store.profiles.create("Learner")
        earlier = store.add_attempt(learner.id, made_up_assessment(), tone())
        folder.chmod(0o555)
        with without_root():
            assert ProgressStore(store.database.path).history(learner.id) == [earlier]
            with pytest.raises(TutorError, match="Cannot write to"):
                store.add_attempt(learner.id, made_up_assessment(), tone())
            for new in (folder / "new.sqlite", folder / "below" / "new.sqlite"):
                with pytest.raises(TutorError, match="Cannot write to"):
                    ProgressStore(new)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database" * 100,
        lambda content: content[: len(content) // 2],
        lambda content: content[:4096] + b"\xff" * (len(content) - 4096),
    ],
    ids=["replaced", "cut short", "overwritten"],
)
def test_a_damaged_store_is_named_and_left_alone(store, learner, damage):
    path = store.database.path
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(DamagedStoreError, match="left as it is"):
        ProgressStore().add_attempt(learner.id, made_up_assessment(), tone())
    assert path.read_bytes() == damaged


def test_another_programs_database_is_left_alone():
    with closing(sqlite3.connect(default_store_path())) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = default_store_path().read_bytes()
    with pytest.raises(DamagedStoreError):
        ProgressStore()
    assert default_store_path().read_bytes() == before


def test_a_newer_store_asks_for_an_update(store):
    with store.database.transaction(write=True) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(TutorError, match="newer version"):
        ProgressStore()
