"""Every learner's attempts on this computer, in one SQLite file.

    store = ProgressStore()
    learner = store.profiles.create("Learner", first_language="zh")
    attempt = store.add_attempt(learner.id, assessment, samples, lesson_id="th")
    store.history(learner.id, limit=20), store.assessment(attempt.id), store.audio(attempt.id)

Any thread may call any method. Failures are `TutorError`s, and change nothing.
"""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tutor import paths
from tutor.assessment.result import Assessment
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import decode_audio, encode_audio
from tutor.errors import TutorError
from tutor.progress.database import DamagedStoreError, Database, from_microseconds, to_microseconds
from tutor.progress.overrules import with_overrules
from tutor.progress.profiles import Profiles, profile_number
from tutor.progress.records import (
    Attempt,
    Overrule,
    Review,
    SpentAttempt,
    Take,
    assessment_from_json,
    assessment_to_json,
    new_id,
)
from tutor.progress.sounds import tally_sounds

_DETAILS = "text, language, status, overall, grade, seconds, lesson_id, lesson_title, assignment_id"


def default_store_path() -> Path:
    return paths.user_data() / "progress.sqlite"


class ProgressStore:
    def __init__(self, path: Path | None = None) -> None:
        """Open the store, making it if there is none."""
        self.database = Database(path or default_store_path())
        self.profiles = Profiles(self.database)

    def add_attempt(
        self,
        profile_id: str,
        assessment: Assessment,
        samples: Samples,
        *,
        lesson_id: str | None = None,
        lesson_title: str | None = None,
        assignment_id: str | None = None,
        attempt_limit: int | None = None,
        made_at: datetime | None = None,
        flac: bytes | None = None,
    ) -> Attempt:
        """Keep a take; it is on the disk on return. An assignment refuses one past `attempt_limit`.

        `flac` is for samples that have been encoded already.
        """
        attempt = Attempt(
            id=new_id(),
            profile_id=profile_id,
            made_at=made_at or datetime.now(UTC),
            text=assessment.text,
            language=assessment.language,
            status=assessment.status,
            overall=float(assessment.scores.overall) if assessment.scores else None,
            grade=assessment.grade,
            seconds=len(samples) / SAMPLE_RATE,
            lesson_id=lesson_id,
            lesson_title=lesson_title,
            assignment_id=assignment_id,
        )
        take = Take(attempt, assessment, flac or encode_audio(samples, ".flac"))
        with self.database.transaction(write=True) as connection:
            profile = profile_number(connection, profile_id)
            # A take that could not be scored, as from a dead microphone, costs no attempt.
            if assignment_id is not None and assessment.status == "scored":
                spent = SpentAttempt(attempt.id, assignment_id, lesson_id or "", attempt.text)
                used = _count_spent(connection, profile, assignment_id, spent.lesson_id, spent.text)
                if attempt_limit is not None and used >= attempt_limit:
                    raise TutorError(f"No attempts at this prompt are left: the limit is {attempt_limit}.")
                _insert_spent(connection, profile, [spent])
            _insert_take(connection, profile, take)
        return attempt

    def history(
        self,
        profile_id: str,
        *,
        text: str | None = None,
        lesson_id: str | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Attempt]:
        """A learner's attempts, newest first, optionally at one prompt or in one lesson."""
        wanted = {
            name: value for name, value in (("text", text), ("lesson_id", lesson_id)) if value is not None
        }
        conditions = "".join(f" AND {name} = ?" for name in wanted)
        with self.database.transaction() as connection:
            rows = connection.execute(
                f"SELECT id, made_at, {_DETAILS} FROM attempts WHERE profile = ?{conditions}"
                " ORDER BY made_at DESC, number DESC LIMIT ? OFFSET ?",
                (
                    profile_number(connection, profile_id),
                    *wanted.values(),
                    -1 if limit is None else limit,
                    offset,
                ),
            ).fetchall()
        return [Attempt(row[0], profile_id, from_microseconds(row[1]), *row[2:]) for row in rows]

    def assessment(self, attempt_id: str) -> Assessment:
        """As the model gave it. `overrules.with_overrules` adds the teacher's review."""
        with self.database.transaction() as connection:
            return self._assessment(connection, attempt_id)

    def audio(self, attempt_id: str) -> Samples:
        return decode_audio(self.flac(attempt_id), f"This attempt's recording in {self.database.path}")

    def flac(self, attempt_id: str) -> bytes:
        """The audio as it is kept."""
        with self.database.transaction() as connection:
            return bytes(_take_column(connection, attempt_id, "flac"))

    def delete_attempt(self, attempt_id: str) -> None:
        with self.database.transaction(write=True) as connection:
            connection.execute("DELETE FROM attempts WHERE id = ?", (attempt_id,))

    def add_takes(self, profile_id: str, takes: Iterable[Take]) -> int:
        """Keep those of a learner's takes from elsewhere that are not here yet, and count them."""
        with self.database.transaction(write=True) as connection:
            profile = profile_number(connection, profile_id)
            return sum(_insert_take(connection, profile, take) for take in takes)

    def attempts_used(self, profile_id: str, assignment_id: str, lesson_id: str, text: str) -> int:
        """How many of an assignment's attempts at one prompt are spent."""
        with self.database.transaction() as connection:
            return _count_spent(
                connection, profile_number(connection, profile_id), assignment_id, lesson_id, text
            )

    def spent_attempts(self, profile_id: str) -> list[SpentAttempt]:
        with self.database.transaction() as connection:
            rows = connection.execute(
                "SELECT attempt_id, assignment_id, lesson_id, text FROM spent_attempts WHERE profile = ?",
                (profile_number(connection, profile_id),),
            )
            return [SpentAttempt(*row) for row in rows]

    def add_spent_attempts(self, profile_id: str, spent: Iterable[SpentAttempt]) -> None:
        with self.database.transaction(write=True) as connection:
            _insert_spent(connection, profile_number(connection, profile_id), spent)

    def reviews(self, profile_id: str) -> dict[str, Review]:
        """The teacher's reviews of a learner's attempts, by attempt id."""
        with self.database.transaction() as connection:
            rows = connection.execute(
                "SELECT id, written_at, comment, overrules FROM reviews"
                " CROSS JOIN attempts ON number = attempt WHERE profile = ?",
                (profile_number(connection, profile_id),),
            ).fetchall()
        return {
            attempt_id: Review(
                attempt_id,
                from_microseconds(written_at),
                comment,
                tuple(Overrule(*fields) for fields in json.loads(overrules)),
            )
            for attempt_id, written_at, comment, overrules in rows
        }

    def add_reviews(self, profile_id: str, reviews: Iterable[Review]) -> int:
        """Keep the reviews that are of the learner's attempts and newer than those kept, and count them."""
        with self.database.transaction(write=True) as connection:
            profile = profile_number(connection, profile_id)
            return sum(self._insert_review(connection, profile, review) for review in reviews)

    def _insert_review(self, connection: sqlite3.Connection, profile: int, review: Review) -> bool:
        written_at = to_microseconds(review.written_at)
        row = connection.execute(
            "SELECT number FROM attempts LEFT JOIN reviews ON attempt = number"
            " WHERE id = ? AND profile = ? AND (written_at IS NULL OR written_at < ?)",
            (review.attempt_id, profile, written_at),
        ).fetchone()
        if row is None:
            return False
        (number,) = row
        overrules = json.dumps([astuple(overrule) for overrule in review.overrules])
        connection.execute(
            "REPLACE INTO reviews VALUES (?, ?, ?, ?)", (number, written_at, review.comment, overrules)
        )
        connection.execute("DELETE FROM sounds WHERE attempt = ?", (number,))
        _insert_sounds(
            connection, number, with_overrules(self._assessment(connection, review.attempt_id), review)
        )
        return True

    def _assessment(self, connection: sqlite3.Connection, attempt_id: str) -> Assessment:
        try:
            return assessment_from_json(_take_column(connection, attempt_id, "assessment"))
        except ValidationError as error:
            raise DamagedStoreError(self.database.path) from error


def _take_column(connection: sqlite3.Connection, attempt_id: str, column: str) -> Any:
    row = connection.execute(
        f"SELECT {column} FROM attempts JOIN takes ON attempt = number WHERE id = ?", (attempt_id,)
    ).fetchone()
    if row is None:
        raise TutorError("This attempt has been deleted.")
    return row[0]


def _insert_take(connection: sqlite3.Connection, profile: int, take: Take) -> bool:
    attempt = take.attempt
    details = [getattr(attempt, name) for name in _DETAILS.split(", ")]
    cursor = connection.execute(
        f"INSERT INTO attempts (id, profile, made_at, {_DETAILS}) VALUES (?, ?, ?{', ?' * len(details)})"
        " ON CONFLICT (id) DO NOTHING",
        (attempt.id, profile, to_microseconds(attempt.made_at), *details),
    )
    if not cursor.rowcount or cursor.lastrowid is None:
        return False
    connection.execute(
        "INSERT INTO takes VALUES (?, ?, ?)",
        (cursor.lastrowid, assessment_to_json(take.assessment), take.flac),
    )
    _insert_sounds(connection, cursor.lastrowid, take.assessment)
    return True


def _insert_sounds(connection: sqlite3.Connection, attempt_number: int, assessment: Assessment) -> None:
    connection.executemany(
        "INSERT INTO sounds SELECT profile, language, ?, made_at, number, ?, ?, ?, ? FROM attempts"
        " WHERE number = ?",
        [(*tally, attempt_number) for tally in tally_sounds(assessment)],
    )


def _insert_spent(connection: sqlite3.Connection, profile: int, spent: Iterable[SpentAttempt]) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO spent_attempts (profile, attempt_id, assignment_id, lesson_id, text)"
        " VALUES (?, ?, ?, ?, ?)",
        [(profile, *astuple(one)) for one in spent],
    )


def _count_spent(
    connection: sqlite3.Connection, profile: int, assignment_id: str, lesson_id: str, text: str
) -> int:
    (count,) = connection.execute(
        "SELECT count(*) FROM spent_attempts"
        " WHERE profile = ? AND assignment_id = ? AND lesson_id = ? AND text = ?",
        (profile, assignment_id, lesson_id, text),
    ).fetchone()
    return int(count)
