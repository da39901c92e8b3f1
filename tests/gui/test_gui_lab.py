"""The lab in the window: what a teacher writes reaches learners, and what they say comes back."""

import csv
import socket
from pathlib import Path

import numpy as np
import pytest
from made_up import made_up_assessment, tone
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel

from tutor.audio.files import read_audio, write_audio
from tutor.course.files import load_lesson
from tutor.lab.feedback import read_feedback
from tutor.lab.hand_ins import hand_in
from tutor.lab.packs import write_pack
from tutor.progress.store import ProgressStore

MARKUP = "<b>A & B</b>"


@pytest.fixture
def chooser(monkeypatch):
    """Makes every file chooser answer with one path."""

    def answer(path):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
        return path

    return answer


def dialog(app):
    return next((each for each in app.window.findChildren(QDialog) if each.isVisible()), None)


def drop(app, path):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(str(path))])
    details = (Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(300, 300), *details), QDropEvent(QPointF(300, 300), *details)):
        QApplication.sendEvent(app.window, event)
    app.settle()


def pick(app, owner, text):
    next(action for action in owner.menu().actions() if action.text() == text).trigger()
    app.settle()


def lesson_file(path, *prompts):
    path.parent.mkdir(exist_ok=True)
    path.write_text("title: Week 1\nlanguage: en-US\nprompts:\n" + "".join(f"  - {p}\n" for p in prompts))
    return load_lesson(path)


def class_of(folder, *names):
    """Each learner has said "think" with s for θ, for 60, 70 and so on."""
    store = ProgressStore(folder.parent / "elsewhere.sqlite")
    folder.mkdir()
    files = []
    for number, name in enumerate(names):
        learner = store.profiles.create(name)
        assessment = made_up_assessment("think", 60 + 10 * number, said={"θ": "s"})
        store.add_attempt(learner.id, assessment, tone(), lesson_id="week", lesson_title=MARKUP)
        files.append(hand_in(store, learner.id, folder))
    return files


def new_lesson(app, title, prompts):
    app.open("teacher")
    app.click("New lesson")
    editor = dialog(app)
    editor.title.setText(title)
    editor.prompts.typed.setPlainText(prompts)
    QTest.keyClick(editor.prompts.typed, Qt.Key.Key_Return)
    app.settle()
    return editor


def test_a_lesson_goes_from_the_editor_to_a_learner_and_a_comment_comes_back(
    launch, app, chooser, tmp_path, tutor_home, monkeypatch
):
    connections = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: connections.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: connections.append(host))
    editor = new_lesson(app, "Week 1", "I read it and think.\nno")
    assert "pin one: read" in editor.form.readings.advice.text()
    app.choose(editor.form.readings.known, "ɹɛd")
    editor.form.record.click()
    app.microphone.feed(tone(1))
    editor.form.record.click()
    (tmp_path / "more.csv").write_text("text,tip\n007,Three digits\n")
    chooser(tmp_path / "more.csv")
    app.click("Import a list…")
    app.click("Save the lesson")
    saved = load_lesson(tutor_home / "lessons" / "Week 1.yaml")
    first, _, imported = saved.lesson.prompts
    assert [each.text for each in saved.lesson.prompts] == ["I read it and think.", "no", "007"]
    assert (first.say, imported.tip) == ({"read": "ɹɛd"}, "Three digits")
    assert np.allclose(read_audio(saved.audio_path(first)), tone(1), atol=1e-4)
    assert not app.study.store.history(app.study.learner.id)  # the teacher's recording is no attempt

    shelf = app.window.page.shelf
    shelf.table.topLevelItem(0).setCheckState(0, Qt.CheckState.Checked)
    shelf.limited.click()
    shelf.attempts.setValue(1)
    chooser(tmp_path / "week")
    app.click("Export the pack…")

    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "pupil"))
    ProgressStore().profiles.create("Pupil")
    pupil = launch()
    drop(pupil, tmp_path / "week.tutorpack")
    assert pupil.page.lessons.tree.topLevelItem(0).text(0) == "WEEK 1"
    assert pupil.page.attempts.text() == "Attempts left: 1"
    assert pupil.page.listening.speech.source == "lesson"
    pupil.engine.said = {"θ": "s"}
    pupil.record(tone(1))
    assert pupil.page.attempts.text() == "Attempts left: 0"
    pupil.press(Qt.Key.Key_Space)
    assert not pupil.services.recorder.recording and "all your attempts" in pupil.notice
    pupil.open("hand_in")
    folder = chooser(tmp_path / "class")
    folder.mkdir()
    pupil.click("Hand in my work")

    drop(app, folder)
    view = app.window.page.class_view
    view.table.clicked.emit(view.table.model().index(1, 3))
    app.settle()
    review = view.takes.review
    review.view.word_clicked.emit(4)
    assert len(app.speaker.played) == 1
    app.choose(review.part, 0)
    review.verdicts["good"].click()
    review.comment.setPlainText(MARKUP)
    app.click("Back")  # without pressing Save
    assert view.report.whole_class.weak_sounds == []

    pupil.open("practice")
    page = pupil.open("hand_in")
    assert MARKUP in pupil.text() and "New comments" in pupil.notice
    assert [word.verdict for word in page.shown.take.assessment.words] == ["good"] * 5
    assert MARKUP in pupil.text(pupil.open("history"))
    assert connections == []


def test_the_editor_refuses_what_cannot_be_read_and_keeps_what_was_typed(app, tutor_home, monkeypatch):
    editor = new_lesson(app, "", "They record a record.\n...")
    readings = editor.form.readings
    readings.typed.setText("q#")
    app.click("Pin")
    assert readings.problem.text() and not editor.prompts.entries[0].prompt.say
    app.click("Save the lesson")
    assert "needs a title" in editor.problem.text()
    editor.title.setText("../Week")
    app.click("Save the lesson")
    assert editor.problem.text().startswith("Prompt 2:") and editor.prompts.place == 1
    monkeypatch.setattr("tutor.gui.lab.editor.confirmed", lambda *_: False)
    app.click("Cancel")
    assert dialog(app) is editor and not (tutor_home / "lessons").exists()

    app.click("Remove this prompt")
    for word, reading in ((1, "ɹɪˈkɔɹd"), (3, "ˈɹɛkɚd")):
        readings.select(word)
        app.settle()
        readings.typed.setText(reading)
        app.click("Pin")
    app.click("Save the lesson")
    (path,) = (tutor_home / "lessons").iterdir()
    assert load_lesson(path).lesson.prompts[0].say == {"record": ["ɹɪˈkɔɹd", "ˈɹɛkɚd"]}


def test_a_recording_stays_with_its_prompt_when_another_is_chosen_or_the_order_changes(app):
    editor = new_lesson(app, "Week 1", "ship\nsheep")
    editor.form.record.click()
    app.microphone.feed(tone())
    editor.prompts.tree.setCurrentItem(editor.prompts.tree.topLevelItem(1))
    app.click("Move up")
    entries = [(each.prompt.text, each.has_model) for each in editor.prompts.entries]
    assert entries == [("sheep", False), ("ship", True)] and not editor.form.recorder.recording
    editor.done(0)


def test_a_revised_pack_replaces_the_open_lesson_and_a_removed_one_leaves(app, tmp_path, monkeypatch):
    pack = tmp_path / "week.tutorpack"
    for text in ("ship", "sheep"):
        write_pack(pack, "Week 1", [lesson_file(tmp_path / "week.yaml", text)], attempts=2)
        drop(app, pack)
        assert (app.trainer.plan.item.prompt.text, len(app.study.lesson_packs)) == (text, 1)
    monkeypatch.setattr("tutor.gui.lab.hand_in_page.confirmed", lambda *_: True)
    app.open("hand_in")
    app.click("Remove this pack")
    assert not app.trainer.plan.lesson.id.startswith("packs/") and app.trainer.attempts_left is None


def test_editing_a_file_keeps_the_keys_that_the_editor_does_not_show(app, chooser, tmp_path):
    path = chooser(tmp_path / "old.yml")
    path.write_text(
        "title: Old\nlanguage: en-US\nfocus: [θ]\npairs: [[think, sink]]\n"
        "prompts:\n  - {text: I read it., say: {read: ɹɛd}, ending: fall}\n",
        encoding="utf-8",
    )
    app.open("teacher")
    app.click("Edit a YAML file…")
    dialog(app).form.text.setPlainText("I saw it.")
    write_audio(chooser(tmp_path / "model.wav"), tone())
    app.click("Import audio…")
    app.click("Save the lesson")
    lesson = load_lesson(path).lesson
    assert (lesson.focus, lesson.pairs) == (("θ",), (("think", "sink"),))
    written = {"text": "I saw it.", "ending": "fall", "audio": "audio/I saw it.flac"}
    assert lesson.prompts[0].model_dump(exclude_defaults=True) == written


def test_the_labs_settings_bring_lessons_and_fix_the_strictness_and_the_hand_in_folder(
    launch, learner, tutor_home
):
    (tutor_home / "lab.yaml").write_text("lesson_folder: shared\nhand_in_folder: in\nstrictness: strict\n")
    (tutor_home / "in").mkdir()
    lesson_file(tutor_home / "shared" / "loose.yaml", "ship")
    set_work = lesson_file(tutor_home / "set.yaml", "Thirty thin thistles.")
    write_pack(tutor_home / "shared" / "set.tutorpack", "Homework", [set_work], attempts=2)
    app = launch()
    assert [app.page.lessons.tree.topLevelItem(n).text(0) for n in (0, 1)] == [
        "HOMEWORK",
        "FROM YOUR TEACHER",
    ]
    app.engine.said = {"θ": "s"}
    app.trainer.start_lesson(app.study.lessons_of(app.study.lesson_packs[0])[0])
    app.record(tone(1))
    assert app.engine.calls[-1]["strictness"] == "strict"
    assert not app.open("settings").strictness.isEnabled()
    assert not any(each.lesson.id.startswith("packs/") for each in app.open("today").prompts)
    app.open("hand_in")
    app.click("Hand in my work")
    assert [path.suffix for path in (tutor_home / "in").iterdir()] == [".tutorwork"]


def test_a_pin_is_asked_for_at_a_switch_and_at_the_start_until_the_teacher_removes_it(launch, store, learner):
    other = store.profiles.create("Other")
    app = launch()
    app.open("hand_in")
    app.click("Set a PIN")
    for box in (dialog(app).pin, dialog(app).again):
        box.setText("1234")
    app.click("Save")
    pick(app, app.window.rail.learner, "Other")
    assert app.study.learner == other
    pick(app, app.window.rail.learner, "Learner")
    for pin, current in (("4321", other), ("1234", learner)):
        dialog(app).pin.setText(pin)
        app.click("Continue")
        assert app.study.learner.id == current.id

    app = launch()
    app.click("Cancel")
    assert app.study.learner_store is None and "not saved" in app.notice
    pick(app, app.open("teacher").pins, "Learner")
    assert not store.profiles.get(learner.id).has_pin


def test_a_hand_in_moves_a_learner_to_a_new_computer_and_bad_files_are_named(launch, chooser, tmp_path):
    first, namesake = class_of(tmp_path / "class", "Learner", "Learner")
    app = launch()
    drop(app, first)
    assert app.window.current == "practice" and "Attempts added: 1" in app.notice
    drop(app, first)
    assert "Attempts added: 0" in app.notice
    chooser(namesake)
    pick(app, app.window.rail.learner, "Open a pack, hand-in or feedback…")
    names = {action.text() for action in app.window.rail.learner.menu().actions() if action.isCheckable()}
    assert names == {first.stem, namesake.stem}
    for name in ("broken.tutorpack", "broken.tutorwork", "broken.tutorfeedback"):
        (tmp_path / name).write_text("not an archive")
        drop(app, tmp_path / name)
        assert name in app.notice


def test_the_class_view_shows_and_exports_the_same_figures_and_keeps_an_unsaved_comment(
    app, chooser, tmp_path
):
    folder = tmp_path / "class"
    class_of(folder, MARKUP, "Second")
    (folder / "stray.txt").write_text("notes")
    app.open("teacher")
    app.click("Class")
    chooser(folder)
    app.click("Choose the folder…")
    view = app.window.page.class_view
    cells = view.table.model()
    assert [[cells.index(row, column).data() for column in range(4)] for row in range(3)] == [
        ["65", "2", "θ", "65"],
        ["60", "1", "θ", "60"],
        ["70", "1", "θ", "70"],
    ]
    assert "stray.txt" in view.skipped.toPlainText() and "θ → s" in app.text()
    chooser(tmp_path / "report")
    for name in ("Printable page (HTML)", "Excel", "CSV"):
        pick(app, view.export, name)
    assert {path.suffix for path in tmp_path.glob("report.*")} == {".html", ".xlsx", ".csv"}
    rows = csv.DictReader(Path(tmp_path, "report.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["Score"] for row in rows] == ["60.0", "70.0", "65.0"]

    (folder / "Feedback").write_text("a file in the way of the folder")
    view.table.clicked.emit(cells.index(1, 0))
    app.settle()
    showing_markup = [each for each in app.window.findChildren(QLabel) if MARKUP in each.text()]
    assert {each.textFormat() for each in showing_markup} == {Qt.TextFormat.PlainText}
    view.takes.review.comment.setPlainText("Tongue between the teeth.")
    app.click("Back")
    assert "Cannot write" in app.notice
    (folder / "Feedback").unlink()
    view.table.clicked.emit(cells.index(1, 0))
    app.settle()
    app.click("Save the feedback")
    (feedback,) = (folder / "Feedback").iterdir()
    assert [each.comment for each in read_feedback(feedback).reviews] == ["Tongue between the teeth."]
