import os
import subprocess
import sys

import pytest

import tutor  # noqa: F401  (turns onnxruntime's telemetry off before any test loads it)

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def tutor_home(tmp_path_factory, monkeypatch):
    """An empty data folder for each test, so that none sees the developer's own or another test's."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TUTOR_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def engine():
    """The real engine with the shipped models."""
    from tutor.assessment.engine import Engine

    return Engine.load()


@pytest.fixture
def store(tutor_home):
    from tutor.progress.store import ProgressStore

    return ProgressStore()


@pytest.fixture
def learner(store):
    return store.profiles.create("Learner", first_language="zh")


@pytest.fixture
def run_tutor(monkeypatch, capsys):
    """Runs the command in this process, and gives its exit code, output and errors."""
    from tutor.cli import main

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tutor", *map(str, arguments)])
        monkeypatch.setenv("COLUMNS", "120")
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        return subprocess.CompletedProcess(arguments, stopped.value.code or 0, printed.out, printed.err)

    return run
