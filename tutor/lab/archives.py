"""The ZIP files that carry packs and hand-ins.

They come from other people, so they are never extracted: a member is only read, by name and within a limit.
"""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tutor.errors import TutorError
from tutor.saving import replacing

MAX_MEMBERS = 250_000
MAX_MEMBER_BYTES = 30_000_000  # the longest take is 20 MB as FLAC
MAX_MANIFEST_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 20_000_000_000
MAX_EXPANSION = 50  # times its own size, for an archive that unpacks to more than one member may
FORMAT_VERSION = 1

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, KeyError)


class Manifest(BaseModel, frozen=True):
    """The JSON that describes a file's contents."""

    format_version: int = FORMAT_VERSION


_Manifest = TypeVar("_Manifest", bound=Manifest)


def parse_manifest(content: bytes, kind: type[_Manifest], path: Path) -> _Manifest:
    manifest = None
    try:
        manifest = kind.model_validate_json(content)
        version = manifest.format_version
    except ValidationError:
        version = _version_of(content)
    if version > FORMAT_VERSION:
        raise TutorError(f"{path} was made by a newer version of the tutor. Update this one.")
    if manifest is None:
        raise TutorError(f"{path} is damaged: the description of its contents is not valid.")
    return manifest


def _version_of(content: bytes) -> int:
    try:
        return Manifest.model_validate_json(content).format_version
    except ValidationError:
        return FORMAT_VERSION


class _LimitedFile(io.BufferedReader):
    """Refuses a huge table of contents before `zipfile`, which reads it in one piece, spends time on it."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MAX_MEMBER_BYTES:
            raise TutorError(f"{self.name} is too large: it lists too many files, or one is too long.")
        return super().read(size)


class Archive:
    def __init__(self, path: Path, kind: str, contents: zipfile.ZipFile) -> None:
        self.path = path
        self._kind = kind
        self._contents = contents

    def read(self, name: str, limit: int = MAX_MEMBER_BYTES) -> bytes:
        with _plain_errors(self.path, self._kind):
            member = self._contents.getinfo(name)
            if member.file_size > limit:
                raise TutorError(f"{self.path} is too large: {name} in it is over {limit // 1_000_000} MB.")
            with self._contents.open(member) as file:
                return file.read(member.file_size)

    def manifest(self, name: str, kind: type[_Manifest]) -> _Manifest:
        return parse_manifest(self.read(name, MAX_MANIFEST_BYTES), kind, self.path)


@contextmanager
def reading_archive(path: Path, kind: str) -> Iterator[Archive]:
    """`kind`, such as "a hand-in", is for messages."""
    with _plain_errors(path, kind):
        if path.exists() and not path.is_file():
            raise zipfile.BadZipFile
        file = _LimitedFile(io.FileIO(path))
    with file:
        with _plain_errors(path, kind):
            contents = zipfile.ZipFile(file)
            _check_limits(path, contents.infolist())
        yield Archive(path, kind, contents)


@contextmanager
def writing_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as contents:
        yield contents


def _check_limits(path: Path, members: list[zipfile.ZipInfo]) -> None:
    if len(members) > MAX_MEMBERS:
        raise TutorError(f"{path} is too large: it holds more than {MAX_MEMBERS:,} files.")
    allowed = min(MAX_UNPACKED_BYTES, max(MAX_MEMBER_BYTES, MAX_EXPANSION * path.stat().st_size))
    if sum(member.file_size for member in members) > allowed:
        raise TutorError(f"{path} is too large: it unpacks to more than {allowed // 1_000_000:,} MB.")
    # zipfile unpacks the other methods with no bound on memory.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise zipfile.BadZipFile


@contextmanager
def _plain_errors(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from error
    except _ZIP_FAULTS as error:
        raise TutorError(f"{path} is damaged, or is not {kind}.") from error
