"""The window's other pages, and `tutor doctor`, with a long history and a large class."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer

from benchmarks.lab_speed import copy_for_class, practise
from benchmarks.speed.measuring import TUTOR, print_row, seconds
from benchmarks.speed.reader import Reader
from tutor.audio.files import encode_audio
from tutor.course.catalogue import load_catalogue
from tutor.gui.lab.teacher_page import TeacherPage
from tutor.lab.hand_ins import hand_in
from tutor.progress.store import ProgressStore

_ATTEMPTS, _HAND_INS, _ATTEMPTS_HANDED_IN = 50_000, 300, 500


def fill_store_and_class(class_folder: Path) -> None:
    """The store's only learner gets a long history."""
    lessons, flac = load_catalogue().for_language("en-US"), encode_audio(np.zeros(160, np.float32), ".flac")
    store, elsewhere = ProgressStore(), ProgressStore(class_folder.with_suffix(".sqlite"))
    for profile in store.profiles.all():
        store.profiles.delete(profile.id)
    practise(store, lessons, _ATTEMPTS, flac)
    pupil = practise(elsewhere, lessons, _ATTEMPTS_HANDED_IN, flac)
    copy_for_class(hand_in(elsewhere, pupil.id, class_folder.parent), class_folder, _HAND_INS)
    # It fails where there is no microphone, after doing all its checks.
    taken = seconds(lambda: subprocess.run([sys.executable, *TUTOR, "doctor"], capture_output=True))
    print_row(f"{_ATTEMPTS:,} attempts: `tutor doctor`", f"{taken:.1f} s", "")


def time_pages(reader: Reader, class_folder: Path) -> None:
    def time_action(what: str, action: Callable[[], object]) -> None:
        reader.longest_stall = 0
        QTimer.singleShot(0, action)
        taken = seconds(partial(reader.wait, 0))
        reader.wait(0.1)  # the painting
        print_row(what, f"{1000 * taken:.0f} ms; longest stall {1000 * reader.longest_stall:.0f} ms", "")

    for name in ("today", "quiz", "progress", "history", "hand_in", "settings", "teacher"):
        time_action(f"First opening of the page `{name}`", partial(reader.window.open_page, name))
    teacher = reader.window.page
    assert isinstance(teacher, TeacherPage)
    time_action(f"A class of {_HAND_INS} hand-ins", partial(teacher.show_class, class_folder))
    table = teacher.class_view.table
    time_action("One learner's takes in it", partial(table.clicked.emit, table.model().index(1, 0)))
