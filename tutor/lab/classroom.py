"""The teacher's view of a folder of hand-ins."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tutor.assessment.result import Assessment
from tutor.audio import Samples
from tutor.errors import TutorError
from tutor.lab.feedback import FEEDBACK_SUFFIX, add_feedback, feedback_path, latest_reviews, read_feedback
from tutor.lab.hand_ins import HandIn, OnProgress, read_hand_in, reading_hand_in
from tutor.progress.overrules import with_overrules
from tutor.progress.records import Attempt, Overrule, Profile, Review
from tutor.progress.sounds import SoundTally, tally_sounds

_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


@dataclass(slots=True)
class HandedInTake:
    attempt: Attempt
    sounds: tuple[SoundTally, ...]  # after the teacher's overrules
    source: Path
    review: Review | None = None

    def assessment(self) -> Assessment:
        """As the model gave it. `with_overrules` adds the review."""
        with reading_hand_in(self.source) as file:
            return file.assessment(self.attempt.id)

    def audio(self) -> Samples:
        with reading_hand_in(self.source) as file:
            return file.audio(self.attempt.id)


@dataclass(slots=True)
class Learner:
    profile: Profile  # as in their latest hand-in
    handed_in_at: datetime
    label: str = ""  # their name, with part of the id where two share it
    takes: dict[str, HandedInTake] = field(default_factory=dict)  # by attempt id, oldest first


@dataclass(frozen=True, slots=True)
class Classroom:
    folder: Path
    learners: list[Learner]  # in order of name
    skipped: list[str]  # for each file that was left out, its name and why

    def review(
        self, learner: Learner, attempt_id: str, comment: str, overrules: Iterable[Overrule] = ()
    ) -> Path:
        """Replace the review of one take, and give the feedback file that now holds all of the learner's."""
        take = learner.takes[attempt_id]
        written_at = datetime.now(UTC)
        if take.review:  # the latest must win even where this computer's clock is behind
            written_at = max(written_at, take.review.written_at + timedelta(seconds=1))
        review = Review(attempt_id, written_at, comment.strip(), tuple(overrules))
        sounds = _sounds_after(review, take.assessment())
        path = feedback_path(self.folder, learner.profile)
        earlier = (other.review for other in learner.takes.values() if other.review)
        add_feedback(path, learner.profile.id, [*earlier, review])
        take.review, take.sounds = review, sounds
        return path


def open_classroom(folder: Path, on_progress: OnProgress | None = None) -> Classroom:
    """Read the hand-ins and feedback in a folder and below. A learner's several files become one learner."""
    if not folder.is_dir():
        raise TutorError(f"There is no folder {folder}.")
    learners: dict[str, Learner] = {}
    reviews: defaultdict[str, list[Review]] = defaultdict(list)
    shared_tallies: dict[SoundTally, SoundTally] = {}
    skipped = []
    files = _visible_files(folder)
    for done, path in enumerate(files, 1):
        try:
            if path.suffix.lower() == FEEDBACK_SUFFIX:
                feedback = read_feedback(path)
                reviews[feedback.profile_id] += feedback.reviews
            else:
                contents = read_hand_in(path)
                _add_hand_in(learners, contents, path, shared_tallies)
                reviews[contents.profile.id] += contents.reviews
        except TutorError as error:
            skipped.append(str(error).replace(str(path), str(path.relative_to(folder))))
        if on_progress:
            on_progress(done, len(files))
    namesakes = Counter(learner.profile.name.casefold() for learner in learners.values())
    for profile_id, learner in learners.items():
        name = learner.profile.name
        learner.label = name if namesakes[name.casefold()] == 1 else f"{name} ({profile_id[:8]})"
        learner.takes = dict(sorted(learner.takes.items(), key=lambda entry: entry[1].attempt.made_at))
        skipped += _apply_reviews(learner, reviews[profile_id])
    return Classroom(folder, sorted(learners.values(), key=lambda learner: learner.label.casefold()), skipped)


def _visible_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if not path.is_dir()
        and path.name.lower() not in _SYSTEM_FILES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _add_hand_in(
    learners: dict[str, Learner], contents: HandIn, path: Path, shared_tallies: dict[SoundTally, SoundTally]
) -> None:
    learner = learners.setdefault(contents.profile.id, Learner(contents.profile, contents.made_at))
    if contents.made_at > learner.handed_in_at:
        learner.profile, learner.handed_in_at = contents.profile, contents.made_at
    for attempt, sounds in contents.attempts:
        # A class has millions of tallies but few different ones, so equal ones share their memory.
        shared = tuple(map(shared_tallies.setdefault, sounds, sounds))
        learner.takes.setdefault(attempt.id, HandedInTake(attempt, shared, path))


def _apply_reviews(learner: Learner, reviews: list[Review]) -> list[str]:
    """Gives the problems met."""
    overruled: defaultdict[Path, list[tuple[HandedInTake, Review]]] = defaultdict(list)
    for attempt_id, review in latest_reviews(reviews).items():
        if take := learner.takes.get(attempt_id):
            take.review = review
            if review.overrules:
                overruled[take.source].append((take, review))
    problems = []
    for source, takes in overruled.items():
        try:
            with reading_hand_in(source) as file:
                for take, review in takes:
                    take.sounds = _sounds_after(review, file.assessment(take.attempt.id))
        except TutorError as error:
            problems.append(f"Some overrules for {learner.label}. {error}")
    return problems


def _sounds_after(review: Review, assessment: Assessment) -> tuple[SoundTally, ...]:
    return tuple(tally_sounds(with_overrules(assessment, review)))
