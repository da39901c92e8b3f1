"""The window with the real engine and the shipped models."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tutor.audio.files import read_audio
from tutor.course.files import load_lesson
from tutor.gui.practice.own_text import OwnTextDialog
from tutor.gui.practice.trainer import EXAMPLE_LESSON, EXAMPLE_RECORDING
from tutor.gui.result.vowel_chart import VowelChart


def marked(app):
    return {
        cell.text: cell.note
        for cell in app.page.prompt.view.cells
        if cell.result and cell.result.verdict == "wrong"
    }


def test_a_learners_first_day(launch, engine):
    app = launch(engine)
    form = app.window.open_page("welcome").form
    QTest.keyClicks(form.name, "First Day")
    app.choose(form.first_language, "zh")
    app.click("Next")
    assert "Check your microphone" in app.text()
    app.click("Next")
    app.click("Find my level")

    placement = app.trainer.plan
    assert placement.is_placement
    for _ in placement.items:
        app.record()
        app.press(Qt.Key.Key_PageDown)
    assert "Your level" in app.text()

    recommended = app.page.summary.content.placement.lessons[0].lesson.title
    app.click(recommended)
    sentence = load_lesson(EXAMPLE_LESSON).lesson.prompts[0].text
    app.click("Your own text")
    app.window.findChild(OwnTextDialog).editor.setPlainText(sentence)
    app.click("Practise")
    app.window.activateWindow()
    app.settle()
    app.record(read_audio(EXAMPLE_RECORDING))
    assert marked(app) == {"think": "θ → s"}
    assert "In “think” you said /s/" in app.text()

    app.press(Qt.Key.Key_D)
    assert app.trainer.plan.item.prompt.text == "think"
    app.record()
    assert app.trainer.take.scored and not marked(app)
    app.press(Qt.Key.Key_Backspace)
    assert "think" in marked(app)
    app.window.close()

    app = launch(engine)
    assert (app.study.learner.name, app.study.learner.first_language) == ("First Day", "zh")
    assert app.page.title.text() == recommended
    texts = [attempt.text for attempt in app.open("history").attempts]
    assert texts == ["think", sentence, *(item.prompt.text for item in reversed(placement.items))]
    assert app.open("progress").sounds["θ"].heard == "s"


def test_the_example_shows_its_mistake_with_no_microphone_and_is_not_kept(launch, engine, store, learner):
    app = launch(engine)
    app.click("Try an example")
    assert marked(app) == {"think": "θ → s"} and not store.history(learner.id)


def test_the_vowel_chart_shows_the_chosen_words_vowel(launch, engine, learner):
    app = launch(engine)
    app.click("Try an example")
    app.click_word(4)
    app.click("Vowels")
    assert [point.spoken.phone for point in app.window.findChild(VowelChart).points] == ["i"]


def test_tatar_is_assessed_in_the_window(launch, engine, learner):
    app = launch(engine)
    app.choose(app.page.lessons.language, "tt")
    app.record()
    assessment = app.trainer.take.assessment
    assert (assessment.language, assessment.status) == ("tt", "scored")
    assert f"{assessment.measures.ten_point_grade}/10" in app.text()
