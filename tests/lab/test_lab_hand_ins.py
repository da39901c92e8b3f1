import shutil

import pytest
from lab_builders import alter, handed_in
from made_up import day, made_up_assessment, tone

from tutor.errors import TutorError
from tutor.lab.classroom import open_classroom
from tutor.lab.feedback import import_feedback
from tutor.lab.hand_ins import hand_in, import_hand_in
from tutor.lab.report import build_report
from tutor.progress.records import Overrule, Review
from tutor.progress.store import ProgressStore
from tutor.progress.trends import sound_strengths


@pytest.fixture
def elsewhere(tmp_path_factory):
    return ProgressStore(tmp_path_factory.mktemp("other computer") / "progress.sqlite")


def test_a_hand_in_restores_everything_and_importing_twice_adds_nothing(store, learner, elsewhere, tmp_path):
    def attempt():
        assessment = made_up_assessment(said={"θ": "s"})
        return store.add_attempt(learner.id, assessment, tone(0.01), lesson_id="l", assignment_id="test")

    store.delete_attempt(attempt().id)
    attempts = [attempt() for _ in range(30)]
    store.add_reviews(learner.id, [Review(attempts[0].id, day(1), "Good.", (Overrule(0, None, "good"),))])
    store.profiles.set_pin(learner.id, "1234")
    path = hand_in(store, learner.id, tmp_path)
    first, second = import_hand_in(elsewhere, path), import_hand_in(elsewhere, path)
    assert (first.added, first.already_here, second.added, second.already_here) == (30, 0, 0, 30)
    assert elsewhere.profiles.all() == [learner]
    assert elsewhere.history(learner.id) == store.history(learner.id)
    assert elsewhere.flac(attempts[0].id) == store.flac(attempts[0].id)
    assert elsewhere.reviews(learner.id) == store.reviews(learner.id)
    assert elsewhere.attempts_used(learner.id, "test", "l", "think") == 31
    assert sound_strengths(elsewhere, learner.id, "en-US") == sound_strengths(store, learner.id, "en-US")


def test_an_imported_namesake_stays_another_learner(store, elsewhere, tmp_path):
    resident = elsewhere.profiles.create("Learner")
    imported = import_hand_in(elsewhere, handed_in(store, tmp_path))
    assert elsewhere.profiles.all() == [resident, imported.profile]
    assert elsewhere.history(resident.id) == []


def test_work_from_two_computers_is_joined_and_never_overwritten(store, elsewhere, tmp_path):
    first = handed_in(store, tmp_path)
    learner = import_hand_in(elsewhere, first).profile
    store.add_attempt(learner.id, made_up_assessment("ship"), tone())
    elsewhere.add_attempt(learner.id, made_up_assessment("very"), tone())
    assert hand_in(store, learner.id, tmp_path) == first
    assert hand_in(elsewhere, learner.id, tmp_path) != first
    shutil.copy(first, tmp_path / "copy.zip")
    (joined,) = open_classroom(tmp_path).learners
    assert [take.attempt.text for take in joined.takes.values()] == ["think", "ship", "very"]


def test_one_damaged_take_does_not_cost_the_rest(store, learner, elsewhere, tmp_path):
    lost, kept = (store.add_attempt(learner.id, made_up_assessment(), tone()) for _ in range(2))
    path = alter(hand_in(store, learner.id, tmp_path), {f"takes/{lost.id}.flac": b"damaged"})
    imported = import_hand_in(elsewhere, path)
    assert (imported.added, imported.damaged, elsewhere.history(learner.id)) == (1, 1, [kept])


def test_stray_and_damaged_files_are_named_and_skipped(store, tmp_path):
    good = handed_in(store, tmp_path / "Monday")
    (tmp_path / "cut.tutorwork").write_bytes(good.read_bytes()[:-200])
    (tmp_path / "empty.tutorfeedback").touch()
    (tmp_path / ".DS_Store").touch()
    newer = {"hand-in.json": lambda contents: contents.update(format_version=2, attempts="changed")}
    alter(shutil.copy(good, tmp_path / "newer.tutorwork"), newer)
    classroom = open_classroom(tmp_path)
    assert len(classroom.learners) == 1
    assert classroom.skipped == [
        "cut.tutorwork is damaged, or is not a hand-in.",
        "empty.tutorfeedback is damaged, or is not a teacher's feedback.",
        "newer.tutorwork was made by a newer version of the tutor. Update this one.",
    ]


def test_a_review_can_be_changed_and_reaches_only_its_learner(store, elsewhere, tmp_path):
    handed_in(store, tmp_path)
    classroom = open_classroom(tmp_path)
    (learner,) = classroom.learners
    (attempt_id,) = learner.takes
    classroom.review(learner, attempt_id, "First thought.", [Overrule(0, 0, "good")])
    assert build_report(classroom).whole_class.weakest_named == ""
    path = classroom.review(learner, attempt_id, "Second thought.", [Overrule(0, 3, "accented")])
    assert build_report(open_classroom(tmp_path)).whole_class.weakest_named == "θ k"
    assert import_feedback(store, path) == (learner.profile, 1)
    assert store.reviews(learner.profile.id)[attempt_id].comment == "Second thought."
    with pytest.raises(TutorError, match="not on this computer"):
        import_feedback(elsewhere, path)


def test_an_absent_hand_in_folder_is_not_made_in_its_place(store, learner, tmp_path):
    with pytest.raises(TutorError, match="cannot be reached"):
        hand_in(store, learner.id, tmp_path / "unplugged")


def test_a_learner_with_no_attempts_is_in_every_report(store, learner, tmp_path, run_tutor):
    hand_in(store, learner.id, tmp_path)
    for name in ("report.html", "report.xlsx", "report.csv"):
        assert "Learners: 1. Attempts: 0." in run_tutor("report", tmp_path, "--out", tmp_path / name).stdout


@pytest.mark.parametrize(
    ("folder", "out", "cause"),
    [
        ("gone", "r.csv", "no folder"),
        (".", "r.csv", "holds no hand-ins"),
        (".", "r.pdf", "End the name with"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(tmp_path, run_tutor, folder, out, cause):
    done = run_tutor("report", tmp_path / folder, "--out", tmp_path / out)
    assert done.returncode == 1
    assert cause in done.stderr


def test_lessons_of_one_title_are_told_apart_by_language_or_by_number(store, learner, tmp_path):
    lessons = [("Check", "en-US"), ("Check", "tt"), ("Week", "en-US"), ("Week", "en-US")]
    for number, (title, language) in enumerate(lessons):
        take = made_up_assessment(language=language)
        store.add_attempt(
            learner.id, take, tone(), lesson_id=str(number), lesson_title=title, made_at=day(number)
        )
    hand_in(store, learner.id, tmp_path)
    titles = build_report(open_classroom(tmp_path)).lessons.values()
    assert list(titles) == ["Check (en-US)", "Check (tt)", "Week", "Week (2)"]
