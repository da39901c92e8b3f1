"""run.py's decisions, with the slow commands recorded instead of run."""

import importlib.util
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def script(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("first")
    copy = tmp_path / "run.py"
    copy.write_bytes((Path(__file__).parent.parent / "run.py").read_bytes())
    specification = importlib.util.spec_from_file_location("run", copy)
    script = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(script)
    script.commands = []

    def create(folder, **options):
        script.PYTHON.parent.mkdir(parents=True)
        script.PYTHON.touch()

    monkeypatch.setattr(script.venv, "create", create)
    monkeypatch.setattr(subprocess, "run", lambda command, **options: script.commands.append(command))
    return script


def test_libraries_are_installed_once_and_again_when_the_project_changes(script, tmp_path):
    for testing in (False, False, True, True, False):
        script.prepare_environment(testing=testing)
    (tmp_path / "pyproject.toml").write_text("second")
    script.prepare_environment(testing=False)
    assert [command[-1] for command in script.commands] == [".", ".[dev]", "."]


def test_a_failed_installation_is_tried_again(script, monkeypatch):
    def fail(command, **options):
        raise subprocess.CalledProcessError(1, command)

    with monkeypatch.context() as failing:
        failing.setattr(subprocess, "run", fail)
        with pytest.raises(SystemExit, match="needs a network"):
            script.main(["assess"])
    script.prepare_environment(testing=False)
    assert len(script.commands) == 1


def test_only_missing_system_packages_are_asked_for(script, monkeypatch):
    monkeypatch.setattr(script.shutil, "which", lambda program: program)
    monkeypatch.setattr(script.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(script, "installed_system_packages", lambda: set(script.WINDOW_PACKAGES))
    for arguments in ([], ["assess"]):
        script.install_system_packages(script.system_packages_for(arguments))
    assert script.commands == []
    script.install_system_packages(script.system_packages_for(["test"]))
    assert {"sudo", "pulseaudio"} <= set(script.commands[-1])
    assert "libportaudio2" not in script.commands[-1]
