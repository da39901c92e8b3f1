import numpy as np
import pytest
from gui_doubles import hiss, with_skipped, with_word
from gui_driver import spoken
from made_up import made_up_assessment
from PySide6.QtCore import Qt

from tutor.audio import SAMPLE_RATE
from tutor.audio.devices import DeviceError
from tutor.gui.practice.ending import quiet_needed


def hear(app, *pieces):
    """Feed the microphone, and give the window time to act on all of it."""
    app.microphone.feed(*pieces)
    app.until(lambda: not len(app.microphone.waiting))
    app.qtbot.wait(250)
    app.settle()


def test_recording_stops_after_the_last_word_and_not_in_a_slow_readers_pause(app, store, learner):
    app.practise("one good thing")
    app.engine.edit = lambda take, samples: with_skipped(take, 2)
    app.press(Qt.Key.Key_Space)
    hear(app, spoken("one good"), hiss(9))
    assert app.services.recorder.recording and app.page.stage.wave.level > 0
    assert app.engine.heard_ahead

    app.engine.edit = lambda take, samples: take
    hear(app, spoken("thing"), hiss(2))
    assert not app.services.recorder.recording
    assert app.trainer.take.assessment.words[2].verdict == "good"
    (attempt,) = store.history(learner.id)
    assert attempt.seconds > 11
    assert np.allclose(store.audio(attempt.id), app.trainer.take.samples, atol=1e-4)


def test_the_last_result_does_not_come_back_between_stop_and_the_next(app):
    app.practise("think")
    app.record()
    earlier, shown = app.trainer.take, []
    app.trainer.take_changed.connect(lambda: shown.append(app.trainer.take))
    app.record()
    assert earlier not in shown and shown[-1] is not None


def test_a_doubtful_ending_gets_a_longer_wait_and_an_unclear_last_word_does_not_end_the_take():
    take = with_word(with_word(made_up_assessment("I think"), 0, posterior=0.9), 1, posterior=0.9, end=0.5)
    assert quiet_needed(take) == 1
    assert quiet_needed(with_word(take, 0, posterior=0.2)) == 5
    assert quiet_needed(with_word(take, 1, end=0.3)) == 5
    assert quiet_needed(with_word(take, 1, posterior=0.1)) is None
    assert quiet_needed(with_word(take, 1, end=0.13)) is None
    assert quiet_needed(with_word(take, 0, start=0.6, end=0.7)) is None  # found before the word ahead of it


def test_a_lone_word_ends_the_take_even_with_a_wrong_sound():
    assert quiet_needed(made_up_assessment("think", said={"θ": "s"})) == 1
    assert quiet_needed(made_up_assessment("ship", said={"ʃ": "s", "p": "b"})) is None


def test_recording_goes_on_when_auto_stop_is_off_and_escape_drops_it(app, store, learner):
    app.open("settings").auto_stop.click()
    app.open("practice")
    app.practise("thing")
    app.press(Qt.Key.Key_Space)
    hear(app, spoken("thing"), hiss(3))
    assert app.services.recorder.recording
    app.press(Qt.Key.Key_Escape)
    assert not app.services.recorder.recording and not store.history(learner.id)


def test_page_down_scrolls_a_passage_while_it_is_being_read(app):
    app.practise("The morning train was late again. " * 40)
    app.press(Qt.Key.Key_Space)
    app.press(Qt.Key.Key_PageDown)
    assert app.services.recorder.recording and app.page.prompt.view.y() < -100
    assert "Page Down" in app.page.prompt.caption.text()
    app.microphone.feed(spoken("The morning train"))
    app.press(Qt.Key.Key_Space)
    assert app.trainer.take and app.page.prompt.view.y() == 0
    assert "Page Down" not in app.page.prompt.caption.text()


@pytest.mark.parametrize(
    ("problem", "advice"),
    [("missing", "Plug one in"), ("busy", "Close other programs"), ("no_library", "libportaudio2")],
)
def test_a_microphone_that_will_not_open_gets_advice(app, problem, advice):
    app.microphone.start_error = DeviceError(problem, "input")
    app.press(Qt.Key.Key_Space)
    assert advice in app.notice and not app.services.recorder.recording


def test_pure_silence_is_a_microphone_problem_and_is_never_scored(app, store, learner):
    app.record(np.zeros(SAMPLE_RATE, np.float32))
    assert "mute switch" in app.notice and not store.history(learner.id)


def test_the_chosen_microphone_is_used_and_remembered_while_unplugged(app):
    check = app.open("settings").sound_check
    app.choose(check.microphone, "Headset")
    app.services.devices.plugged_in.remove("Headset")
    app.click("Look for devices")
    assert check.microphone.currentText() == "Headset (unplugged)"

    for level, verdict in ((0.01, "very quiet"), (0.5, "works")):
        app.click("Test the microphone")
        speech = spoken("hello")
        app.microphone.feed(speech * (level / np.abs(speech).max()))
        check.timer.start(0)
        app.until(lambda: not app.services.recorder.recording)
        check.timer.setInterval(4000)
        assert verdict in check.outcome.text()
    assert app.microphone.device == "Headset" and len(app.speaker.played) == 2
