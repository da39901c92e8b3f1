from dataclasses import replace

import numpy as np
import pytest
from gui_doubles import with_skipped, with_word
from gui_driver import spoken
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from tutor.assessment.result import Assessment, Insertion, Pause, Stress
from tutor.audio import SAMPLE_RATE
from tutor.audio.files import write_audio
from tutor.gui.practice.own_text import OwnTextDialog
from tutor.gui.result.marks import stress_mark

Key = Qt.Key


def seconds_played(app):
    return len(app.speaker.played[-1]) / SAMPLE_RATE


def drop(app, path):
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    app.settle()


@pytest.mark.parametrize(("language", "ipa"), [("en-US", "kɑɹ"), ("en-GB", "kɑː")])
def test_the_prompt_shows_the_ipa_of_the_learners_accent(app, language, ipa):
    app.practise("car — thing", language)
    shown = [(cell.text, cell.ipa) for cell in app.page.prompt.view.cells]
    assert shown == [("car", ipa), ("—", ""), ("thing", "θɪŋ")]


def test_every_finding_of_the_engine_is_shown(app):
    def edit(take, samples):
        take = with_skipped(take, 1)
        take = with_word(take, 2, pause_after=Pause(0.7, True), stress=Stress(0, 1, "wrong"), verdict="wrong")
        take = with_word(take, 3, pause_after=Pause(0.4, False), repeated=True, verdict="accented")
        end = take.words[4].end
        return replace(take, insertions=(Insertion(4, end, end + 0.1, ("ə",)),), warnings=("clipping",))

    app.engine.said, app.engine.edit = {"θ": "s"}, edit
    app.practise("Three big yellow boats, look")
    app.record()

    cells = app.page.prompt.view.cells
    assert [(cell.text, cell.mark or cell.result.verdict, cell.note) for cell in cells] == [
        ("Three", "wrong", "θ → s"),
        ("big", "skipped", ""),
        ("yellow", "wrong", ""),
        ("0.7 s", "misplaced_pause", ""),
        ("boats,", "accented", "said twice"),
        ("0.4 s", "pause", ""),
        ("look", "good", ""),
        ("ə", "insertion", ""),
    ]
    assert [stress_mark(cells[2].result.stress, n) for n in (0, 1)] == ["stress_expected", "stress_wrong"]
    assert {"stress_expected", "stress_wrong", "pause", "insertion"} <= app.page.prompt.legend.entries.keys()
    on_timeline = {segment.mark for segment in app.page.stage.timeline.words.segments}
    assert on_timeline == {"good", "accented", "wrong", "pause", "misplaced_pause", "insertion"}
    for expected in ("Fair", "8/10", "Fluency", "81", "too loud", "In “Three” you said /s/"):
        assert expected in app.text(app.page.side)
    app.click("Details")
    assert "Word error rate\n25%" in app.text() and "Word posterior\n90%" in app.text()
    assert not app.window.grab().isNull()  # any exception in the painting fails the test


@pytest.mark.parametrize(("status", "reason"), [("no_speech", "no speech"), ("wrong_text", "other words")])
def test_a_refusal_says_why_and_leaves_the_take_to_hear(app, status, reason):
    app.engine.edit = lambda take, samples: Assessment(take.text, take.language, status, "Refused.")
    app.record()
    assert reason in app.text(app.page.side) and "Fluency" not in app.text()
    app.click("Me")
    assert seconds_played(app) > 1


def test_the_learners_settings_reach_the_engine(app):
    app.choose(app.open("settings").strictness, "strict")
    app.open("practice")
    app.record()
    assert {"first_language": "zh", "strictness": "strict"}.items() <= app.engine.calls[-1].items()

    app.choose(app.page.lessons.language, "tt")
    app.record()
    assert {"language": "tt", "first_language": None}.items() <= app.engine.calls[-1].items()


def test_clicking_a_word_or_a_sound_plays_just_that(app):
    app.practise("a thing")
    app.record()
    word = app.trainer.take.assessment.words[1]
    app.click_word(1)
    assert seconds_played(app) == pytest.approx(word.end - word.start, abs=0.07)

    timeline, vowel = app.page.stage.timeline, word.phones[1]
    scene_point = timeline.phones.mapToScene(QPointF((vowel.start + vowel.end) / 2, 0.5))
    QTest.mouseClick(
        timeline.area.viewport(), Qt.MouseButton.LeftButton, pos=timeline.area.mapFromScene(scene_point)
    )
    app.settle()
    assert seconds_played(app) == pytest.approx(vowel.end - vowel.start, abs=0.07)
    assert "/ɪ/  Good · 95" in app.text(app.page.side)


def test_listening_and_comparing_from_the_keyboard(app):
    app.practise("a good thing")
    app.record()
    lengths = {}
    for name, key in (("model", Key.Key_1), ("mine", Key.Key_2), ("both", Key.Key_3)):
        app.press(key)
        lengths[name] = seconds_played(app)
    assert lengths["both"] == pytest.approx(lengths["model"] + lengths["mine"] + 0.4, abs=0.01)
    app.press(Key.Key_4)
    app.press(Key.Key_1)
    assert seconds_played(app) == pytest.approx(lengths["model"] / 0.65, abs=0.05)
    app.press(Key.Key_Left)
    app.press(Key.Key_1)
    assert app.page.prompt.word == 2 and seconds_played(app) < lengths["model"]

    timeline = app.page.stage.timeline
    assert np.isfinite(timeline.model_pitch.yData).sum() > 10
    app.press(Key.Key_5)
    assert timeline.spectrogram.image is not None and not timeline.waveform.isVisible()
    whole = np.ptp(timeline.view_seconds)
    app.press(Key.Key_Plus)
    assert np.ptp(timeline.view_seconds) < 0.7 * whole


def test_a_late_result_is_kept_but_never_lands_on_the_next_prompt(app, store, learner):
    first = app.trainer.plan.item.prompt.text
    app.engine.may_answer.clear()
    app.page.record.click()
    app.microphone.feed(spoken(first))
    app.page.record.click()
    assert "Checking your speech" in app.text()
    app.page.next.click()
    app.engine.may_answer.set()
    app.settle()
    assert app.trainer.take is None and not any(cell.result for cell in app.page.prompt.view.cells)
    assert [attempt.text for attempt in store.history(learner.id)] == [first]


def test_a_dropped_recording_is_assessed_and_a_stray_file_is_refused(app, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    drop(app, tmp_path / "notes.wav")
    assert "not audio" in app.notice and app.trainer.take is None
    write_audio(tmp_path / "take.flac", spoken("hello"))
    drop(app, tmp_path / "take.flac")
    assert app.trainer.take.scored and not app.notice


def test_own_text_is_checked_and_split_at_empty_lines(app):
    app.click("Your own text")
    dialog = app.window.findChild(OwnTextDialog)
    dialog.editor.setPlainText(" — ")
    app.click("Practise")
    assert "nothing to say" in dialog.problem.text()
    dialog.editor.setPlainText("It costs\n$5.50.\n \nThank you!")
    app.click("Practise")
    assert [item.prompt.text for item in app.trainer.plan.items] == ["It costs $5.50.", "Thank you!"]


def test_the_search_box_narrows_the_lessons_and_takes_its_own_spaces(app):
    lessons = app.page.lessons
    lessons.search.setFocus()
    QTest.keyClicks(lessons.search, "think or")
    assert not app.services.recorder.recording
    first_shown = lessons.tree.itemBelow(lessons.tree.itemAt(5, 5))
    QTest.mouseClick(
        lessons.tree.viewport(),
        Qt.MouseButton.LeftButton,
        pos=lessons.tree.visualItemRect(first_shown).center(),
    )
    assert app.page.title.text() == "Think or sink"
