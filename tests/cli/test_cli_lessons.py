import json

SOUND = "title: '[bold]Week 1'\nlanguage: en-US\nprompts: [no, I read it.]\n"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return path


def test_the_list_has_own_and_shared_lessons_despite_a_broken_one(run_tutor, tutor_home):
    write(tutor_home / "lab.yaml", "lesson_folder: shared")
    write(tutor_home / "shared/week.yaml", SOUND)
    write(tutor_home / "lessons/mine.yaml", SOUND)
    write(tutor_home / "lessons/broken.yaml", "title: [")
    done = run_tutor("lessons", "list", "--json")
    lessons = {lesson["id"]: lesson for lesson in json.loads(done.stdout)}
    assert (lessons["user/mine"]["prompts"], lessons["lab/week"]["language"]) == (2, "en-US")
    assert done.returncode == 0
    assert "broken.yaml" in done.stderr
    assert "[bold]Week 1" in run_tutor("lessons", "list").stdout


def test_a_warning_alone_passes_the_check(run_tutor, tmp_path):
    done = run_tutor("lessons", "check", write(tmp_path / "a.yaml", SOUND), "--json")
    (lesson,) = json.loads(done.stdout)
    assert (done.returncode, lesson["prompts"][0]["text"]) == (0, "no")
    assert "warning: " in done.stderr


def test_a_mistake_fails_the_check_with_its_line(run_tutor, tmp_path):
    write(tmp_path / "a.yaml", SOUND)
    write(tmp_path / "b.yaml", SOUND.replace("language", "langauge"))
    done = run_tutor("lessons", "check", tmp_path)
    assert done.returncode == 1
    assert "b.yaml, line 2" in done.stdout
    assert "Lessons checked: 2. With errors: 1." in done.stdout
