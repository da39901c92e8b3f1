import json
from datetime import date

import pytest
from made_up import day, made_up_assessment, tone
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from tutor.audio import SAMPLE_RATE
from tutor.errors import TutorError
from tutor.gui.learner_form import NewLearnerDialog
from tutor.gui.pages.progress import days_in_a_row
from tutor.progress.store import ProgressStore, default_store_path
from tutor.progress.trends import DailyScore


def answer_next_question(caption):
    def answer():
        buttons = QApplication.activeModalWidget().buttons()
        next(each for each in buttons if each.text().replace("&", "") == caption).click()

    QTimer.singleShot(0, answer)


@pytest.fixture
def two_attempts(store, learner):
    store.add_attempt(learner.id, made_up_assessment("think", 40, said={"θ": "s"}), tone(), made_at=day(0))
    store.add_attempt(learner.id, made_up_assessment("think", 90), tone(), made_at=day(1))


def test_history_replays_compares_exports_and_deletes(two_attempts, app, tmp_path, monkeypatch):
    history = app.open("history")
    assert history.shown.take.assessment.scores.overall == 90
    assert history.compared.content.take.assessment.scores.overall == 40
    history.compared.content.play.click()
    assert len(app.speaker.played[-1]) == SAMPLE_RATE / 4

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "take"), ""))
    for action in history.export.menu().actions():
        action.trigger()
    app.settle()
    assert {path.name for path in tmp_path.iterdir()} == {"take.wav", "take.TextGrid", "take.json"}
    assert json.loads((tmp_path / "take.json").read_bytes())["scores"]["overall"] == 90

    for caption, left in (("Cancel", [90, 40]), ("Delete", [40])):
        answer_next_question(caption)
        app.click("Delete")
        assert [attempt.overall for attempt in history.attempts] == left
    app.click("Open in Practice")
    assert app.window.current == "practice" and "you said /s/" in app.text()


def test_progress_and_todays_practice_lead_to_the_weak_sound(two_attempts, app):
    progress = app.open("progress")
    assert list(progress.chart.line.yData) == [40, 90]
    assert "Right lately: 1 of 2" in app.text()
    app.click("Practise this sound")
    assert app.trainer.plan.item.sound == "θ"
    app.open("today")
    app.click("Start")
    assert app.window.current == "practice" and app.page.title.text() == "Today's practice"
    assert app.trainer.plan.item.sound == "θ"


@pytest.mark.parametrize(("days", "run"), [([], 0), ([1, 3, 4, 5], 3), ([3, 4], 2), ([2, 3], 0)])
def test_days_in_a_row(days, run):
    assert days_in_a_row([DailyScore(date(2026, 3, n), 0, 0, 1) for n in days], date(2026, 3, 5)) == run


def test_the_quiz_runs_from_the_keyboard_and_offers_the_missed_words(app):
    page = app.open("quiz")
    app.press(Qt.Key.Key_Return)
    missed = page.quiz.question.pair.words
    while question := page.quiz.question:
        app.press((Qt.Key.Key_1, Qt.Key.Key_2)[question.spoken ^ (page.quiz.answered == 0)])
        app.press(Qt.Key.Key_Return)
    assert "9 of 10 right" in app.text() and len(app.speaker.played) == 11
    app.click("Say the words that I missed")
    assert tuple(item.prompt.text for item in app.trainer.plan.items) == missed


def test_learners_are_added_switched_and_deleted_with_their_own_histories(two_attempts, app, store):
    app.window.rail.learner.menu().actions()[-1].trigger()
    app.window.findChild(NewLearnerDialog).form.name.setText("<b>A & B</b>")
    app.click("Add")
    assert app.study.learner.name == "<b>A & B</b>" and not app.open("history").attempts
    next(each for each in app.window.rail.learner.menu().actions() if each.text() == "Learner").trigger()
    assert len(app.open("history").attempts) == 2

    app.open("settings")
    answer_next_question("Delete")
    app.click("Delete this learner")
    assert [profile.name for profile in store.profiles.all()] == ["<b>A & B</b>"]
    answer_next_question("Delete")
    app.click("Delete this learner")
    assert app.window.current == "welcome"


def test_a_damaged_store_is_reported_and_untouched_and_practice_goes_on(launch):
    default_store_path().write_bytes(b"not a database" * 100)
    app = launch()
    assert "will not be saved" in app.notice and "damaged" in app.notice
    app.record()
    assert app.trainer.take.scored
    for page in app.window.rail.buttons:
        app.open(page)
    assert not app.notice and default_store_path().read_bytes() == b"not a database" * 100


def test_a_take_that_cannot_be_saved_is_still_shown(app, monkeypatch):
    def full(*_, **__):
        raise TutorError("The disk is full.")

    monkeypatch.setattr(ProgressStore, "add_attempt", full)
    app.record()
    assert app.notice == "This attempt could not be saved. The disk is full." and app.trainer.take.scored


def test_a_broken_lesson_is_named_and_hides_no_other(launch, learner, tutor_home):
    (tutor_home / "lessons").mkdir()
    (tutor_home / "lessons" / "broken.yaml").write_text("title: [")
    app = launch()
    assert "broken.yaml" in app.notice and len(app.study.lessons) >= 40


def test_a_folder_without_a_voice_is_refused(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    box = app.open("settings").voice
    box.setCurrentIndex(box.count() - 1)
    box.activated.emit(box.currentIndex())
    app.settle()
    assert "holds no Piper voice" in app.text() and app.services.preferences.voice == ""
