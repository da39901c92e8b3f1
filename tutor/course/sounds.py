"""The guide to each sound: a tip, example words and a mouth diagram."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from tutor import paths
from tutor.course.lesson import base_language
from tutor.course.mouth.articulation import Articulation, Vowel
from tutor.course.mouth.drawing import mouth_svg
from tutor.errors import TutorError
from tutor.language.pack import load_pack

SOUNDS = paths.RESOURCES / "sounds"


@dataclass(frozen=True, slots=True)
class SoundGuide:
    phone: str
    made: Articulation
    examples: tuple[str, ...]
    tip: dict[str, str]  # by interface language
    letter: str | None = None  # how it is written, where spelling tells

    @property
    def is_vowel(self) -> bool:
        return isinstance(self.made, Vowel)

    def tip_in(self, locale: str) -> str:
        return translated(self.tip, locale)

    def diagram(self, *, dark: bool = False) -> str:
        """A square SVG picture of the mouth."""
        return mouth_svg(self.made, dark=dark)


def translated(texts: dict[str, str], locale: str) -> str:
    """The text for a locale such as zh_CN, or else the English."""
    return texts.get(base_language(locale)) or texts.get("en", "")


def read_table(path: Path) -> dict[str, Any]:
    table: dict[str, Any] = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return table


def language_files(language: str, name: str) -> tuple[Path, ...]:
    """The files of that name which apply: the language's, then its accent's; shipped, then the user's."""
    folders = (SOUNDS, paths.user_data() / "sounds")
    codes = dict.fromkeys((base_language(language), language))
    return tuple(file for folder in folders for code in codes if (file := folder / code / name).is_file())


def sound_guides(language: str) -> dict[str, SoundGuide]:
    """The guide to each of the language's phones that has one, in its pack's order."""
    guides = _read_guides(language_files(language, "sounds.yaml"))
    return {phone: guides[phone] for phone in load_pack(language).phones if phone in guides}


@cache
def _read_guides(files: tuple[Path, ...]) -> dict[str, SoundGuide]:
    entries: dict[str, dict[str, Any]] = {}
    try:
        for file in files:
            for phone, entry in read_table(file).items():
                entries[phone] = {**entries.get(entry.pop("like", None), {}), **entry, "phone": phone}
        return TypeAdapter(dict[str, SoundGuide]).validate_python(entries)
    except (OSError, yaml.YAMLError, ValueError, AttributeError) as error:
        raise TutorError(f"The guide to sounds in {files[-1]} cannot be read: {error}") from error
