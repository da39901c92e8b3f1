"""Makes the teacher's guide's pictures: `python -m docs.lab_screenshots`.

The class is made up. Its takes are the course's synthetic recordings, some of the wrong word of a pair, and
every score is the engine's.
"""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from docs.screenshots import main, settle
from tutor.assessment.result import Assessment
from tutor.audio import Samples
from tutor.course.files import load_lesson
from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import model_speech
from tutor.gui.lab.editor import LessonEditor
from tutor.gui.lab.teacher_page import TeacherPage
from tutor.gui.practice.trainer import EXAMPLE_LESSON, EXAMPLE_RECORDING
from tutor.gui.window import MainWindow
from tutor.lab.hand_ins import hand_in
from tutor.lab.packs import write_pack
from tutor.progress.store import ProgressStore

_CLASS_SIZE = 11
_LESSONS = 5
_PAIRS = 3  # of each lesson


def add_classmates(window: MainWindow, folder: Path) -> None:
    @cache
    def take(text: str, said: str) -> tuple[Assessment, Samples]:
        samples = model_speech(LessonPrompt(text=said), "en-US").samples
        return window.services.engine().assess(samples, text), samples

    store, chance = ProgressStore(folder.parent / "classmates.sqlite"), Random(1)
    lessons = [
        file for file in window.context.study.lessons if file.lesson.pairs and file.lesson.kind == "pairs"
    ]
    for number in range(2, _CLASS_SIZE + 1):
        learner, weakness = store.profiles.create(f"Pupil {number:02}"), chance.random()
        for file in lessons[: chance.randint(_LESSONS - 1, _LESSONS)]:
            for word, other in file.lesson.pairs[:_PAIRS]:
                said = other if chance.random() < weakness else word
                store.add_attempt(
                    learner.id, *take(word, said), lesson_id=file.id, lesson_title=file.lesson.title
                )
        hand_in(store, learner.id, folder)


def scenes(window: MainWindow) -> Iterator[str]:
    """Yields each picture's name when the window shows it."""
    context = window.context
    os.chdir(os.environ["TUTOR_HOME"])  # so that the paths in the pictures are short
    folder, pack = Path("Class 7B"), Path("Week 1.tutorpack")
    folder.mkdir()
    assert context.study.store is not None
    context.study.save_learner(context.study.store.profiles.create("Pupil 01"))
    settle(window)
    page = window.open_page("teacher")
    assert isinstance(page, TeacherPage)
    page.shelf.new.click()
    editor = QApplication.activeModalWidget()
    assert isinstance(editor, LessonEditor)
    editor.title.setText("Week 1: th")
    editor.explanation.setText("Keep the tip of your tongue between your teeth.")
    sentence = load_lesson(EXAMPLE_LESSON).lesson.prompts[0].text
    editor.prompts.typed.setPlainText(
        f"I read three books last month.\n{sentence}\nthirty-three\nThank you both."
    )
    editor.prompts.add_typed()
    settle(window)
    editor.form.readings.typed.setText("ɹɛd")
    editor.form.tip.setText("Past tense: it sounds like “red”.")
    yield "lab-editor"
    editor.submit.click()
    settle(window)
    window.notice.hide()
    first = page.shelf.table.topLevelItem(0)
    assert first is not None
    first.setCheckState(0, Qt.CheckState.Checked)
    page.shelf.limited.click()
    yield "lab-lessons"

    write_pack(pack, "Week 1", page.shelf.files[:1], attempts=3)
    context.exchange.open_file(pack)
    settle(window)
    context.trainer.go_to(1)
    context.trainer.assess_file(EXAMPLE_RECORDING)
    settle(window)
    context.exchange.hand_in(folder)
    settle(window)
    add_classmates(window, folder)
    window.open_page("teacher")
    page.show_class(folder)
    yield "lab-class"
    page.class_view.table.learner_chosen.emit(0, None)
    settle(window)
    review = page.class_view.takes.review
    review.view.word_clicked.emit(1)
    review.comment.setPlainText("A clear sentence. In “think”, let me see the tip of your tongue.")
    yield "lab-review"
    window.open_page("hand_in")
    settle(window)
    window.notice.hide()
    yield "lab-hand-in"
    os.chdir(Path.home())  # Windows cannot delete the current folder


if __name__ == "__main__":
    main(script=scenes)
