"""What the prompt shows, piece by piece: its words, and the pauses and extra sounds between them."""

import re
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from tutor.assessment.result import Assessment, WordResult
from tutor.gui.wording import seconds_text

_MAX_LISTED_SOUNDS = 6
_MAX_SUBSTITUTIONS = 2  # more would not fit under a word; its own panel has them all


class Cell(NamedTuple):
    text: str
    word: int | None = None  # index among the words that have a pronunciation
    ipa: str = ""  # until there is a result
    result: WordResult | None = None
    note: str = ""  # what was heard instead
    mark: str = ""  # set for a pause or an insertion, whose `text` is then a small caption


def prompt_cells(text: str, ipa_by_offset: dict[int, str]) -> list[Cell]:
    numbers = {offset: number for number, offset in enumerate(ipa_by_offset)}
    return [
        Cell(piece.group(), numbers.get(piece.start()), ipa_by_offset.get(piece.start(), ""))
        for piece in re.finditer(r"\S+", text)
    ]


def result_cells(assessment: Assessment) -> list[Cell]:
    extras: dict[int, list[Cell]] = defaultdict(list)
    for insertion in assessment.insertions:
        more = "…" if len(insertion.heard) > _MAX_LISTED_SOUNDS else ""
        sounds = "".join(insertion.heard[:_MAX_LISTED_SOUNDS]) + more
        extras[insertion.after_word].append(Cell(sounds, mark="insertion"))
    numbers = {word.offset: number for number, word in enumerate(assessment.words)}
    cells = extras[-1]
    for piece in re.finditer(r"\S+", assessment.text):
        number = numbers.get(piece.start())
        if number is None:
            cells.append(Cell(piece.group()))
            continue
        word = assessment.words[number]
        cells += [Cell(word.text, number, result=word, note=_note(word)), *extras[number]]
        if pause := word.pause_after:
            mark = "misplaced_pause" if pause.misplaced else "pause"
            cells.append(Cell(seconds_text(pause.seconds), mark=mark))
    return cells


def _note(word: WordResult) -> str:
    substitutions = dict.fromkeys(f"{phone.phone} → {phone.heard}" for phone in word.phones if phone.heard)
    notes = list(substitutions)[:_MAX_SUBSTITUTIONS]
    if word.repeated:
        notes.append(QCoreApplication.translate("Cells", "said twice"))
    return ", ".join(notes)
