"""Names stay text, other people's files stay in their place, and limits hold."""

import csv
import re
import zipfile

import openpyxl
import pytest
from lab_builders import alter, handed_in, written_lesson
from made_up import tone

from tutor.audio.files import write_audio
from tutor.errors import TutorError
from tutor.lab import archives
from tutor.lab.classroom import open_classroom
from tutor.lab.file_names import safe_stem
from tutor.lab.hand_ins import import_hand_in
from tutor.lab.packs import install_pack, installed_packs, packs_folder, write_pack
from tutor.lab.report import build_report
from tutor.lab.report_files import write_report

LESSON = "title: Week 1\nlanguage: en-US\nprompts:\n  - text: think\n"


@pytest.fixture
def pack(tmp_path):
    write_pack(tmp_path / "a.tutorpack", "Pack", [written_lesson(tmp_path / "week.yaml")])
    return tmp_path / "a.tutorpack"


def report_with(typed, store, tmp_path, suffix):
    """A report in which a name, prompt, title, comment and stray file's name are all the same text."""
    folder = tmp_path / "class"
    handed_in(store, folder, name=typed, text=typed, title=typed)
    (folder / typed.replace("/", "")).touch()
    classroom = open_classroom(folder)
    classroom.review(classroom.learners[0], next(iter(classroom.learners[0].takes)), typed)
    write_report(build_report(classroom), tmp_path / f"report{suffix}")
    return tmp_path / f"report{suffix}"


def test_markup_stays_text_in_a_page_that_needs_no_other_file(store, tmp_path):
    page = report_with("<script>{{ 7*7 }}</script>", store, tmp_path, ".html").read_text("utf-8")
    assert "<script" not in page
    assert page.count("&lt;script&gt;{{ 7*7 }}") >= 5
    assert "<svg" in page
    assert not re.search(r"src=|href=|url\(|@import", page)


@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1+2", "@SUM(A1)"])
def test_a_formula_stays_text_in_csv(store, tmp_path, typed):
    with report_with(typed, store, tmp_path, ".csv").open(encoding="utf-8-sig", newline="") as file:
        header, learner, _ = csv.reader(file)
    assert header[-1] == learner[0] == f"'{typed}"


def test_a_formula_stays_text_in_excel(store, tmp_path):
    workbook = openpyxl.load_workbook(report_with("=1+1\x07", store, tmp_path, ".xlsx"))
    cells = [
        cell for sheet in workbook for row in sheet for cell in row if str(cell.value).startswith("=1+1")
    ]
    assert len(cells) == 8
    assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize("name", ["../../up", "C:\\up", "CON", ".hidden", "a*b?<>|", "ә" * 100, "..", "a\0b"])
def test_any_name_gives_a_visible_file_in_the_chosen_folder(store, tmp_path, name):
    path = handed_in(store, tmp_path, name)
    assert path.parent == tmp_path
    assert re.fullmatch(r'[^.\\/:*?"<>|]{1,120}\.tutorwork', path.name)
    assert safe_stem(name) != "CON"
    assert open_classroom(tmp_path).learners[0].label == name


def test_a_pack_writes_only_lessons_and_only_in_its_own_folder(pack, tmp_path, tutor_home):
    outside = [f"{'../' * 3}outside.yaml", str(tmp_path / "absolute.yaml")]
    members = dict.fromkeys([*outside, "run.py", "../../languages/xx/pack.toml"], LESSON)
    installed = install_pack(
        alter(pack, members | {"pack.json": lambda about: about.update(lessons=outside)})
    )
    written = [path for path in tutor_home.rglob("*") if path.is_file()]
    assert {path.parent for path in written} == {packs_folder() / installed.id}
    assert sorted(path.suffix for path in written) == [".json", ".yaml", ".yaml"]
    assert not (tmp_path / "absolute.yaml").exists()
    assert not (tutor_home.parent / "outside.yaml").exists()


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"week.yaml": LESSON + "    audio: ../private.wav"}, "own folder"),
        ({"week.yaml": LESSON + "    audio: /private.wav"}, "own folder"),
        ({"week.yaml": LESSON + "    audio: a.wav"}, "damaged"),
        (
            {"week.yaml": LESSON + "    audio: a.wav", "a.wav": "ffconcat version 1.0\nfile b.wav"},
            "not audio",
        ),
        ({"week.yaml": LESSON + "    audio: a.exe", "a.exe": "MZ"}, "not a recording"),
        ({"week.yaml": LESSON + "    tip: !!python/object/apply:os.getcwd []"}, "line 5: .* YAML tag"),
        ({"week.yaml": LESSON + "#" * 2_000_000}, "too large"),
        ({"week.yaml": "title: " + "[" * 5000}, "nest"),
        ({"pack.json": lambda about: about.update(id="../up")}, "not valid"),
        ({"padding": bytes(40_000_000)}, "unpacks to more than"),
    ],
)
def test_a_bad_pack_is_refused_whole(pack, members, cause):
    with pytest.raises(TutorError, match=cause):
        install_pack(alter(pack, members))
    assert installed_packs() == []
    assert list(packs_folder().rglob("*")) == []


def test_a_pack_does_not_take_a_linked_file_from_elsewhere(tmp_path):
    write_audio(tmp_path / "private.wav", tone())
    file = written_lesson(tmp_path / "lesson/week.yaml", [{"text": "think", "audio": "link.wav"}])
    (tmp_path / "lesson/link.wav").symlink_to(tmp_path / "private.wav")
    with pytest.raises(TutorError, match="link out of"):
        write_pack(tmp_path / "a.tutorpack", "Pack", [file])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["lesson", "private.wav"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda contents: contents["profile"].update(id="../up"),
        lambda contents: contents["attempts"][0][0].update(id="../up"),
        lambda contents: contents["attempts"][0][0].update(overall=float("nan")),
        lambda contents: contents["attempts"][0][0].update(made_at="0001-01-01T00:00:00Z"),
    ],
)
def test_a_hand_in_with_impossible_values_is_refused(store, tmp_path, edit):
    path = alter(handed_in(store, tmp_path), {"hand-in.json": edit})
    with pytest.raises(TutorError, match="not valid"):
        import_hand_in(store, path)


@pytest.mark.parametrize(("limit", "value"), [("MAX_MEMBERS", 2), ("MAX_MEMBER_BYTES", 100)])
def test_an_archive_with_too_many_files_is_refused(store, tmp_path, monkeypatch, limit, value):
    handed_in(store, tmp_path)
    monkeypatch.setattr(archives, limit, value)
    (reason,) = open_classroom(tmp_path).skipped
    assert "too large" in reason


def test_a_compression_with_no_bound_on_memory_is_refused(pack):
    with pytest.raises(TutorError, match="not a lesson pack"):
        install_pack(alter(pack, {}, zipfile.ZIP_BZIP2))
