"""YAML read as plain text, lists and mappings, remembering each value's line.

The tree is built from libyaml's events, because the ready-made loaders turn `no` and `1:30` into other types,
lose the lines, or recurse and expand aliases without limit.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from tutor.course.spelling import fold_key

MAX_DEPTH = 12
MAX_VALUES = 100_000  # an alias counts as all the values that it repeats
MAX_CHARACTERS = 2_000_000  # likewise

Place: TypeAlias = tuple[str | int, ...]  # folded keys and list indexes, from the root

QUOTING_ADVICE = "Put text that holds a colon or starts with a mark in 'single quotes'."


class YamlError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause


@dataclass(slots=True)
class Document:
    root: Any = None
    lines: dict[Place, int] = field(default_factory=dict)  # from 1
    cut_by_comment: list[Place] = field(default_factory=list)  # such as `Room #5`, which YAML reads as `Room`

    def line_of(self, place: Place) -> int:
        """The line of the value there, or of its nearest ancestor."""
        place = tuple(fold_key(step) if isinstance(step, str) else step for step in place)
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)


def parse(source: bytes) -> Document:
    """Read UTF-8, or UTF-16 with a byte-order mark. Raises `YamlError`."""
    if b"\0" not in source:  # so not UTF-16
        # Text copied from a web page has no-break spaces, which look right but neither indent nor separate.
        source = source.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    try:
        return _Builder(source).document()
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise YamlError(line, "This is not UTF-8 text. Save the file again as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        raise _explain(error) from error


def _explain(error: yaml.MarkedYAMLError) -> YamlError:
    problem = error.problem or "bad syntax"
    # An unclosed quote or bracket, or a key without its colon, is only noticed further down.
    began_earlier = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = error.context_mark if began_earlier else error.problem_mark
    advice = f"Indent with spaces, not tabs, and line up the items of a list. {QUOTING_ADVICE}"
    return YamlError(mark.line + 1 if mark else 1, f"This is not valid YAML ({problem}). {advice}")


def _tight_comments(source: bytes) -> dict[int, str]:
    """By line, the text before a # that has no space after it, and so was hardly meant as a comment."""
    parts = (line.partition(" #") for line in source.decode(errors="replace").split("\n"))
    return {number: text.rstrip() for number, (text, _, rest) in enumerate(parts, 1) if rest[:1].strip()}


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    def __init__(self, source: bytes) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(source, Loader=yaml.CBaseLoader)
        self._tight_comments = _tight_comments(source)
        self._document = Document()
        self._anchors: dict[str | None, tuple[Any, int, int]] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Document:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                root = self._value(event, ())
                if root and self._document.root:
                    raise YamlError(_line(event), "A second lesson starts here. Give it a file of its own.")
                self._document.root = root or self._document.root
        return self._document

    def _value(self, event: yaml.Event, place: Place) -> Any:
        line = _line(event)
        self._document.lines.setdefault(place, line)
        if len(place) > MAX_DEPTH:
            raise YamlError(line, f"Values are nested more than {MAX_DEPTH} deep.")
        if tag := getattr(event, "tag", None):
            raise YamlError(line, f"{tag} reads as a YAML tag, which lessons do not use. {QUOTING_ADVICE}")
        anchor = getattr(event, "anchor", None)
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self._anchors:
                raise YamlError(line, f"*{anchor} refers to nothing. {QUOTING_ADVICE}")
            repeated, values, characters = self._anchors[anchor]
            self._count(line, values, characters)
            return repeated
        values, characters = self._values, self._characters
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            if value and not event.style and self._tight_comments.get(line, "").endswith(value):
                self._document.cut_by_comment.append(place)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(place)
        self._count(line, 1, len(value) if isinstance(value, str) else 0)
        if anchor:
            self._anchors[anchor] = (value, self._values - values, self._characters - characters)
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping = {}
        seen: set[str] = set()
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise YamlError(_line(key), f"A key must be plain text. {QUOTING_ADVICE}")
            folded = fold_key(key.value)
            if folded in seen:
                raise YamlError(_line(key), f'"{key.value}" is given twice. Keep one.')
            seen.add(folded)
            self._document.lines[(*place, folded)] = _line(key)
            mapping[key.value] = self._value(next(self._events), (*place, folded))
        return mapping

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, line: int, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise YamlError(line, f"With its aliases written out, the file has more than {limits}.")
