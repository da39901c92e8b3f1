"""Large and unusual inputs: many lessons, a long history, a large class, a 2,000-word prompt, and Tatar."""

import shutil
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QTimer

from benchmarks.speed.measuring import TUTOR, print_row, python, seconds
from benchmarks.speed.pages import fill_store_and_class, time_pages
from benchmarks.speed.reader import Reader
from benchmarks.speed.speech import passage, write_listing
from benchmarks.speed.window import OUR_WINDOW
from training.language.speech import corpus_rows
from tutor import paths
from tutor.assessment.engine import Engine
from tutor.audio import SAMPLE_RATE
from tutor.audio.files import read_audio, write_audio
from tutor.course.catalogue import user_lessons

_LESSONS, _PROMPT_WORDS, _READ_SECONDS = 1000, 2000, 60


def time_large_inputs(corpora: Path, scratch: Path) -> None:
    _time_tatar(corpora / "tatar", scratch / "tatar.tsv")
    begun = passage(corpora / "librispeech", _READ_SECONDS)
    rest = passage(corpora / "librispeech", 900).text.split()
    text = " ".join(word for word, _ in zip(cycle(rest), range(_PROMPT_WORDS)))
    write_audio(scratch / "begun.flac", begun.samples)
    what = f"A {_PROMPT_WORDS:,}-word prompt, read for {len(begun.samples) // SAMPLE_RATE} s"
    print_row(
        f"{what}: Python API", f"{seconds(lambda: Engine.load().assess(begun.samples, text)):.1f} s", ""
    )
    taken = python(*TUTOR, "assess", scratch / "begun.flac", "--text", text)
    print_row("The same: `tutor assess`", f"{taken:.1f} s", "")

    fill_store_and_class(scratch / "class")
    user_lessons().mkdir(parents=True)
    for number, lesson in zip(range(_LESSONS), cycle(sorted(paths.LESSONS.rglob("*.yaml")))):
        shutil.copyfile(lesson, user_lessons() / f"{number}.yaml")
    print_row(
        f"{_LESSONS:,} more lessons: `tutor lessons list`", f"{python(*TUTOR, 'lessons', 'list'):.1f} s", ""
    )
    print_row("The same: window ready to record", f"{python('-c', OUR_WINDOW):.1f} s", "")
    reader = Reader()
    reader.longest_stall = 0
    for typed in ("v", "vo", "vow", ""):
        QTimer.singleShot(0, lambda typed=typed: reader.window.practice.lessons.search.setText(typed))
        reader.wait(0.05)
    print_row("Longest stall in searching them", f"{1000 * reader.longest_stall:.0f} ms", "≤ 50 ms")
    wait = reader.read(begun._replace(text=text))
    measured = f"{1000 * wait:.0f} ms; {1000 * reader.longest_stall:.0f} ms"
    print_row("The long prompt in that window: Stop to feedback; longest stall", measured, "")
    time_pages(reader, scratch / "class")
    reader.window.close()
    shutil.rmtree(user_lessons())


def _time_tatar(corpus: Path, listing: Path) -> None:
    rows = corpus_rows(corpus / "train.tsv") + corpus_rows(corpus / "test.tsv")
    write_listing(listing, ((row.path, row.sentence) for row in rows))
    audio_seconds = sum(len(read_audio(row.path)) for row in rows) / SAMPLE_RATE
    taken = python(*TUTOR, "assess", "--json", "--list", listing, "--language", "tt")
    print_row(f"A list of {len(rows)} Tatar sentences", f"{audio_seconds / taken:.0f}× real time", "")
