"""The store's SQLite file: opening it, transactions, and its failures in plain words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tutor.errors import TutorError
from tutor.progress.schema import APPLICATION_ID, FORMAT_VERSION, SCHEMA

_WAIT_FOR_OTHER_COPY_SECONDS = 20
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

_FULL = "The disk that holds {path} is full. Free some space and try again; earlier work is safe."
_READ_ONLY = "Cannot write to {path}. Allow writing to its folder, or set TUTOR_HOME to another folder."
_BUSY = "Another copy of the tutor is keeping {path} busy. Try again in a moment."
_OTHER = "Cannot use {path}: {cause}. Check that its disk is connected and has room."
_SQLITE_MESSAGES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: _BUSY,
}
_SYSTEM_MESSAGES = {errno.ENOSPC: _FULL, errno.EACCES: _READ_ONLY, errno.EROFS: _READ_ONLY}


class DamagedStoreError(TutorError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The progress file {path} is damaged, and has been left as it is. "
            "Move it elsewhere to start a new one, then import your latest hand-in."
        )


def to_microseconds(time: datetime) -> int:
    return (time - _EPOCH) // _MICROSECOND


def from_microseconds(microseconds: int) -> datetime:
    return _EPOCH + microseconds * _MICROSECOND


class Database:
    """Each transaction has its own connection, so any thread or process may start one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._plain_errors():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds people's voices
        with self.transaction() as connection:
            is_new = self._is_new(connection)
        if is_new:
            self._create()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when the block ends, or none of it."""
        with self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.execute("COMMIT")

    def check(self) -> None:
        """Read the whole file, and raise `DamagedStoreError` where any of it is damaged."""
        with self.transaction() as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedStoreError(self.path)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        # The default rollback journal stays: unlike WAL, it works in a folder on the network.
        with (
            self._plain_errors(),
            closing(
                sqlite3.connect(self.path, timeout=_WAIT_FOR_OTHER_COPY_SECONDS, isolation_level=None)
            ) as connection,
        ):
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA secure_delete = ON")  # deleted audio leaves no trace in the file
            yield connection

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise DamagedStoreError(self.path)
            return True
        if version > FORMAT_VERSION:
            raise TutorError(f"{self.path} was made by a newer version of the tutor. Update this one.")
        return False

    def _create(self) -> None:
        with self._connection() as connection:
            connection.execute("PRAGMA auto_vacuum = FULL")  # deleting gives the space back
            connection.execute("BEGIN IMMEDIATE")
            if self._is_new(connection):  # unless another copy was quicker
                for statement in SCHEMA:
                    connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            connection.execute("COMMIT")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the primary part of an extended code
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedStoreError(self.path) from error
            raise TutorError(
                _SQLITE_MESSAGES.get(code, _OTHER).format(path=self.path, cause=error)
            ) from error
        except OSError as error:
            message = _SYSTEM_MESSAGES.get(error.errno or 0, _OTHER)
            raise TutorError(message.format(path=self.path, cause=error.strerror)) from error
