"""Counting a learner's attempts at the lessons of an assignment."""

from collections.abc import Iterable

from tutor.assessment.result import Assessment
from tutor.audio import Samples
from tutor.course.lesson import LessonFile
from tutor.lab.packs import Pack, installed_pack, packs_folder
from tutor.progress.records import Attempt
from tutor.progress.store import ProgressStore


def assignment_of(file: LessonFile) -> Pack | None:
    """The pack that limits attempts at this lesson, if one does."""
    folder = file.path.parent
    pack = installed_pack(folder.name) if folder.parent == packs_folder() else None
    return pack if pack and pack.attempts else None


def attempts_left(store: ProgressStore, profile_id: str, file: LessonFile, text: str) -> int | None:
    """At one of the lesson's prompts; None where there is no limit."""
    assignment = assignment_of(file)
    if assignment is None or assignment.attempts is None:
        return None
    return max(assignment.attempts - store.attempts_used(profile_id, assignment.id, file.id, text), 0)


def keep_attempt(
    store: ProgressStore,
    profile_id: str,
    file: LessonFile,
    assessment: Assessment,
    samples: Samples,
    flac: bytes | None = None,
) -> Attempt:
    """`ProgressStore.add_attempt` for any lesson. In an assignment, it raises if no attempt is left."""
    assignment = assignment_of(file)
    return store.add_attempt(
        profile_id,
        assessment,
        samples,
        lesson_id=file.id,
        lesson_title=file.lesson.title,
        assignment_id=assignment.id if assignment else None,
        attempt_limit=assignment.attempts if assignment else None,
        flac=flac,
    )


def without_assignments(lessons: Iterable[LessonFile]) -> list[LessonFile]:
    """The lessons that today's practice may draw on, so that it never spends an attempt."""
    return [file for file in lessons if assignment_of(file) is None]
