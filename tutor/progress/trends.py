"""What a learner's attempts add up to: scores over time, and strong and weak sounds."""

from dataclasses import dataclass
from datetime import date, datetime

from tutor.progress.database import from_microseconds
from tutor.progress.profiles import profile_number
from tutor.progress.sounds import SoundTally, combine_tallies
from tutor.progress.store import ProgressStore

# A sound is judged by its latest attempts, so that old mistakes fade and cost does not grow with history.
RECENT_ATTEMPTS = 30


@dataclass(frozen=True, slots=True)
class DailyScore:
    day: date  # in local time
    mean: float
    best: float
    attempts: int


def daily_scores(store: ProgressStore, profile_id: str, language: str | None = None) -> list[DailyScore]:
    """Overall scores for each day with a scored attempt, oldest first, in one language or all."""
    with store.database.transaction() as connection:
        rows = connection.execute(
            "SELECT date(made_at / 1000000, 'unixepoch', 'localtime') AS day, avg(overall), max(overall),"
            " count(*) FROM attempts WHERE profile = ? AND overall IS NOT NULL"
            " AND language = coalesce(?, language) GROUP BY day ORDER BY day",
            (profile_number(connection, profile_id), language),
        )
        return [DailyScore(date.fromisoformat(day), *figures) for day, *figures in rows]


def best_scores(store: ProgressStore, profile_id: str) -> dict[tuple[str | None, str], float]:
    """The best overall score at each prompt, by lesson id and text."""
    with store.database.transaction() as connection:
        rows = connection.execute(
            "SELECT lesson_id, text, max(overall) FROM attempts WHERE profile = ? AND overall IS NOT NULL"
            " GROUP BY lesson_id, text",
            (profile_number(connection, profile_id),),
        )
        return {(lesson_id, text): best for lesson_id, text, best in rows}


def last_practised(store: ProgressStore, profile_id: str) -> dict[str, datetime]:
    """When each text was last attempted."""
    with store.database.transaction() as connection:
        rows = connection.execute(
            "SELECT text, max(made_at) FROM attempts WHERE profile = ? GROUP BY text",
            (profile_number(connection, profile_id),),
        )
        return {text: from_microseconds(made_at) for text, made_at in rows}


def sound_strengths(store: ProgressStore, profile_id: str, language: str) -> list[SoundTally]:
    """Each sound over its latest `RECENT_ATTEMPTS` attempts, weakest first."""
    histories = sound_histories(store, profile_id, language, RECENT_ATTEMPTS)
    return combine_tallies(tally for history in histories.values() for _, tally in history)


def sound_histories(
    store: ProgressStore, profile_id: str, language: str, attempts: int
) -> dict[str, list[tuple[datetime, SoundTally]]]:
    """For each sound, how it went in the latest attempts that had it, oldest first."""
    histories = {}
    with store.database.transaction() as connection:
        key = (profile_number(connection, profile_id), language)
        phone = ""
        # Stepping from sound to sound in the index reads only the rows that are wanted.
        while phone := connection.execute(
            "SELECT min(phone) FROM sounds WHERE profile = ? AND language = ? AND phone > ?", (*key, phone)
        ).fetchone()[0]:
            rows = connection.execute(
                "SELECT made_at, good, accented, wrong, heard FROM sounds"
                " WHERE profile = ? AND language = ? AND phone = ? ORDER BY made_at DESC LIMIT ?",
                (*key, phone, attempts),
            ).fetchall()
            histories[phone] = [
                (from_microseconds(made_at), SoundTally(phone, *counts))
                for made_at, *counts in reversed(rows)
            ]
    return histories
