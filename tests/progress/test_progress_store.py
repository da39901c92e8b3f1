import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from made_up import day, made_up_assessment, tone, unscored_assessment

from tutor.errors import TutorError
from tutor.progress.overrules import with_overrules
from tutor.progress.records import Overrule, Review
from tutor.progress.store import ProgressStore
from tutor.progress.trends import sound_strengths


def test_an_attempt_is_there_after_a_restart(store, learner):
    assessment = made_up_assessment("think very", said={"θ": "s"})
    attempt = store.add_attempt(learner.id, assessment, tone(), lesson_id="th", lesson_title="Th")
    reopened = ProgressStore()
    assert reopened.profiles.all() == [learner]
    assert reopened.history(learner.id) == [attempt]
    assert reopened.assessment(attempt.id) == assessment
    np.testing.assert_allclose(reopened.audio(attempt.id), tone(), atol=1e-4)


def test_history_is_newest_first_and_can_be_narrowed(store, learner):
    other = store.profiles.create("Other")
    store.add_attempt(other.id, made_up_assessment(), tone())
    first, second, third = (
        store.add_attempt(learner.id, made_up_assessment(text), tone(), lesson_id=lesson, made_at=day(number))
        for number, (text, lesson) in enumerate([("think", "a"), ("'; DROP TABLE x", "a"), ("think", "b")])
    )
    assert store.history(learner.id) == [third, second, first]
    assert store.history(learner.id, text="think") == [third, first]
    assert store.history(learner.id, text=second.text) == [second]
    assert store.history(learner.id, lesson_id="a", limit=1, offset=1) == [first]


def test_learners_with_one_name_stay_two_and_can_be_changed(store):
    first, second = store.profiles.create(" Same  name "), store.profiles.create("Same name")
    changed = replace(second, first_language="ru", language="en-GB")
    store.profiles.update(changed)
    assert store.profiles.all() == [first, changed]
    with pytest.raises(TutorError, match="needs a name"):
        store.profiles.create("  ")


def test_a_pin_is_checked_and_not_kept_as_typed(store, learner):
    assert store.profiles.pin_matches(learner.id, "")
    store.profiles.set_pin(learner.id, "0071-x")
    assert store.profiles.find(learner.id).has_pin
    assert store.profiles.pin_matches(learner.id, "0071-x")
    assert not store.profiles.pin_matches(learner.id, "")
    assert b"0071-x" not in store.database.path.read_bytes()
    store.profiles.set_pin(learner.id, None)
    assert not store.profiles.find(learner.id).has_pin


@pytest.mark.parametrize("deleted", ["attempt", "learner"])
def test_deleting_leaves_no_audio_on_the_disk(store, learner, tutor_home, deleted):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 16000).astype(np.float32)
    attempt = store.add_attempt(learner.id, made_up_assessment(), noise)
    kept = store.add_attempt(store.profiles.create("Other").id, made_up_assessment(), tone())
    flac = store.flac(attempt.id)
    pieces = [flac[start : start + 32] for start in range(500, len(flac) - 32, 500)]

    def pieces_on_disk():
        content = b"".join(path.read_bytes() for path in tutor_home.iterdir())
        return sum(piece in content for piece in pieces)

    assert pieces_on_disk() > 40
    if deleted == "attempt":
        store.delete_attempt(attempt.id)
    else:
        store.profiles.delete(learner.id)
    assert pieces_on_disk() == 0
    assert len(store.audio(kept.id)) == len(tone())
    with pytest.raises(TutorError, match="deleted"):
        store.audio(attempt.id)


def test_an_assignment_counts_scored_attempts_even_deleted_ones(store, learner):
    def attempt(assessment):
        return store.add_attempt(
            learner.id, assessment, tone(), lesson_id="l", assignment_id="test", attempt_limit=2
        )

    attempt(unscored_assessment())
    store.delete_attempt(attempt(made_up_assessment()).id)
    attempt(made_up_assessment())
    assert store.attempts_used(learner.id, "test", "l", "think") == 2
    with pytest.raises(TutorError, match="limit is 2"):
        attempt(made_up_assessment())
    assert attempt(made_up_assessment("ship")).text == "ship"


def test_the_latest_review_wins_and_changes_the_weak_sounds(store, learner):
    attempt = store.add_attempt(learner.id, made_up_assessment(said={"θ": "s"}), tone())
    older = Review(attempt.id, day(1), "Listen again.", (Overrule(0, 3, "wrong"),))
    newer = Review(attempt.id, day(2), "That was fine.", (Overrule(0, 0, "good"),))
    assert store.add_reviews(learner.id, [older, newer, older, newer]) == 2
    assert store.reviews(learner.id) == {attempt.id: newer}
    assert {sound.strength for sound in sound_strengths(store, learner.id, "en-US")} == {100}
    assert store.assessment(attempt.id).words[0].verdict == "wrong"
    (word,) = with_overrules(store.assessment(attempt.id), newer).words
    assert (word.verdict, word.phones[0].heard) == ("good", None)


def test_a_version_1_store_opens(tmp_path):
    store = ProgressStore(Path(shutil.copy(Path(__file__).with_name("version-1.sqlite"), tmp_path)))
    (learner,) = store.profiles.all()
    assert (learner.name, learner.first_language, learner.language) == ("Укучы", "ru", "en-US")
    assert store.profiles.pin_matches(learner.id, "1234")
    silent, scored = store.history(learner.id)
    assert (silent.status, scored.overall, scored.made_at) == ("no_speech", 61.5, day(0))
    assert store.assessment(scored.id).words[0].phones[0].heard == "s"
    assert len(store.audio(scored.id)) == 4000
    assert store.reviews(learner.id)[scored.id].overrules == (Overrule(0, 1, "accented"),)
    assert store.attempts_used(learner.id, "week-1", "th", "think") == 1
    assert sound_strengths(store, learner.id, "en-US")[0].phone == "θ"
    store.add_attempt(learner.id, made_up_assessment(), tone())
    assert len(store.history(learner.id)) == 3
