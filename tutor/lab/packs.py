"""Lesson packs: lessons and their recordings in one file, which may be an assignment."""

import hashlib
import shutil
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import Field

from tutor import paths
from tutor.audio.files import AUDIO_SUFFIXES, decode_audio, encode_audio, read_audio
from tutor.course import yaml_text
from tutor.course.files import MAX_FILE_BYTES, lesson_yaml, understand
from tutor.course.lesson import MAX_TITLE_CHARACTERS, Lesson, LessonFile, LessonPrompt
from tutor.errors import TutorError
from tutor.lab.archives import Archive, Manifest, parse_manifest, reading_archive, writing_archive
from tutor.lab.file_names import numbered_paths, safe_stem
from tutor.progress.records import Id, Time, new_id
from tutor.saving import save_bytes

PACK_SUFFIX = ".tutorpack"
MAX_LESSONS = 1_000
MAX_ATTEMPTS = 1_000
_MANIFEST = "pack.json"
_KIND = "a lesson pack"
_BITS_PER_SECOND = 48_000  # twice the shipped recordings', since a teacher's may be Opus already


class Pack(Manifest, frozen=True):
    id: Id  # shared by the revisions of one pack
    made_at: Time
    title: Annotated[str, Field(min_length=1, max_length=MAX_TITLE_CHARACTERS)]
    attempts: Annotated[int, Field(ge=1, le=MAX_ATTEMPTS)] | None  # at each prompt, for an assignment
    lessons: Annotated[tuple[str, ...], Field(min_length=1, max_length=MAX_LESSONS)]  # their files' names


def packs_folder() -> Path:
    """It has a folder for each installed pack, named by the pack's id."""
    return paths.user_data() / "packs"


def write_pack(path: Path, title: str, lessons: Sequence[LessonFile], *, attempts: int | None = None) -> Pack:
    """With `attempts`, it is an assignment. Saved over a pack of the same title, it revises that pack."""
    title = title.strip()
    if not 0 < len(title) <= MAX_TITLE_CHARACTERS:
        raise TutorError(f"A pack needs a title of 1 to {MAX_TITLE_CHARACTERS} characters.")
    if not 0 < len(lessons) <= MAX_LESSONS:
        raise TutorError(f"A pack holds 1 to {MAX_LESSONS:,} lessons.")
    if attempts is not None and not 0 < attempts <= MAX_ATTEMPTS:
        raise TutorError(f"An assignment allows 1 to {MAX_ATTEMPTS:,} attempts.")
    names = _distinct_names([file.path.stem for file in lessons])
    pack_id = _revised_id(path, title) or new_id()
    pack = Pack(id=pack_id, made_at=datetime.now(UTC), title=title, attempts=attempts, lessons=names)
    with writing_archive(path) as archive:
        archive.writestr(_MANIFEST, pack.model_dump_json())
        for name, file in zip(names, lessons, strict=True):
            _add_lesson(archive, name, file)
    return pack


def read_pack(path: Path) -> Pack:
    """What a pack file says of itself."""
    with reading_archive(path, _KIND) as archive:
        return archive.manifest(_MANIFEST, Pack)


def install_pack(path: Path) -> Pack:
    """Add its lessons to this computer, in place of an earlier revision. Gives the revision now installed."""
    with reading_archive(path, _KIND) as archive:
        pack = archive.manifest(_MANIFEST, Pack)
        with suppress(TutorError):  # a damaged installation is replaced
            if (installed := installed_pack(pack.id)) and installed.made_at >= pack.made_at:
                return installed
        draft = packs_folder() / f".{new_id()}"  # hidden from the catalogue until it is whole
        try:
            _unpack(archive, pack, draft)
            remove_pack(pack.id)
            draft.rename(packs_folder() / pack.id)
        except OSError as error:
            raise TutorError(f"Cannot install {path}: {error.strerror}.") from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return pack


def install_packs_in(folder: Path) -> list[str]:
    """Install what is new in a shared folder, and give the reason for each pack that could not be."""
    problems = []
    for path in sorted(folder.rglob("[!.]*")):
        if path.suffix.lower() == PACK_SUFFIX:
            try:
                install_pack(path)
            except TutorError as error:
                problems.append(str(error))
    return problems


def installed_pack(pack_id: str) -> Pack | None:
    manifest = packs_folder() / pack_id / _MANIFEST
    return parse_manifest(manifest.read_bytes(), Pack, manifest) if manifest.is_file() else None


def installed_packs() -> list[Pack]:
    """Oldest first."""
    packs = (installed_pack(folder.name) for folder in packs_folder().glob("[!.]*"))
    return sorted(filter(None, packs), key=lambda pack: pack.made_at)


def remove_pack(pack_id: str) -> None:
    """Attempts at its lessons stay, and so does the count of those spent."""
    for folder in packs_folder().glob("[!.]*"):
        if folder.name == pack_id:
            try:
                shutil.rmtree(folder)
            except OSError as error:
                raise TutorError(f"Cannot remove {folder}: {error.strerror}.") from error


def _revised_id(path: Path, title: str) -> str | None:
    with suppress(TutorError):
        if (earlier := read_pack(path)).title == title:
            return earlier.id
    return None


def _distinct_names(stems: Sequence[str]) -> tuple[str, ...]:
    """Safe file names, which differ even where letter case does not count."""
    taken: dict[str, str] = {}
    for stem in stems:
        candidates = (path.name for path in numbered_paths(Path(), safe_stem(stem), ".yaml"))
        name = next(candidate for candidate in candidates if candidate.casefold() not in taken)
        taken[name.casefold()] = name
    return tuple(taken.values())


def _add_lesson(archive: zipfile.ZipFile, name: str, file: LessonFile) -> None:
    def add_recording(prompt: LessonPrompt) -> str:
        source = file.audio_path(prompt)
        if source is None:
            raise TutorError(f"{file.path}: {prompt.audio} is a link out of the lesson's folder.")
        # Encoding it afresh sends out the sound alone, without the tags of the teacher's file.
        samples = read_audio(source)
        member = _recording_name(samples.tobytes(), ".opus")
        if member not in archive.NameToInfo:
            opus = encode_audio(samples, ".opus", bit_rate=_BITS_PER_SECOND)
            archive.writestr(member, opus, zipfile.ZIP_STORED)
        return member

    archive.writestr(name, lesson_yaml(_with_recordings(file.lesson, add_recording)))


def _unpack(archive: Archive, pack: Pack, folder: Path) -> None:
    """Writes only what it has understood, under names of its own making."""

    def keep_recording(prompt: LessonPrompt) -> str:
        member = str(prompt.audio)
        suffix = PurePosixPath(member).suffix.lower()
        if suffix not in AUDIO_SUFFIXES:
            raise TutorError(f"{archive.path}: {member} is not a recording.")
        if member not in kept:
            content = archive.read(member)
            decode_audio(content, f"{member} in {archive.path}")
            kept[member] = _recording_name(content, suffix)
            save_bytes(folder / kept[member], content)
        return kept[member]

    kept: dict[str, str] = {}
    names = _distinct_names([member.removesuffix(".yaml") for member in pack.lessons])
    for member, name in zip(pack.lessons, names, strict=True):
        lesson = _with_recordings(_read_lesson(archive, member), keep_recording)
        save_bytes(folder / name, lesson_yaml(lesson).encode())
    save_bytes(folder / _MANIFEST, pack.model_dump_json().encode())


def _read_lesson(archive: Archive, member: str) -> Lesson:
    place = Path(f"{archive.path} ({member})")
    try:
        return understand(yaml_text.parse(archive.read(member, MAX_FILE_BYTES)), place, member).lesson
    except yaml_text.YamlError as error:
        raise TutorError(f"{place}, line {error.line}: {error.cause}") from error


def _recording_name(content: bytes, suffix: str) -> str:
    return f"audio/{hashlib.sha256(content).hexdigest()[:24]}{suffix}"


def _with_recordings(lesson: Lesson, new_name: Callable[[LessonPrompt], str]) -> Lesson:
    prompts = tuple(
        prompt.model_copy(update={"audio": new_name(prompt)}) if prompt.audio else prompt
        for prompt in lesson.prompts
    )
    return lesson.model_copy(update={"prompts": prompts})
