"""Makes the pictures in docs/images by using the real window and engine: `python docs/screenshots.py`.

The learner is made up. The takes are synthetic speech with planted mistakes, and every score is the engine's.
"""

import os
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtWidgets import QApplication

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.devices import Devices, Direction
from tutor.audio.files import read_audio, write_audio
from tutor.audio.piper import PiperVoice
from tutor.audio.playback import Speaker
from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import model_speech
from tutor.gui.pages.quiz import QuizPage
from tutor.gui.pages.welcome import WelcomePage
from tutor.gui.practice.plan import Item, Plan
from tutor.gui.practice.side_panel import VOWELS
from tutor.gui.practice.trainer import EXAMPLE_RECORDING
from tutor.gui.services import Services, load_engine
from tutor.gui.window import MainWindow

IMAGES = Path(__file__).resolve().parent / "images"
SIZE = (1366, 700)  # what a 1366×768 screen leaves for a window


def settle(window: MainWindow) -> None:
    quiet_rounds = 0
    while quiet_rounds < 5:
        QApplication.processEvents()
        time.sleep(0.02)
        idle = all(worker.idle for worker in window.services.workers)
        quiet_rounds = quiet_rounds + 1 if idle else 0


def say(window: MainWindow, text: str) -> None:
    """Answer the current prompt with synthetic speech of `text`."""
    path = Path(os.environ["TUTOR_HOME"], "take.wav")
    write_audio(path, speech(text, window.context.study.learner.language))
    window.context.trainer.assess_file(path)
    settle(window)


def speech(text: str, language: str) -> Samples:
    """Each `|` in the text is a long pause."""
    parts = (model_speech(LessonPrompt(text=part), language, voice=_voice()) for part in text.split("|"))
    return np.concatenate([np.pad(part.samples, SAMPLE_RATE // 4) for part in parts])


@cache
def _voice() -> PiperVoice:
    return PiperVoice.from_hub("en_US-ljspeech-medium")


def with_s_for_th(text: str) -> str:
    """With "s" for the "th" of "think", but not for that of "the"."""
    return re.sub(r"th(?!e\b|e[imnrsy]\b|is\b|at\b|er)", "s", text.lower())


def add_earlier_days(window: MainWindow) -> None:
    """Two weeks in which "th" is said as "s" less and less often."""
    study, engine = window.context.study, window.services.engine()
    assert study.store is not None
    lessons = [file for file in study.lessons if file.lesson.focus[:1] == ("θ",)]
    prompts = [(file, each.text) for file in lessons for each in file.lesson.prompts if " " in each.text]
    for number, (file, text) in enumerate((prompts * 3)[:24]):
        days_ago = 12 - number // 2
        said = with_s_for_th(text) if number * 7 % 12 < days_ago else text
        samples = speech(said, "en-US")
        study.store.add_attempt(
            study.learner.id,
            engine.assess(samples, text),
            samples,
            lesson_id=file.id,
            lesson_title=file.lesson.title,
            made_at=datetime.now(UTC) - timedelta(days=days_ago, minutes=30 - number),
        )


def scenes(window: MainWindow) -> Iterator[str]:
    """Yields each picture's name when the window shows it."""
    trainer, study, services = window.context.trainer, window.context.study, window.services
    welcome = window.open_page("welcome")
    assert isinstance(welcome, WelcomePage)
    welcome.form.name.setText("Learner")
    welcome.form.first_language.setCurrentIndex(welcome.form.first_language.findData("zh"))
    yield "welcome"
    for _ in range(3):
        welcome.next.click()
    settle(window)
    assert trainer.plan is not None
    for item in trainer.plan.items:
        say(window, with_s_for_th(item.prompt.text))
        trainer.step(1)
    yield "placement"

    lesson = study.catalogue.find("en/think-or-sink")
    assert lesson is not None
    trainer.start_lesson(lesson)
    trainer.go_to(next(n for n, each in enumerate(lesson.lesson.prompts) if " " in each.text))
    yield "prompt"
    trainer.start_example()
    yield "practice"
    window.practice.prompt.select(1)
    window.practice.stage.spectrogram.click()
    yield "word"
    window.practice.stage.spectrogram.click()
    window.practice.prompt.select(4)
    window.practice.side.tabs.button(VOWELS).click()
    yield "vowels"
    example = trainer.plan.item

    text = "We walked to the old library, and borrowed three books about music."
    trainer.start(Plan(window.tr("Your own text"), [Item(LessonPrompt(text=text), "en-US")]))
    say(window, "We walked to the old library, and borrowed sree | books books about music.")
    yield "marks"

    add_earlier_days(window)
    trainer.start(Plan("", [example]))
    for samples in (
        read_audio(EXAMPLE_RECORDING),
        model_speech(example.prompt, "en-US", example.lesson).samples,
    ):
        write_audio(path := Path(os.environ["TUTOR_HOME"], "take.wav"), samples)
        trainer.assess_file(path)
        settle(window)
    for page in ("today", "progress", "history", "settings"):
        window.open_page(page)
        yield page
    quiz = window.open_page("quiz")
    assert isinstance(quiz, QuizPage)
    settle(window)
    quiz.start.click()
    quiz.answers[0].click()
    yield "quiz"

    services.prefer(theme="dark", interface_language="zh_CN")
    settle(window)
    trainer.start_example()
    yield "dark-chinese"
    services.prefer(theme="light", interface_language="ru")
    study.save_learner(replace(study.learner, language="tt", first_language="ru"))
    settle(window)
    lesson = study.catalogue.find("tt/letter-ae")
    assert lesson is not None
    trainer.start_lesson(lesson)
    trainer.go_to(len(lesson.lesson.prompts) - 1)
    yield "tatar-russian"


class _NoDevices(Devices):
    """The pictures must not depend on a sound card."""

    def names(self, direction: Direction) -> list[str]:
        return []


class _MuteSpeaker(Speaker):
    def play(self, samples: Samples, device: str | None) -> None:
        pass


def main(folder: Path = IMAGES, script: Callable[[MainWindow], Iterator[str]] = scenes) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    folder.mkdir(exist_ok=True)
    app = QApplication([])
    with TemporaryDirectory() as home:
        os.environ["TUTOR_HOME"] = home
        services = Services(load_engine, speaker=_MuteSpeaker(_NoDevices()), devices=_NoDevices())
        services.prefer(theme="light", interface_language="en")
        window = MainWindow(services)
        window.resize(*SIZE)
        window.show()
        settle(window)
        for name in script(window):
            settle(window)
            if window.notice.isVisible():
                raise SystemExit(f"{name}: {window.notice.message.text()}")
            (QApplication.activeModalWidget() or window).grab().save(str(folder / f"{name}.png"))
        window.close()
    app.quit()


if __name__ == "__main__":
    main()
