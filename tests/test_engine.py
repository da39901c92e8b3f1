"""The shipped models on synthetic speech, under prompts that it does and does not match."""

import json

import numpy as np
import pytest

from tutor import paths
from tutor.assessment.engine import Engine
from tutor.audio import SAMPLE_RATE
from tutor.audio.resample import resample
from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import model_speech
from tutor.errors import TutorError
from tutor.language import espeak

SENTENCE = "The children are playing in the garden behind the old house."
FLAWLESS = "good"


def spoken(text, voice="en-us"):
    return espeak.speak(text, voice)


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def marked(result):
    return [(w.text, p.phone, p.heard) for w in result.words for p in w.phones if p.verdict != FLAWLESS]


@pytest.fixture(scope="module")
def reading():
    return spoken(SENTENCE)


def test_a_correct_reading_is_left_in_peace(engine, reading):
    result = engine.assess(reading, SENTENCE)
    assert (result.status, result.grade, marked(result), result.insertions) == ("scored", "good", [], ())
    assert result.scores.overall > 85
    assert result.scores.completeness == 100
    assert result.measures.word_error_rate == 0
    assert result.measures.word_posterior > 0.6
    assert result.measures.ten_point_grade >= 8
    assert [word.text for word in result.words] == SENTENCE.split()


def test_times_are_in_order_and_inside_the_take(engine, reading):
    result = engine.assess(reading, SENTENCE)
    times = [time for word in result.words for phone in word.phones for time in (phone.start, phone.end)]
    assert times == sorted(times)
    assert 0 <= times[0] < times[-1] <= len(reading) / SAMPLE_RATE
    assert len(result.pitch_hz) == len(reading) // 320
    assert 70 < np.median([hertz for hertz in result.pitch_hz if hertz]) < 140
    assert json.loads(json.dumps(result.to_json(), allow_nan=False))["words"][0]["text"] == "The"


@pytest.mark.parametrize(
    ("prompt", "said", "expected", "heard"),
    [
        ("think", "sink", "θ", "s"),
        ("vest", "west", "v", "w"),
        ("ship", "sheep", "ɪ", "i"),
        ("bed", "bad", "ɛ", "æ"),
        ("light", "right", "l", "ɹ"),
        ("cap", "map", "k", "m"),  # in no table of typical errors
    ],
)
def test_a_substitution_is_caught_and_named(engine, prompt, said, expected, heard):
    result = engine.assess(spoken(f"Please say {said} again."), f"Please say {prompt} again.")
    assert marked(result) == [(prompt, expected, heard)]
    assert result.grade != "good"


def test_a_single_word_has_no_fluency_and_its_minimal_pair_is_scored(engine):
    right, wrong = (engine.assess(spoken(word), "ship") for word in ("ship", "sheep"))
    assert (right.grade, right.scores.fluency, right.scores.prosody) == ("good", None, None)
    assert marked(wrong) == [("ship", "ɪ", "i")]
    assert wrong.scores.overall < right.scores.overall - 15


def test_sink_is_not_taken_for_think_in_a_lone_word(engine):
    sink = model_speech(LessonPrompt(text="sink"), "en-US").samples
    assert ("think", "θ", "s") in marked(engine.assess(sink, "think"))


def test_a_take_that_grew_only_by_silence_keeps_its_answer_but_not_under_other_settings(engine, reading):
    paused, longer = (np.concatenate([reading, silence(seconds)]) for seconds in (0.5, 1.5))
    first, second = engine.assess(paused, SENTENCE), engine.assess(longer, SENTENCE)
    assert second.words is first.words
    assert second == Engine.load().assess(longer, SENTENCE)
    assert marked(engine.assess(longer, SENTENCE, say={"house": "maʊs"})) == [("house.", "m", "h")]


def test_a_dropped_final_consonant_is_missing(engine):
    last = engine.assess(spoken("I need a tie"), "I need a type").words[-1].phones[-1]
    assert (last.phone, last.verdict, last.start) == ("p", "missing", None)


def test_an_added_vowel_is_an_insertion(engine):
    result = engine.assess(spoken("It is a big [[d'0g,u:]]"), "It is a big dog")
    assert [extra.after_word for extra in result.insertions] == [4]


def test_a_skipped_word_leaves_its_neighbours_clean(engine):
    result = engine.assess(spoken(SENTENCE.replace("old ", "")), SENTENCE)
    assert [(w.text, w.verdict, w.score, w.start) for w in result.words if w.verdict != FLAWLESS] == [
        ("old", "skipped", 0, None)
    ]
    assert result.scores.completeness == pytest.approx(100 * 10 / 11)


@pytest.mark.parametrize(
    ("said", "repeated"),
    [
        ("The children are playing playing in the garden behind the old house.", ["playing"]),
        (
            "The children are, The children are playing in the garden behind the old house.",
            SENTENCE.split()[:3],
        ),
    ],
)
def test_repeats_and_restarts(engine, said, repeated):
    result = engine.assess(spoken(said), SENTENCE)
    assert [word.text for word in result.words if word.repeated] == repeated
    assert marked(result) == []


def test_an_inserted_word_is_reported_and_blamed_on_no_neighbour(engine):
    result = engine.assess(spoken(SENTENCE.replace("garden", "beautiful garden")), SENTENCE)
    assert [extra.after_word for extra in result.insertions] == [5]
    assert marked(result) == []
    assert result.measures.word_error_rate == pytest.approx(1 / 11)


def test_stopping_early_is_scored(engine):
    result = engine.assess(spoken("The children are playing in the garden"), SENTENCE)
    assert [word.verdict for word in result.words] == ["good"] * 7 + ["skipped"] * 4


@pytest.mark.parametrize(("pin", "verdict"), [("ˈaɪdiə", "good"), ("aɪˈdiə", "wrong")])
def test_a_pinned_stress_is_judged(engine, pin, verdict):
    stress = engine.assess(spoken("It was an [['aIdi@]] to me."), "It was an idea to me.", say={"idea": pin})
    assert (stress.words[3].stress.heard, stress.words[3].stress.verdict) == (0, verdict)


def test_any_reading_passes_until_one_is_pinned(engine):
    take = spoken("They red books.")
    assert marked(engine.assess(take, "They read books.")) == []
    assert marked(engine.assess(take, "They read books.", say={"read": "ɹid"})) == [("read", "i", "ɛ")]


def test_a_pause_is_misplaced_inside_a_phrase_and_free_at_a_comma(engine):
    text = "After dinner, we washed the dishes."
    take = spoken(text.replace(",", ""))
    words = engine.assess(take, text).words

    def paused_after(index):
        return engine.assess(np.insert(take, round(words[index].end * SAMPLE_RATE), silence(0.8)), text)

    at_comma, inside = paused_after(1), paused_after(4)
    assert at_comma.words[1].pause_after.seconds == pytest.approx(0.8, abs=0.15)
    assert (at_comma.words[1].pause_after.misplaced, inside.words[4].pause_after.misplaced) == (False, True)
    assert inside.scores.fluency < at_comma.scores.fluency


@pytest.mark.parametrize(
    "samples",
    [silence(0), silence(0.01), silence(2), np.random.default_rng(0).normal(0, 0.1, 32000)],
    ids=["empty", "a click", "silence", "hiss"],
)
def test_no_speech_is_refused(engine, samples):
    result = engine.assess(samples, SENTENCE)
    assert (result.status, result.scores, result.words) == ("no_speech", None, ())
    assert "microphone" in result.message


def test_another_sentence_is_refused(engine, reading):
    result = engine.assess(reading, "My uncle sells fresh fish at a small market every Sunday.")
    assert (result.status, result.scores) == ("wrong_text", None)


def test_clicks_and_room_noise_around_a_reading_do_not_move_its_score(engine, reading):
    take = np.concatenate([silence(2), reading, silence(2)])
    take += np.random.default_rng(0).normal(0, reading.std() / 12, len(take)).astype(np.float32)
    tight = engine.assess(take[24000:-24000], SENTENCE)
    take[[4000, -4000]] = 1
    assert engine.assess(take, SENTENCE).scores.overall == pytest.approx(tight.scores.overall, abs=1)


def test_level_and_waiting_do_not_move_the_score(engine, reading):
    before = engine.assess(reading, SENTENCE)
    after = engine.assess(np.concatenate([silence(2), reading / 8, silence(3)]), SENTENCE)
    assert after.scores.overall == pytest.approx(before.scores.overall, abs=1)
    assert after.words[0].end == pytest.approx(before.words[0].end + 2, abs=0.021)


@pytest.mark.parametrize(
    ("warning", "spoil"),
    [
        (None, lambda x: x / 2),
        ("clipping", lambda x: np.clip(x * 6, -1, 1)),
        ("low_level", lambda x: x / 200),
        ("noise", lambda x: x / 2 + np.random.default_rng(0).normal(0, x.std() / 6, len(x))),
        ("narrow_band", lambda x: resample(resample(x / 2, SAMPLE_RATE, 8000), 8000, SAMPLE_RATE)),
    ],
)
def test_a_poor_recording_is_warned_of(engine, reading, warning, spoil):
    assert engine.assess(spoil(reading), SENTENCE).warnings == ((warning,) if warning else ())


def test_unbroken_speech_between_a_noise_gates_silences_is_not_noisy(engine):
    speech = np.trim_zeros(spoken("We were all alone.")) / 2
    take = np.concatenate([silence(0.5), speech, silence(0.5)])
    assert engine.assess(take, "We were all alone.").warnings == ()


def test_strictness_moves_verdicts_only(engine):
    take = spoken("Ze cheeldren are plying in de gahden behine ze olt hose.")
    results = [engine.assess(take, SENTENCE, strictness=level) for level in ("gentle", "normal", "strict")]
    gentle, normal, strict = (
        {(w.offset, i) for w in r.words for i, p in enumerate(w.phones) if p.verdict != FLAWLESS}
        for r in results
    )
    assert gentle <= normal <= strict
    assert gentle < strict
    assert len({result.scores for result in results}) == 1
    assert len({tuple(word.score for word in result.words) for result in results}) == 1


def test_british_speech_is_correct_in_british_english(engine):
    text = "My father parked the car near the water."
    result = engine.assess(spoken(text, "en-gb-x-rp"), text, language="en-GB")
    assert [phone.phone for phone in result.words[4].phones] == ["k", "ɑː"]
    assert result.grade == "good"


def test_a_passage_is_scored_to_its_last_word_and_may_be_heard_ahead(engine):
    lines = [
        SENTENCE,
        "My uncle sells fresh fish at a small market.",
        "We walked home slowly after the film.",
    ] * 6
    take = np.concatenate([part for line in lines for part in (spoken(line), silence(0.6))])
    result = engine.assess(take, " ".join(lines))
    assert (result.scores.completeness, result.grade, result.measures.misplaced_pauses) == (100, "good", 0)
    assert result.words[-1].end == pytest.approx(len(take) / SAMPLE_RATE, abs=1.2)

    other = Engine.load()
    for seconds in range(5, len(take) // SAMPLE_RATE, 5):
        other.listen_ahead(take[: seconds * SAMPLE_RATE], " ".join(lines))
    assert other.assess(take, " ".join(lines)) == result
    assert other.assess(take, 12 * "Please bring six yellow cups of tea. ").status == "wrong_text"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"samples": np.zeros((100, 2))}, "one channel"),
        ({"samples": np.full(100, np.nan)}, "finite"),
        ({"samples": silence(601)}, "10 minutes"),
        ({"text": "…"}, "nothing to say"),
        ({"strictness": "harsh"}, "gentle, normal, strict"),
        ({"first_language": "xx"}, "xx"),
    ],
)
def test_bad_arguments_name_their_cause(engine, arguments, cause):
    with pytest.raises(TutorError, match=cause):
        engine.assess(**{"samples": silence(1), "text": "think"} | arguments)


def test_a_models_folder_is_checked(tmp_path, reading):
    with pytest.raises(TutorError, match=r"encoder\.onnx"):
        Engine.load(tmp_path)
    (tmp_path / "encoder.onnx").write_bytes((paths.MODELS / "encoder.onnx").read_bytes())
    with pytest.raises(TutorError, match=r"en\.json"):
        Engine.load(tmp_path).assess(reading, SENTENCE)
