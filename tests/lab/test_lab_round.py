"""A teacher writes a pack, three learners practise and hand in, and the teacher reviews and reports."""

import csv
import re
from dataclasses import replace

import openpyxl
from lab_builders import written_lesson
from made_up import made_up_assessment, tone, unscored_assessment

from tutor.audio.files import read_audio
from tutor.lab.assignments import attempts_left, keep_attempt
from tutor.lab.classroom import open_classroom
from tutor.lab.feedback import collect_feedback
from tutor.lab.hand_ins import hand_in
from tutor.lab.lessons import load_lab_catalogue, new_lesson_path, save_model_recording
from tutor.lab.packs import install_packs_in, write_pack
from tutor.lab.prompt_lists import import_prompts
from tutor.lab.settings import load_lab_settings
from tutor.progress.overrules import with_overrules
from tutor.progress.records import Overrule
from tutor.progress.store import ProgressStore

PRACTICE = [
    ("Learner A", [made_up_assessment("think", 40, said={"θ": "s"}), made_up_assessment("think", 80)]),
    ("Learner B", [made_up_assessment("think", 50, said={"θ": "s"}), made_up_assessment("very", 90)]),
    ("Learner B", [made_up_assessment("very", 30, said={"v": "w"}), unscored_assessment()]),
]


def test_the_whole_round(tmp_path, monkeypatch, run_tutor):
    shared, hand_ins = tmp_path / "lessons", tmp_path / "Class 7"
    hand_ins.mkdir()

    def sit_at(computer):
        home = tmp_path / computer
        home.mkdir(exist_ok=True)
        (home / "lab.yaml").write_text("lesson_folder: ../lessons\nhand_in_folder: ../Class 7\n")
        monkeypatch.setenv("TUTOR_HOME", str(home))
        return load_lab_settings()

    sit_at("teacher")
    (tmp_path / "list.csv").write_text("Prompt;Tip\nthink;Tongue out\nvery;\n")
    first, second = import_prompts(tmp_path / "list.csv")
    path = new_lesson_path("Week 1")
    first = first.model_copy(update={"audio": save_model_recording(path, first.text, tone(1))})
    write_pack(shared / "week.tutorpack", "Test", [written_lesson(path, [first, second])], attempts=2)

    ids, left = [], []
    for number, (name, assessments) in enumerate(PRACTICE):
        settings = sit_at(f"pc{number}")
        assert install_packs_in(settings.lesson_folder) == []
        (file,) = (file for file in load_lab_catalogue().lessons if file.id.startswith("packs/"))
        assert file.lesson.prompts[0].tip == "Tongue out"
        assert len(read_audio(file.audio_path(file.lesson.prompts[0]))) == len(tone(1))
        store = ProgressStore()
        ids.append(store.profiles.create(name).id)
        for assessment in assessments:
            keep_attempt(store, ids[-1], file, assessment, tone(3))
        left.append(attempts_left(store, ids[-1], file, "think"))
        hand_in(store, ids[-1], settings.hand_in_folder)
    assert left == [0, 1, 2]

    sit_at("teacher")
    classroom = open_classroom(hand_ins)
    (learner,) = (learner for learner in classroom.learners if learner.profile.id == ids[1])
    take = next(iter(learner.takes.values()))
    assert (take.assessment(), len(take.audio())) == (PRACTICE[1][1][0], len(tone(3)))
    classroom.review(learner, take.attempt.id, "Your th was fine.", [Overrule(0, 0, "good")])

    (hand_ins / "notes.docx").write_text("stray")
    for suffix in ("csv", "xlsx", "html"):
        done = run_tutor("report", hand_ins, "--out", tmp_path / f"report.{suffix}")
        assert (done.returncode, done.stderr) == (0, "Skipped: notes.docx is damaged, or is not a hand-in.\n")
    expected = {
        "Learner": ["Attempts", "Minutes", "Score", "Weakest sounds", "Week 1"],
        "Learner A": [2, 0.1, 80.0, "θ", 80.0],
        f"Learner B ({ids[1][:8]})": [2, 0.1, 70.0, None, 70.0],
        f"Learner B ({ids[2][:8]})": [2, 0.1, 30.0, "v", 30.0],
        "Whole class": [6, 0.3, 60.0, "θ v", 60.0],
    }
    workbook = openpyxl.load_workbook(tmp_path / "report.xlsx")
    assert {label: list(figures) for label, *figures in workbook["Learners"].values} == expected
    assert list(workbook["Sounds"].values)[1] == ("θ", "en-US", 66.7, 3, 0, 1, "s")
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {label: figures for label, *figures in csv.reader(file)} == {
            label: [str(figure or "") for figure in figures] for label, figures in expected.items()
        }
    page = " ".join(re.sub("<[^>]*>", " ", (tmp_path / "report.html").read_text("utf-8")).split())
    for row in (
        "Whole class 6 0.3 60 θ v",
        "/θ/ 3 67 /s/",
        "Learner A 80 1/2",
        "Your th was fine.",
        "notes.docx",
    ):
        assert row in page

    settings, store = sit_at("pc1"), ProgressStore()
    store.profiles.update(replace(store.profiles.get(ids[1]), name="Renamed"))
    assert [collect_feedback(store, ids[1], settings.hand_in_folder) for _ in range(2)] == [1, 0]
    review = store.reviews(ids[1])[take.attempt.id]
    assert review.comment == "Your th was fine."
    assert with_overrules(store.assessment(take.attempt.id), review).words[0].verdict == "good"
