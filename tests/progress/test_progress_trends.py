import json
from dataclasses import replace
from pathlib import Path

import parselmouth
import pytest
from made_up import day, made_up_assessment, tone, unscored_assessment
from parselmouth.praat import call

from tutor.audio.files import read_audio
from tutor.course.lesson import Lesson, LessonFile
from tutor.errors import TutorError
from tutor.progress.export import export_take
from tutor.progress.practice import sound_schedule, todays_practice
from tutor.progress.sounds import combine_tallies, tally_sounds
from tutor.progress.trends import RECENT_ATTEMPTS, best_scores, daily_scores, sound_strengths


@pytest.fixture
def practise(store, learner):
    def add(on_day, *arguments, **options):
        assessment = made_up_assessment(*arguments, **options)
        return store.add_attempt(learner.id, assessment, tone(0.01), made_at=day(on_day))

    return add


def lesson(name, prompts, language="en-US", **fields):
    written = Lesson(title=name, language=language, prompts=prompts, **fields)
    return LessonFile(id=name, path=Path(name), lesson=written)


LESSONS = [
    lesson("placement", ["thirty"], kind="placement"),
    lesson("tatar", ["сәлам"], language="tt"),
    lesson("everyday", ["hello", "thank you", "goodbye"]),
    lesson("th", ["sink", "think", "path"], focus=["θ"]),
    lesson("v", ["vine", "wine"], focus=["v"]),
]


def test_scores_over_time_leave_out_unscored_takes(store, learner, practise):
    for on_day, overall in [(0, 40.0), (0, 60.0), (3, 0.0)]:
        practise(on_day, "think", overall)
    practise(3, "сәлам", 90.0, language="tt")
    store.add_attempt(learner.id, unscored_assessment(), tone(), made_at=day(1))
    days = daily_scores(store, learner.id, "en-US")
    assert [(score.mean, score.best, score.attempts) for score in days] == [(50, 60, 2), (0, 0, 1)]
    assert (days[1].day - days[0].day).days == 3
    assert daily_scores(store, learner.id)[1].mean == 45
    assert best_scores(store, learner.id) == {(None, "think"): 60, (None, "сәлам"): 90}


def test_the_weakest_sound_comes_first_and_old_mistakes_fade(store, learner, practise):
    practise(0, "think very", said={"θ": "s", "v": "w"})
    practise(1, "very")
    first, second, *_ = sound_strengths(store, learner.id, "en-US")
    assert (first.phone, first.strength, first.heard) == ("θ", 0, "s")
    assert (second.phone, second.strength) == ("v", 50)
    for _ in range(RECENT_ATTEMPTS):
        practise(2, "think")
    assert [sound.phone for sound in sound_strengths(store, learner.id, "en-US") if sound.wrong] == ["v"]


def test_a_skipped_word_does_not_count_against_its_sounds():
    assessment = made_up_assessment("think ship")
    words = (replace(assessment.words[0], verdict="skipped"), assessment.words[1])
    assert {tally.phone for tally in tally_sounds(replace(assessment, words=words))} == {"ʃ", "ɪ", "p"}


def test_what_is_heard_instead_comes_from_the_red_sounds_before_the_amber():
    take = made_up_assessment("think think", said={"θ": "s"})
    first, second = take.words
    amber = replace(first, phones=(replace(first.phones[0], verdict="accented", heard="f"),))
    mixed, only_amber = (tally_sounds(replace(take, words=words)) for words in ((amber, second), (amber,)))
    assert combine_tallies([*only_amber, *only_amber, *mixed])[0].heard == "s"


def test_a_sound_said_well_comes_back_at_growing_intervals(store, learner, practise):
    on_day, intervals = 0, []
    for _ in range(3):
        practise(on_day, "ship")
        intervals.append((sound_schedule(store, learner.id, "en-US")[0].due - day(on_day)).days)
        on_day += intervals[-1]
    assert 1 <= intervals[0] < intervals[1] < intervals[2]


def test_todays_practice_starts_with_prompts_that_have_the_weakest_sound(store, learner, practise):
    practise(0, "think very", said={"θ": "s", "v": "w"})
    practise(0, "very")
    practise(0, "think", said={"θ": "s"})
    chosen = todays_practice(store, learner, LESSONS, count=5, now=day(0))
    assert [(item.prompt.text, item.sound) for item in chosen] == [
        ("path", "θ"),
        ("think", "θ"),
        ("thank you", "θ"),
        ("vine", "v"),
        ("hello", None),
    ]


def test_a_new_learner_gets_the_start_of_their_own_course(store, learner):
    assert [item.prompt.text for item in todays_practice(store, learner, LESSONS, count=1)] == ["hello"]


def test_exports_open_in_praat_and_as_json_and_wav(tmp_path):
    assessment = made_up_assessment('think "ship"', said={"θ": "s"})
    for name in ("take.TextGrid", "take.json", "take.wav"):
        export_take(tmp_path / name, assessment, tone(1))
    grid = parselmouth.read(str(tmp_path / "take.TextGrid"))
    assert [call(grid, "Get label of interval", tier, 1) for tier in (1, 2, 3, 5)] == [
        "think",
        "wrong",
        "θ",
        "s",
    ]
    assert call(grid, "Get label of interval", 1, 2) == '"ship"'
    assert call(grid, "Get end time") == 1
    assert json.loads((tmp_path / "take.json").read_bytes())["words"][0]["phones"][0]["heard"] == "s"
    assert len(read_audio(tmp_path / "take.wav")) == 16000
    with pytest.raises(TutorError, match="End the name with"):
        export_take(tmp_path / "take.doc", assessment, tone())
