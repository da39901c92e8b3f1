"""File names made from what people typed."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from tutor.progress.records import Profile

_MAX_STEM_BYTES = 100


def safe_stem(text: str) -> str:
    """A visible name that is valid on every system and leads to no other folder."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    undotted = " ".join(printable.replace(".", " ").split())
    return sanitize_filename(undotted, "_", platform="universal", max_len=_MAX_STEM_BYTES) or "_"


def learner_stem(profile: Profile) -> str:
    """Part of the id keeps two learners with one name apart."""
    return f"{safe_stem(profile.name)} {profile.id[:8]}"


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Name, Name (2), Name (3) and so on."""
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem} ({number}){suffix}" for number in count(2))
