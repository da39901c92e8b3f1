import shutil
import sys

import pytest
from lab_builders import written_lesson
from made_up import made_up_assessment, tone

from tutor import paths
from tutor.course.files import LessonError
from tutor.errors import TutorError
from tutor.lab.assignments import attempts_left, keep_attempt, without_assignments
from tutor.lab.lessons import load_lab_catalogue
from tutor.lab.packs import install_pack, installed_packs, remove_pack, write_pack
from tutor.lab.settings import LabSettings, load_lab_settings


@pytest.fixture(autouse=True)
def no_shipped_lessons(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "LESSONS", tmp_path / "none")


def test_a_revision_replaces_its_pack_and_gives_no_attempt_back(store, learner, tmp_path):
    path = tmp_path / "test.tutorpack"
    pack = write_pack(path, "Test", [written_lesson(tmp_path / "week.yaml", ["think", "vrey"])], attempts=1)
    older = shutil.copy(path, tmp_path / "older.tutorpack")
    install_pack(path)
    (file,) = load_lab_catalogue().lessons
    keep_attempt(store, learner.id, file, made_up_assessment("think"), tone())
    remove_pack(pack.id)
    assert installed_packs() == []

    revised = write_pack(
        path, "Test", [written_lesson(tmp_path / "week.yaml", ["think", "very"])], attempts=1
    )
    assert [install_pack(each) for each in (older, path, older)] == [pack, revised, revised]
    (file,) = load_lab_catalogue().lessons
    assert [attempts_left(store, learner.id, file, prompt.text) for prompt in file.lesson.prompts] == [0, 1]
    assert file.lesson.prompts[1].text == "very"
    assert without_assignments([file]) == []
    with pytest.raises(TutorError, match="No attempts"):
        keep_attempt(store, learner.id, file, made_up_assessment("think"), tone())
    assert write_pack(path, "Next week", [file]).id != pack.id


def test_lessons_with_one_file_name_both_arrive_and_have_no_limit(store, learner, tmp_path):
    files = [written_lesson(tmp_path / name, title=name) for name in ("a/Week.yaml", "b/week.yml")]
    write_pack(tmp_path / "a.tutorpack", "Pack", files)
    install_pack(tmp_path / "a.tutorpack")
    lessons = load_lab_catalogue().lessons
    assert sorted(file.lesson.title for file in without_assignments(lessons)) == ["a/Week.yaml", "b/week.yml"]
    assert attempts_left(store, learner.id, lessons[0], "think") is None


def test_settings_as_people_write_them(tutor_home, tmp_path):
    assert load_lab_settings() == LabSettings()
    written = f"\ufeffLesson Folder: 007\r\nhand-in folder: {tmp_path}\r\nSTRICTNESS: Gentle\r\n"
    (tutor_home / "lab.yml").write_bytes(written.encode())
    assert load_lab_settings() == LabSettings(tutor_home / "lab.yml", tutor_home / "007", tmp_path, "gentle")
    assert "cannot be reached" in str(load_lab_catalogue().problems[0])


@pytest.mark.parametrize("line", ["strictness: harsh", "lessons: a", 'lesson_folder: "C:\\new\\term"'])
def test_a_mistake_in_the_settings_names_its_line_and_hides_no_lesson(tutor_home, line):
    (tutor_home / "lab.yaml").write_text(f"# Room 12\n{line}\n")
    written_lesson(tutor_home / "lessons/mine.yaml")
    with pytest.raises(LessonError, match=r"lab\.yaml, line 2"):
        load_lab_settings()
    catalogue = load_lab_catalogue()
    assert (len(catalogue.lessons), len(catalogue.problems)) == (1, 1)


@pytest.mark.parametrize("executable", ["tutor.exe", "Tutor.app/Contents/MacOS/tutor"])
def test_a_folder_beside_the_program_turns_on_portable_mode(tmp_path, monkeypatch, executable):
    monkeypatch.delenv("TUTOR_HOME")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / executable))
    assert not paths.user_data().is_relative_to(tmp_path)
    (tmp_path / "tutor-data").mkdir()
    (tmp_path / "lab.yaml").write_text("strictness: strict")
    assert paths.user_data() == tmp_path / "tutor-data"
    assert load_lab_settings().strictness == "strict"
