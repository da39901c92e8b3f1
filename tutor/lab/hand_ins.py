"""A learner's work as one file: for the teacher, as a backup, and as their way to another computer."""

import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeAlias

from pydantic import ValidationError

from tutor.assessment.result import Assessment
from tutor.audio import Samples
from tutor.audio.files import decode_audio
from tutor.errors import TutorError
from tutor.lab.archives import Archive, Manifest, reading_archive, writing_archive
from tutor.lab.file_names import learner_stem, numbered_paths
from tutor.progress.records import (
    Attempt,
    Profile,
    Review,
    SpentAttempt,
    Take,
    Time,
    assessment_from_json,
    assessment_to_json,
)
from tutor.progress.sounds import SoundTally, tally_sounds
from tutor.progress.store import ProgressStore

HAND_IN_SUFFIX = ".tutorwork"
_MANIFEST = "hand-in.json"
_TAKES_PER_TRANSACTION = 25  # few enough that a second copy of the tutor hardly waits

OnProgress: TypeAlias = Callable[[int, int], None]  # done, and in all


class HandIn(Manifest, frozen=True):
    """All that a class view needs, so that opening one reads no take."""

    profile: Profile
    made_at: Time
    attempts: tuple[tuple[Attempt, tuple[SoundTally, ...]], ...]  # with the sounds as the model judged them
    spent: tuple[SpentAttempt, ...]
    reviews: tuple[Review, ...]


@dataclass(frozen=True, slots=True)
class Imported:
    profile: Profile  # as this computer has it
    added: int
    already_here: int
    damaged: int  # takes that could not be read; the others are imported all the same


class HandInFile:
    """An open hand-in, from `reading_hand_in`."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def contents(self) -> HandIn:
        return self._archive.manifest(_MANIFEST, HandIn)

    def assessment(self, attempt_id: str) -> Assessment:
        try:
            return assessment_from_json(self._archive.read(_assessment_name(attempt_id)))
        except ValidationError as error:
            raise TutorError(f"A take in {self._archive.path} is damaged.") from error

    def flac(self, attempt_id: str) -> bytes:
        return self._archive.read(_audio_name(attempt_id))

    def audio(self, attempt_id: str) -> Samples:
        return decode_audio(self.flac(attempt_id), f"A take in {self._archive.path}")


@contextmanager
def reading_hand_in(path: Path) -> Iterator[HandInFile]:
    with reading_archive(path, "a hand-in") as archive:
        yield HandInFile(archive)


def read_hand_in(path: Path) -> HandIn:
    with reading_hand_in(path) as file:
        return file.contents()


def hand_in(
    store: ProgressStore, profile_id: str, folder: Path, on_progress: OnProgress | None = None
) -> Path:
    """Write all of a learner's work into a folder, and give the file's path.

    It replaces an earlier hand-in only if it holds all of that one's attempts, which after a change of
    computer it may not. The class view joins a learner's files.
    """
    if not folder.is_dir():
        raise TutorError(f"The folder {folder} cannot be reached. Connect its disk, or choose another.")
    profile = store.profiles.get(profile_id)
    attempts = store.history(profile_id)[::-1]
    candidates = numbered_paths(folder, learner_stem(profile), HAND_IN_SUFFIX)
    path = next(path for path in candidates if _is_replaceable(path, profile_id, attempts))
    entries = []
    with writing_archive(path) as archive:
        for attempt in attempts:
            assessment = store.assessment(attempt.id)
            archive.writestr(_assessment_name(attempt.id), assessment_to_json(assessment))
            archive.writestr(_audio_name(attempt.id), store.flac(attempt.id), zipfile.ZIP_STORED)
            entries.append((attempt, tuple(tally_sounds(assessment))))
            if on_progress:
                on_progress(len(entries), len(attempts))
        contents = HandIn(
            profile=replace(profile, has_pin=False),  # classmates can read the folder, so the PIN stays here
            made_at=datetime.now(UTC),
            attempts=tuple(entries),
            spent=tuple(store.spent_attempts(profile_id)),
            reviews=tuple(store.reviews(profile_id).values()),
        )
        archive.writestr(_MANIFEST, contents.model_dump_json())
    return path


def import_hand_in(store: ProgressStore, path: Path, on_progress: OnProgress | None = None) -> Imported:
    """Add the learner and whatever of their work is not here yet. It is safe to repeat."""
    with reading_hand_in(path) as file:
        contents = file.contents()
        profile_id = contents.profile.id
        store.profiles.adopt(contents.profile)
        store.add_spent_attempts(profile_id, contents.spent)
        here = {attempt.id for attempt in store.history(profile_id)}
        wanted = [attempt for attempt, _ in contents.attempts if attempt.id not in here]
        added = readable = 0
        for start in range(0, len(wanted), _TAKES_PER_TRANSACTION):
            batch = wanted[start : start + _TAKES_PER_TRANSACTION]
            takes = [take for attempt in batch if (take := _sound_take(file, attempt))]
            added += store.add_takes(profile_id, takes)
            readable += len(takes)
            if on_progress:
                on_progress(start + len(batch), len(wanted))
    store.add_reviews(profile_id, contents.reviews)
    damaged = len(wanted) - readable
    return Imported(store.profiles.get(profile_id), added, len(contents.attempts) - added - damaged, damaged)


def _sound_take(file: HandInFile, attempt: Attempt) -> Take | None:
    try:
        flac = file.flac(attempt.id)
        decode_audio(flac)
        return Take(attempt, file.assessment(attempt.id), flac)
    except TutorError:
        return None


def _is_replaceable(path: Path, profile_id: str, attempts: list[Attempt]) -> bool:
    if not path.exists():
        return True
    try:
        earlier = read_hand_in(path)
    except TutorError:
        return False
    earlier_ids = {attempt.id for attempt, _ in earlier.attempts}
    return earlier.profile.id == profile_id and earlier_ids <= {attempt.id for attempt in attempts}


def _assessment_name(attempt_id: str) -> str:
    return f"takes/{attempt_id}.json"


def _audio_name(attempt_id: str) -> str:
    return f"takes/{attempt_id}.flac"
