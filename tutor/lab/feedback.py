"""The file that takes a teacher's comments and overrules back to one learner."""

from collections.abc import Iterable
from pathlib import Path

from tutor.errors import TutorError
from tutor.lab.archives import Manifest, reading_archive, writing_archive
from tutor.lab.file_names import learner_stem
from tutor.progress.records import Id, Profile, Review
from tutor.progress.store import ProgressStore

FEEDBACK_SUFFIX = ".tutorfeedback"
_MANIFEST = "feedback.json"
_FOLDER = "Feedback"


class Feedback(Manifest, frozen=True):
    profile_id: Id
    reviews: tuple[Review, ...]


def feedback_path(hand_in_folder: Path, profile: Profile) -> Path:
    return hand_in_folder / _FOLDER / f"{learner_stem(profile)}{FEEDBACK_SUFFIX}"


def read_feedback(path: Path) -> Feedback:
    with reading_archive(path, "a teacher's feedback") as archive:
        return archive.manifest(_MANIFEST, Feedback)


def latest_reviews(reviews: Iterable[Review]) -> dict[str, Review]:
    """By attempt id."""
    return {review.attempt_id: review for review in sorted(reviews, key=lambda review: review.written_at)}


def add_feedback(path: Path, profile_id: str, reviews: Iterable[Review]) -> None:
    """Write the reviews, with those that the file has already, such as a colleague's."""
    earlier = read_feedback(path).reviews if path.exists() else ()
    feedback = Feedback(profile_id=profile_id, reviews=tuple(latest_reviews([*earlier, *reviews]).values()))
    with writing_archive(path) as archive:
        archive.writestr(_MANIFEST, feedback.model_dump_json())


def import_feedback(store: ProgressStore, path: Path) -> tuple[Profile, int]:
    """The learner whom it is for, and how many of its reviews were new to them."""
    feedback = read_feedback(path)
    profile = store.profiles.find(feedback.profile_id)
    if profile is None:
        raise TutorError(f"{path} is for a learner who is not on this computer. Import their hand-in first.")
    return profile, store.add_reviews(profile.id, feedback.reviews)


def collect_feedback(store: ProgressStore, profile_id: str, hand_in_folder: Path) -> int:
    """Import what waits for one learner in a shared folder, and count the new reviews."""
    # By id, since the learner may have changed their name after handing in.
    waiting = (hand_in_folder / _FOLDER).glob(f"[!.]* {profile_id[:8]}{FEEDBACK_SUFFIX}")
    return sum(store.add_reviews(profile_id, read_feedback(path).reviews) for path in waiting)
