"""The shipped Tatar model on synthetic speech, under prompts that it does and does not match."""

import pytest

from tutor.course.lesson import LessonPrompt
from tutor.course.synthesis import speak_with_espeak
from tutor.language import espeak

SENTENCE = "Бүген без урманга барабыз."


def spoken(text):
    return speak_with_espeak(LessonPrompt(text=text), "tt")


def test_a_right_reading_is_scored_well_on_both_scales(engine):
    result = engine.assess(spoken(SENTENCE), SENTENCE, language="tt")
    assert result.status == "scored"
    assert result.scores.overall > 80
    assert result.measures.ten_point_grade >= 8
    assert not {word.verdict for word in result.words} & {"wrong", "skipped"}


@pytest.mark.parametrize(
    ("said", "asked", "phone", "heard"),
    [("сул", "сүл", "y", "u"), ("баш", "бас", "s", "ʃ")],
)
def test_a_changed_letter_is_caught_and_named(engine, said, asked, phone, heard):
    take = spoken(f"Бу {said} түгел.")
    right, changed = (engine.assess(take, f"Бу {word} түгел.", language="tt") for word in (said, asked))
    marked = [(sound.phone, sound.heard) for sound in changed.words[1].phones if sound.verdict != "good"]
    assert (phone, heard) in marked
    assert right.words[1].verdict == "good"
    assert changed.words[1].score < right.words[1].score
    assert changed.grade != "good"


def test_a_lone_word_is_scored_as_its_minimal_pair(engine):
    result = engine.assess(spoken("бар"), "бәр", language="tt")
    assert result.status == "scored"
    assert result.words[0].verdict != "good"


def test_english_speech_is_refused(engine):
    take = espeak.speak("The children are playing in the garden.", "en-us")
    assert engine.assess(take, SENTENCE, language="tt").status == "wrong_text"


def test_another_tatar_sentence_is_refused(engine):
    assert engine.assess(spoken("Минем исемем Зөһрә."), SENTENCE, language="tt").status == "wrong_text"
