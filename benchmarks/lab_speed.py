"""Time the progress store at 50,000 attempts, and class reports at 30 and 300 hand-ins of 500 attempts.

    python -m benchmarks.lab_speed

The attempts are the shipped prompts with random verdicts. Times are this process's CPU time and wall time.
"""

import random
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from tutor.assessment.result import Assessment, PhoneResult, Scores, WordResult
from tutor.audio.files import encode_audio
from tutor.course.catalogue import load_catalogue
from tutor.course.lesson import LessonFile
from tutor.lab.classroom import open_classroom
from tutor.lab.hand_ins import hand_in, import_hand_in, read_hand_in
from tutor.lab.report import build_report
from tutor.lab.report_files import write_report
from tutor.language.espeak import speak
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt
from tutor.progress.practice import todays_practice
from tutor.progress.records import Attempt, Profile, Take, new_id
from tutor.progress.store import ProgressStore
from tutor.progress.trends import best_scores, daily_scores, sound_strengths

SENTENCE = "I think the path goes south of the river."


@contextmanager
def timed(label: str) -> Iterator[None]:
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    print(f"{label:<50}{time.process_time() - cpu:8.3f} s CPU{time.perf_counter() - wall:8.3f} s", flush=True)


def made_up_assessment(text: str, chance: random.Random) -> Assessment:
    words = []
    for token in read_prompt(text, load_pack("en-US")).tokens:
        phones = tuple(
            PhoneResult(sound.phone, 0, 0.1, 80, "wrong" if chance.random() < 0.1 else "good")
            for sound in token.readings[0].sounds
        )
        words.append(WordResult(token.text, token.offset, 0, 0.5, 80, "good", phones))
    scores = Scores(chance.uniform(40, 100), 80, 80, 80, 100)
    return Assessment(text, "en-US", "scored", scores=scores, grade="fair", words=tuple(words))


def practise(store: ProgressStore, lessons: tuple[LessonFile, ...], attempts: int, flac: bytes) -> Profile:
    """A new learner, with that many attempts over the past year."""
    learner, chance, now = store.profiles.create("Learner"), random.Random(0), datetime.now(UTC)
    readings = [(file, made_up_assessment(p.text, chance)) for file in lessons for p in file.lesson.prompts]

    def takes() -> Iterator[Take]:
        for number, (file, reading) in enumerate(islice(cycle(readings), attempts)):
            made_at = now - timedelta(days=365) * number / attempts
            overall = chance.uniform(40, 100)
            attempt = Attempt(
                new_id(), learner.id, made_at, reading.text, "en-US", "scored", overall, "fair", 3
            )
            yield Take(replace(attempt, lesson_id=file.id, lesson_title=file.lesson.title), reading, flac)

    store.add_takes(learner.id, takes())
    return learner


def time_store(folder: Path, lessons: tuple[LessonFile, ...]) -> None:
    store = ProgressStore(folder / "large.sqlite")
    learner = practise(store, lessons, 50_000, encode_audio(np.zeros(160, np.float32), ".flac"))
    assessment, samples = made_up_assessment(SENTENCE, random.Random(0)), speak(SENTENCE, "en-us")
    print("With 50,000 attempts:")
    with timed("keep one more"):
        store.add_attempt(learner.id, assessment, samples)
    with timed("the latest 100"):
        store.history(learner.id, limit=100)
    with timed("all of them"):
        store.history(learner.id)
    with timed("scores by day"):
        daily_scores(store, learner.id, "en-US")
    with timed("best score at each prompt"):
        best_scores(store, learner.id)
    with timed("strong and weak sounds"):
        sound_strengths(store, learner.id, "en-US")
    with timed("today's practice"):
        todays_practice(store, learner, lessons)


def time_class(folder: Path, lessons: tuple[LessonFile, ...]) -> None:
    store = ProgressStore(folder / "small.sqlite")
    learner = practise(store, lessons, 500, encode_audio(speak(SENTENCE, "en-us"), ".flac"))
    with timed("Hand in 500 attempts"):
        original = hand_in(store, learner.id, folder)
    with timed(f"Import them ({original.stat().st_size / 1e6:.0f} MB)"):
        import_hand_in(ProgressStore(folder / "other.sqlite"), original)
    for size in (30, 300):
        copy_for_class(original, folder / str(size), size)
        print(f"With {size} hand-ins of 500 attempts:")
        with timed("open the class"):
            classroom = open_classroom(folder / str(size))
        with timed("work out the report"):
            report = build_report(classroom)
        for suffix in (".html", ".xlsx", ".csv"):
            with timed(f"write it as {suffix}"):
                write_report(report, folder / f"report{suffix}")


def copy_for_class(original: Path, folder: Path, size: int) -> None:
    """The copies' takes are empty, to spare gigabytes of disk: a report reads none of them."""
    folder.mkdir()
    contents = read_hand_in(original)
    with zipfile.ZipFile(original) as archive:
        *takes, manifest = archive.namelist()
    for number in range(size):
        copy = contents.model_copy(update={"profile": Profile(new_id(), f"Learner {number}")})
        with zipfile.ZipFile(folder / f"{number}.tutorwork", "w") as archive:
            archive.writestr(manifest, copy.model_dump_json(), zipfile.ZIP_DEFLATED, 1)
            for name in takes:
                archive.writestr(name, b"")


if __name__ == "__main__":
    english = load_catalogue().for_language("en-US")
    with tempfile.TemporaryDirectory() as scratch:
        time_store(Path(scratch), english)
        time_class(Path(scratch), english)
