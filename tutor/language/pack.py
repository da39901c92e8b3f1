"""Language packs: folders of TOML files that say how a language is written and spoken."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from tutor import paths
from tutor.errors import TutorError
from tutor.language.prompt import TypicalErrors

Table: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Phone:
    vowel: bool
    units: tuple[str, ...]  # the acoustic model's classes that realise it, the usual one first
    like: str | None = None  # the parent pack's phone whose rules and typical errors it takes


class LanguagePack:
    """One language or accent. Each of its files is read when it is first needed."""

    def __init__(self, folder: Path, parent: "LanguagePack | None" = None) -> None:
        self.folder, self.parent, self.code = folder, parent, folder.name
        self._files: dict[str, Table] = {}
        with self.reading("pack") as settings:
            self.name: str = settings["name"]
            self.model: str = settings["model"]
            self.espeak_voice: str = settings.get("espeak_voice", "")
            self.alphabet: frozenset[str] = frozenset(settings["alphabet"])
            self.aliases: dict[str, str] = settings.get("aliases", {})
            self.phones = _phones(settings)
            used = dict.fromkeys(unit for phone in self.phones.values() for unit in phone.units)
            self.units: tuple[str, ...] = tuple(settings.get("units", "").split() or used)
            if unknown := used.keys() - self.units:
                raise ValueError(f"{' '.join(sorted(unknown))} is not among the units")

    def file(self, name: str) -> Table:
        """One of the pack's files, laid over its parent's. A file that neither has is empty."""
        if name not in self._files:
            inherited = self.parent.file(name) if self.parent else {}
            self._files[name] = _laid_over(inherited, self.own_file(name))
        return self._files[name]

    def own_file(self, name: str) -> Table:
        return _read_toml(self.folder / f"{name}.toml")

    @contextmanager
    def reading(self, name: str) -> Iterator[Table]:
        """Gives a file's contents, and reports a mistake met while using them as that file's."""
        try:
            yield self.file(name)
        except KeyError as error:
            raise TutorError(f"{self.folder / name}.toml: {error} is missing.") from error
        except (TypeError, ValueError, AttributeError, IndexError, RecursionError, re.error) as error:
            raise TutorError(f"{self.folder / name}.toml: {error}.") from error

    def phones_called(self, symbol: str) -> tuple[str, ...]:
        """The phones that a symbol in this pack's files, or in its parent's, stands for."""
        found = [name for name, phone in self.phones.items() if symbol in (name, phone.like)]
        if not found and not (self.parent and self.parent.phones_called(symbol)):
            raise ValueError(f"{symbol} is not a phone of {self.name}")
        return tuple(found)

    def phone_for_unit(self, unit: str) -> str:
        """The phone to show for a class that the model heard."""
        realised = [name for name, phone in self.phones.items() if unit in phone.units]
        return min(realised, key=lambda name: self.phones[name].units.index(unit), default=unit)

    @property
    def first_languages(self) -> dict[str, str]:
        """The name of each first language that has a table of typical errors, by its code."""
        with self.reading("errors") as tables:
            return {code: table["name"] for code, table in tables.items() if code != "general"}

    def typical_errors(self, first_language: str | None = None) -> TypicalErrors:
        """The general table, with a first language's own errors put first if one is given."""
        codes = ["general"]
        if first_language is not None:
            code = _plain(first_language).partition("-")[0]
            if code not in self.first_languages:
                known = ", ".join(self.first_languages) or "none"
                raise TutorError(
                    f"{self.name} has no typical errors for the first language {first_language!r}. "
                    f"It has them for: {known}."
                )
            codes.insert(0, code)
        with self.reading("errors") as tables:
            return self._joined_errors([tables.get(code, {}) for code in codes])

    def _joined_errors(self, tables: list[Table]) -> TypicalErrors:
        def named(symbols: str) -> list[str]:
            return [phone for symbol in symbols.split() for phone in self.phones_called(symbol)[:1]]

        substitutions: dict[str, tuple[str, ...]] = {}
        for table in tables:
            for symbol, said in table.get("substitutions", {}).items():
                for phone in self.phones_called(symbol):
                    usual = self.phones[phone].units[0]
                    audible = [other for other in named(said) if self.phones[other].units[0] != usual]
                    if joined := tuple(dict.fromkeys([*substitutions.get(phone, ()), *audible])):
                        substitutions[phone] = joined
        dropped, added = (
            named(" ".join(table.get(key, "") for table in tables))
            for key in ("dropped_finals", "added_vowels")
        )
        return TypicalErrors(substitutions, frozenset(dropped), tuple(dict.fromkeys(added)))


def _phones(settings: Table) -> dict[str, Phone]:
    realised, like = settings.get("realised_as", {}), settings.get("like", {})
    return {
        symbol: Phone(kind == "vowels", tuple(realised.get(symbol, symbol).split()), like.get(symbol))
        for kind in ("vowels", "consonants")
        for symbol in settings[kind].split()
    }


def _laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> Table:
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _laid_over(under[key], value) if both_tables else value
    return merged


@cache
def _read_toml(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise TutorError(f"{path}: {error}.") from error


def _plain(code: str) -> str:
    return code.strip().lower().replace("_", "-")


def _folders() -> dict[str, Path]:
    """Each pack's folder by its plain code. A user's pack replaces a shipped one of the same code."""
    roots = (paths.RESOURCES / "languages", paths.user_data() / "languages")
    return {
        _plain(file.parent.name): file.parent for root in roots for file in sorted(root.glob("*/pack.toml"))
    }


def available_languages() -> tuple[str, ...]:
    """The codes of the shipped packs and of the user's own."""
    return tuple(folder.name for folder in _folders().values())


def load_pack(code: str) -> LanguagePack:
    """The pack with this code, in any letter case and with - or _."""
    return _load(_plain(code), paths.user_data())


@cache
def _load(code: str, _user_data: Path) -> LanguagePack:
    folders = _folders()
    lineage = [code]
    while lineage[-1] in folders and (
        parent := _read_toml(folders[lineage[-1]] / "pack.toml").get("inherits")
    ):
        if _plain(str(parent)) in lineage:
            raise TutorError(f"The language pack {folders[code]} inherits from itself.")
        lineage.append(_plain(str(parent)))
    if lineage[-1] not in folders:
        known = ", ".join(available_languages())
        raise TutorError(f"There is no language {lineage[-1]!r}. Choose one of: {known}.")
    return _pack_at(folders[code], load_pack(lineage[1]) if lineage[1:] else None)


_pack_at = cache(LanguagePack)
