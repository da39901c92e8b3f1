import time

import pytest

from tutor.course.catalogue import load_catalogue
from tutor.course.checking import check_lesson, check_lessons
from tutor.course.files import MAX_FILE_BYTES, LessonError, load_lesson, save_lesson
from tutor.course.lesson import MAX_PROMPTS

HEAD = "title: Week one\nlanguage: en-US\nprompts:\n"
FULL = """\
title: Think or sink
language: en-US
level: beginner
kind: weak_forms
focus: [θ, s]
pairs:
  - [think, sink]
prompts:
  - no
  - text: They record a record.
    say: {record: [ɹɪˈkɔɹd, ˈɹɛkɚd]}
    tip: "Twice: verb, noun."
    translation: 他们录唱片。
"""


@pytest.fixture
def write(tmp_path):
    def written(content, name="lesson.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return written


@pytest.mark.parametrize("text", ["no", "on", "1:30", "007", "null", "1.10", "2024-01-02", "True"])
def test_prompts_stay_text_through_loading_and_saving(write, text):
    path = write(f"{HEAD}  - {text}\n")
    save_lesson(load_lesson(path).lesson, path)
    assert load_lesson(path).lesson.prompts[0].text == text


@pytest.mark.parametrize(
    "variant",
    [
        FULL.encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.replace("\n", "\r\n"),
        FULL.replace("title:", "Title :").replace("text:", "TEXT:").replace("say:", "Say:"),
        FULL.replace("en-US", " EN_us "),
        FULL.replace("en-US", "ｅｎ－ＵＳ"),
        FULL.replace(" ", "\N{NO-BREAK SPACE}"),
        FULL.replace("beginner", "Beginner").replace("weak_forms", "Weak forms"),
        FULL.replace("[θ, s]", "θ, s").replace("[think, sink]", "think, sink"),
        f"---\n# notes\n{FULL}credit:\n...\n",
    ],
)
def test_the_way_a_file_was_typed_or_saved_changes_nothing(write, variant):
    assert load_lesson(write(variant, "variant.yml")).lesson == load_lesson(write(FULL)).lesson


def test_a_saved_lesson_is_the_same_lesson_and_stays_readable(write, tmp_path):
    lesson = load_lesson(write(FULL)).lesson
    save_lesson(lesson, saved := tmp_path / "saved.yaml")
    assert load_lesson(saved).lesson == lesson
    assert "translation: 他们录唱片。" in saved.read_text(encoding="utf-8")
    assert "- [think, sink]" in saved.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "needs the keys"),
        ("title: A\nlanguage: en-US\n", 1, "no prompts"),
        ("title: A\nlanguage: en-US\npromts: [a]\n", 3, 'Did you mean "prompts"'),
        ("title: A\nTitle: B\n", 2, "given twice"),
        ("title: A\nlanguage: en-US\nprompts: hello\n", 3, "as a list"),
        (f"{HEAD}  - a\nlevel: hard\n", 5, "'beginner'"),
        (f"{HEAD}  - a\npairs:\n  - [a, b, c]\n", 6, "two words"),
        (f"{HEAD}  - a\n  - She said: hello\n", 5, "single quotes"),
        (f"{HEAD}  - a\n  - text: Say: hi\n", 5, "single quotes"),
        (f'{HEAD}  - a\n  - "Hello\n  - b\n', 5, "not valid YAML"),
        (f"{HEAD}  - a\n\t- b\n", 5, "not tabs"),
        (f"{HEAD}  - a\n  -\n", 5, "text is missing"),
        (f"{HEAD}  - text: a\n    say: ə\n", 5, "Write say as"),
        (f"{HEAD}  - !!python/name:os.getcwd a\n", 4, "YAML tag"),
        (f"{HEAD}  - a\n---\n{HEAD}  - b\n", 6, "second lesson"),
        (f"{HEAD}  - a\n  - привет\n".encode("cp1251"), 5, "UTF-8"),
    ],
)
def test_a_mistake_names_file_line_and_cause(write, content, line, cause):
    path = write(content)
    with pytest.raises(LessonError) as raised:
        load_lesson(path)
    (problem,) = raised.value.problems
    assert str(problem).startswith(f"{path}, line {line}: ")
    assert cause in problem.cause


def alias_bomb():
    rows = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["k0: &k0 [x]", *rows])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (alias_bomb(), "aliases written out"),
        ("a: " + "[" * 100_000, "nest"),
        ("#" * (MAX_FILE_BYTES + 1), "1,000,000 bytes"),
        (HEAD + "  - a\n" * (MAX_PROMPTS + 1), "2,000"),
    ],
    ids=["aliases", "depth", "bytes", "prompts"],
)
def test_a_file_past_a_limit_is_refused_without_work(write, content, cause):
    started = time.process_time()
    with pytest.raises(LessonError, match=cause):
        load_lesson(write(content))
    assert time.process_time() - started < 2


def test_a_modest_alias_works(write):
    lesson = load_lesson(
        write(f"{HEAD}  - {{text: a, tip: &tip Slowly}}\n  - {{text: b, tip: *tip}}\n")
    ).lesson
    assert [prompt.tip for prompt in lesson.prompts] == ["Slowly", "Slowly"]


@pytest.mark.parametrize(
    "audio", ["../a.opus", "/a.opus", "b/../../a.opus", "..\\a.opus", "C:\\a.opus", "C:a"]
)
def test_audio_cannot_leave_the_folder(write, audio):
    with pytest.raises(LessonError, match=r"line 5.*own folder"):
        load_lesson(write(f"{HEAD}  - text: a\n    audio: {audio}\n"))


def test_audio_cannot_leave_the_folder_by_a_link(write):
    path = write(f"{HEAD}  - text: a\n    audio: a.opus\n", "inner/lesson.yaml")
    (path.parent / "a.opus").symlink_to(write("private", "outside.opus"))
    report = check_lesson(path)
    assert report.file.audio_path(report.file.lesson.prompts[0]) is None
    assert "link out of" in report.errors[0].cause


def test_a_broken_lesson_hides_no_other(write, tmp_path):
    write(FULL, "a.yaml"), write("title: [", "b.yaml"), write(FULL, "week/c.YML"), write(FULL, "a.yml")
    write("junk", "._a.yaml")
    catalogue = load_catalogue({"user/": tmp_path})
    assert [file.id for file in catalogue.lessons] == ["user/a", "user/a.yml", "user/week/c"]
    assert [problem.path.name for problem in catalogue.problems] == ["b.yaml"]


def test_the_users_lessons_join_the_course(tutor_home, write):
    save_lesson(load_lesson(write(FULL)).lesson, tutor_home / "lessons" / "mine.yaml")
    catalogue = load_catalogue()
    assert catalogue.find("user/mine") in catalogue.for_language("en-GB")
    assert catalogue.find("user/mine") not in catalogue.for_language("tt")


def test_checking_warns_of_what_may_be_misread(write):
    prompts = "  - I read it.\n  - A blorfle.\n  - Room #5 is free\n  - {text: read, say: {read: ɹɛd}}\n"
    report = check_lesson(write(f"{HEAD}{prompts}pairs:\n  - [cat, dog]\n"))
    causes = {warning.line: warning.cause for warning in report.warnings}
    assert not report.errors
    assert sorted(causes) == [4, 5, 6, 9]
    assert "ɹɛd" in causes[4]
    assert "guess" in causes[5]
    assert "comment" in causes[6]
    assert "one sound" in causes[9]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (FULL.replace("en-US", "xx"), 2, "no language"),
        (f"{HEAD}  - text: a cat\n    say: {{dog: dɔɡ}}\n", 5, "no such word"),
        (f"{HEAD}  - text: a cat\n    audio: cat.opus\n", 5, "not in the lesson's folder"),
    ],
)
def test_checking_finds_what_loading_cannot(write, content, line, cause):
    (error,) = check_lesson(write(content)).errors
    assert error.line == line
    assert cause in error.cause


def test_checking_nothing_is_not_success(tmp_path):
    assert [bool(report.errors) for report in check_lessons([tmp_path, tmp_path / "gone.yaml"])] == [
        True,
        True,
    ]
