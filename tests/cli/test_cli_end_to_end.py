"""The commands with the shipped models, on the example: "think" said rightly, and as "sink"."""

import json
import multiprocessing
import subprocess
import sys

import numpy as np

from tutor import paths
from tutor.audio.files import read_audio, write_audio
from tutor.lab.classroom import open_classroom
from tutor.lab.hand_ins import hand_in
from tutor.progress.export import export_take
from tutor.progress.trends import sound_strengths

TEXT = "I think we should leave before dinner."
RIGHT, MISTAKE = (paths.RESOURCES / "example" / name for name in ("model.opus", "mistake.opus"))


def test_the_summary_names_the_mistake(run_tutor):
    done = run_tutor("assess", MISTAKE, "--text", TEXT)
    assert done.returncode == 0
    assert "/θ/ sounded like /s/" in done.stdout


def test_a_list_gives_the_same_lines_however_its_processes_start(tmp_path, run_tutor, monkeypatch):
    write_audio(tmp_path / "silence.wav", np.zeros(16000, np.float32))
    listing = tmp_path / "list.tsv"
    recordings = [RIGHT, MISTAKE, "silence.wav", "gone.wav"] * 4
    listing.write_text("audio\ttext\n" + "".join(f"{audio}\t{TEXT}\n" for audio in recordings), "utf-8")
    arguments = ["assess", "--list", str(listing), "--json", "--jobs"]
    alone = run_tutor(*arguments, "1").stdout
    results = [json.loads(line) for line in alone.splitlines()]
    assert [result["status"] for result in results] == ["scored", "scored", "no_speech", "error"] * 4
    assert [result["words"][1]["phones"][0]["heard"] for result in results[:2]] == [None, "s"]

    command = [sys.executable, "-m", "tutor", *arguments, "2"]
    assert subprocess.run(command, capture_output=True, text=True, check=False).stdout == alone
    as_on_windows = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: as_on_windows)
    assert run_tutor(*arguments, "2").stdout == alone


def test_a_folder_without_models_is_named(run_tutor, tmp_path):
    done = run_tutor("assess", RIGHT, "--text", TEXT, "--models", tmp_path)
    assert done.returncode == 1
    assert str(tmp_path) in done.stderr


def test_a_real_assessment_survives_the_store_a_hand_in_and_export(engine, store, learner, tmp_path):
    samples = read_audio(MISTAKE)
    assessment = engine.assess(samples, TEXT)
    attempt = store.add_attempt(learner.id, assessment, samples)
    assert sound_strengths(store, learner.id, "en-US")[0].phone == "θ"
    hand_in(store, learner.id, tmp_path)
    assert open_classroom(tmp_path).learners[0].takes[attempt.id].assessment() == assessment
    export_take(tmp_path / "take.TextGrid", assessment, samples)
    assert 'text = "dinner."' in (tmp_path / "take.TextGrid").read_text("utf-8")


def test_the_doctor_finds_what_is_broken_and_passes_the_rest(run_tutor, tutor_home, monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)  # keeps the test away from a real microphone

    def diagnosis():
        done = run_tutor("doctor", "--json")
        return done.returncode, {finding["part"]: finding["status"] for finding in json.loads(done.stdout)}

    code, statuses = diagnosis()
    assert (code, statuses["Models"], statuses["Microphone"]) == (0, "ok", "warning")
    (tutor_home / "progress.sqlite").write_text("damaged" * 100)
    (tutor_home / "lab.yaml").write_text("hand_in_folder: unplugged")
    code, statuses = diagnosis()
    assert code == 1
    assert [part for part, status in statuses.items() if status == "failed"] == ["Progress", "Lab settings"]
