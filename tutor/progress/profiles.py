"""The learners who use this computer."""

import hashlib
import sqlite3

from tutor.errors import TutorError
from tutor.progress.database import Database
from tutor.progress.records import MAX_NAME_CHARACTERS, Profile, new_id

_PIN_HASH_ROUNDS = 50_000
_DELETED = "This learner has been deleted from this computer. Choose another learner."


class Profiles:
    """Reached as `ProgressStore.profiles`. Two learners may share a name: only the id tells them apart."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        """In order of name."""
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT id, name, first_language, language, pin_hash FROM profiles ORDER BY number"
            ).fetchall()
        profiles = [
            Profile(profile_id, name, first_language, language, has_pin=pin_hash is not None)
            for profile_id, name, first_language, language, pin_hash in rows
        ]
        return sorted(profiles, key=lambda profile: profile.name.casefold())

    def find(self, profile_id: str) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == profile_id), None)

    def get(self, profile_id: str) -> Profile:
        if profile := self.find(profile_id):
            return profile
        raise TutorError(_DELETED)

    def create(self, name: str, *, first_language: str | None = None, language: str = "en-US") -> Profile:
        profile = Profile(new_id(), _tidy_name(name), first_language, language)
        self.adopt(profile)
        return profile

    def adopt(self, profile: Profile) -> None:
        """Take in a learner from another computer, without a PIN. One who is here already is unchanged."""
        with self._database.transaction(write=True) as connection:
            connection.execute(
                "INSERT OR IGNORE INTO profiles (id, name, first_language, language) VALUES (?, ?, ?, ?)",
                (profile.id, profile.name, profile.first_language, profile.language),
            )

    def update(self, profile: Profile) -> None:
        """Save a changed name, first language or target language."""
        with self._database.transaction(write=True) as connection:
            connection.execute(
                "UPDATE profiles SET name = ?, first_language = ?, language = ? WHERE number = ?",
                (
                    _tidy_name(profile.name),
                    profile.first_language,
                    profile.language,
                    profile_number(connection, profile.id),
                ),
            )

    def delete(self, profile_id: str) -> None:
        """Remove the learner with every attempt and all of their audio."""
        with self._database.transaction(write=True) as connection:
            connection.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))

    def set_pin(self, profile_id: str, pin: str | None) -> None:
        """None or an empty PIN removes it. A PIN prevents mix-ups; it encrypts nothing."""
        pin_hash = _hash_pin(profile_id, pin) if pin and pin.strip() else None
        with self._database.transaction(write=True) as connection:
            number = profile_number(connection, profile_id)
            connection.execute("UPDATE profiles SET pin_hash = ? WHERE number = ?", (pin_hash, number))

    def pin_matches(self, profile_id: str, pin: str) -> bool:
        """True too where the learner has no PIN."""
        with self._database.transaction() as connection:
            number = profile_number(connection, profile_id)
            (kept,) = connection.execute(
                "SELECT pin_hash FROM profiles WHERE number = ?", (number,)
            ).fetchone()
        return kept in (None, _hash_pin(profile_id, pin))


def profile_number(connection: sqlite3.Connection, profile_id: str) -> int:
    """The key by which the other tables refer to a learner."""
    row = connection.execute("SELECT number FROM profiles WHERE id = ?", (profile_id,)).fetchone()
    if row is None:
        raise TutorError(_DELETED)
    return int(row[0])


def _tidy_name(name: str) -> str:
    tidy = " ".join(name.split())
    if not 0 < len(tidy) <= MAX_NAME_CHARACTERS:
        raise TutorError(f"A learner needs a name of 1 to {MAX_NAME_CHARACTERS} characters.")
    return tidy


def _hash_pin(profile_id: str, pin: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", pin.strip().encode(), profile_id.encode(), _PIN_HASH_ROUNDS).hex()
