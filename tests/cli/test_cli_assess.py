"""`tutor assess` around a stand-in engine, whose result shows what it was given."""

import json
import os
import sys
from dataclasses import replace

import pytest
from made_up import made_up_assessment, tone

from tutor.assessment.engine import Engine
from tutor.assessment.result import Insertion, Pause, Stress
from tutor.audio.files import write_audio
from tutor.cli.batch import load_engine
from tutor.cli.listing import Job
from tutor.cli.summary import summary


class EchoingEngine:
    def assess(self, samples, text, *, language, **options):
        if text == "crash":
            raise ZeroDivisionError
        echo = {"samples": len(samples), "process": os.getpid(), **options}
        return replace(made_up_assessment(text, language=language), message=json.dumps(echo))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(Engine, "load", lambda models: EchoingEngine())
    load_engine.cache_clear()
    write_audio(tmp_path / "clips" / "a.wav", tone())
    yield tmp_path
    load_engine.cache_clear()


@pytest.fixture
def assess_list(folder, run_tutor):
    def run(name, content, *options):
        (folder / name).write_bytes(content.encode())
        done = run_tutor("assess", "--list", folder / name, "--json", *options)
        return done, [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_every_option_reaches_the_engine(folder, run_tutor):
    options = "--language en-GB --first-language ru --strictness STRICT --say a=ə --say A=eɪ --json"
    done = run_tutor("assess", folder / "clips/a.wav", "--text", "a a", *options.split())
    result = json.loads(done.stdout)
    echo = json.loads(result["message"])
    assert (done.returncode, result["language"], echo["samples"]) == (0, "en-GB", len(tone()))
    assert (echo["first_language"], echo["strictness"], echo["say"]) == ("ru", "strict", {"a": ["ə", "eɪ"]})


def test_a_missing_recording_is_an_error_in_either_form(run_tutor):
    plain = run_tutor("assess", "gone.wav", "--text", "think")
    assert (plain.returncode, plain.stdout) == (1, "")
    assert "gone.wav" in plain.stderr
    as_json = run_tutor("assess", "gone.wav", "--text", "think", "--json")
    assert (as_json.returncode, json.loads(as_json.stdout)["status"]) == (1, "error")


@pytest.mark.parametrize("arguments", ["", "a.wav", "--text hi", "a.wav --text hi --list x.tsv"])
def test_the_two_forms_are_explained(run_tutor, arguments):
    done = run_tutor("assess", *arguments.split())
    assert done.returncode == 2
    assert "Give either AUDIO" in done.stderr


def test_bad_rows_are_reported_in_place_and_the_run_goes_on(assess_list):
    rows = ["gone.wav,one", "clips/a.wav,", "clips/a.wav,well, no", "clips/a.wav,crash", "clips/a.wav,think"]
    done, results = assess_list("list.csv", "\n".join(["audio,text", *rows]))
    assert [result["status"] for result in results] == ["error"] * 4 + ["scored"]
    assert "line 3: It has no text" in results[1]["message"]
    assert "line 4: It has more cells" in results[2]["message"]
    assert (done.returncode, done.stderr) == (1, "5 in all, 4 error, 1 scored.\n")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.tsv", 'audio\ttext\nclips/a.wav\t"No," she said\n'),
        ("windows.TSV", '\ufeff Text \tAUDIO\tnote\r\n\r\n"No," she said\tclips\\a.wav\r\n\t\t\r\n'),
        ("quoted.tsv", '"audio"\t"text"\n"clips/a.wav"\t"""No,"" she said"\n'),
        ("excel.tsv", 'audio\ttext\nclips/a.wav\t"""No,"" she\xa0said"\n'),
        ("plain.csv", 'audio,text\nclips/a.wav,"""No,"" she said"'),
        ("excel.csv", 'sep=;\nWeek 1;;\n;;\n;audio;text\n;clips/a.wav;"""No,"" she said";\n;audio;text\n'),
    ],
)
def test_lists_as_people_save_them(assess_list, name, content):
    done, results = assess_list(name, content)
    assert [(result["status"], result["text"]) for result in results] == [("scored", '"No," she said')]
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("clips/a.wav,think", [], "needs a header row"),
        ("audio,text,text\nclips/a.wav,a,b", [], "two columns give the text"),
        ("audio,text\nclips/a.wav,a", ["--language", "xx"], "no language 'xx'"),
        ("audio,text\nclips/a.wav,a", ["--say", "a"], "WORD=IPA"),
    ],
)
def test_a_list_that_cannot_run_says_why_once(assess_list, content, options, cause):
    done, results = assess_list("list.csv", content, *options)
    assert (done.returncode, results, done.stderr.count(cause)) == (1, [], 1)


def test_a_row_has_its_own_language_and_only_the_pins_for_its_words(assess_list):
    content = "audio,text,Language\nclips/a.wav,I read.,en-GB\nclips/a.wav,think,"
    _, results = assess_list("list.csv", content, "--say", "read=ɹɛd")
    assert [result["language"] for result in results] == ["en-GB", "en-US"]
    assert [json.loads(result["message"])["say"] for result in results] == [{"read": ["ɹɛd"]}, None]


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers inherit the stand-in")
@pytest.mark.parametrize(("rows", "jobs", "pooled"), [(40, 2, True), (40, 1, False), (3, 2, False)])
def test_a_long_list_goes_to_other_processes_and_stays_in_order(assess_list, rows, jobs, pooled):
    texts = [f"row {number}" for number in range(rows)]
    content = "audio,text\n" + "".join(f"clips/a.wav,{text}\n" for text in texts)
    _, results = assess_list("list.csv", content, "--jobs", jobs)
    assert [result["text"] for result in results] == texts
    assert {json.loads(result["message"])["process"] != os.getpid() for result in results} == {pooled}


def test_on_a_terminal_the_bar_goes_to_standard_error_alone(assess_list, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    done, results = assess_list("list.csv", "audio,text\nclips/a.wav,think")
    assert len(results) == 1
    assert "Assessing" in done.stderr


def test_the_summary_shows_all_of_the_record(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    assessment = made_up_assessment("think very ship", 68.4, said={"θ": "s"})
    think, very, ship = assessment.words
    words = (
        replace(think, pause_after=Pause(0.62, misplaced=True)),
        replace(very, repeated=True, stress=Stress(0, 1, "wrong")),
        replace(ship, verdict="skipped", start=None, end=None),
    )
    insertions = (Insertion(0, 0.2, 0.3, ("ʌ", "m")),)
    shown = summary(
        Job(folder, ""), replace(assessment, words=words, insertions=insertions, warnings=("clipping",))
    )
    for expected in [
        "Fair: 68 of 100",
        "/θ/ sounded like /s/; then a misplaced pause of 0.6 s",
        "ʌ m not in the prompt",
        "stress on syllable 2, not 1; repeated",
        "ʃɪp skipped",
        "Word error rate 25%",
        "Ten-point grade 8",
        "teeth",
        "The recording is clipped",
    ]:
        assert expected in " ".join(shown.split())


def test_a_long_unread_ending_takes_one_row(folder):
    assessment = made_up_assessment("think " + 30 * "ship ")
    read, *rest = assessment.words
    words = (read, *(replace(word, verdict="skipped", start=None, end=None) for word in rest))
    shown = " ".join(summary(Job(folder, ""), replace(assessment, words=words)).split())
    assert "ship … 0 30 words not read" in shown and "ʃɪp" not in shown


def test_a_prompt_cannot_drive_the_terminal(folder, run_tutor):
    done = run_tutor("assess", folder / "clips/a.wav", "--text", "[/bold] [red]x :smile: \x1b[2J")
    assert "[/bold] [red]x :smile: �[2J" in done.stdout
    assert "\x1b" not in done.stdout
