"""Cutting a prompt at its spaces, and parting each piece's written form from the punctuation around it."""

import re
import unicodedata
from dataclasses import dataclass

from tutor.language.pack import LanguagePack

_TYPOGRAPHY = str.maketrans("‘’‚‛ʼ`´′“”„«»″‐‑‒–−―⁄。", "''''''''\"\"\"\"\"\"-----—/.") | str.maketrans(
    {"…": "..."}
)
_MARKS = r"""\s'"()\[\]{},;:!?¿¡*_—•·|.\-"""
# A point or a minus sign before a figure belongs to it.
_PARTS = re.compile(rf"((?:(?!(?<![.-])[.-]\.?[$£€]?\d)[{_MARKS}])*)(.*?)([{_MARKS}]*)", re.DOTALL)
_ROMAN_NUMERAL = re.compile(r"\W*[IVX]+\b")
_KEPT_SIGNS = "²³º"  # compatibility forms would turn these into plain figures and letters


@dataclass(frozen=True, slots=True)
class Piece:
    text: str  # as written
    offset: int
    opening: str  # this and the next two are in plain typography and the pack's letters
    form: str
    closing: str
    ends_line: bool

    @property
    def plain(self) -> str:
        return self.opening + self.form + self.closing


def split_pieces(text: str, pack: LanguagePack) -> list[Piece]:
    """The whitespace-separated pieces of a prompt."""
    matches = list(re.finditer(r"(\S+)(\s*)", text))
    # In a prompt that is all in capitals they say nothing about any one word.
    shouted = text.isupper() and len(matches) > 1
    look_alikes = {} if text.isascii() else str.maketrans(pack.file("pack").get("look_alikes", {}))
    pieces = []
    for match in matches:
        written = match[1]
        if not written.isascii() or look_alikes:
            written = unicodedata.normalize("NFC", written)
            written = written if _ROMAN_NUMERAL.match(written) else written.translate(look_alikes)
            written = "".join(_plain(character, pack) for character in written.translate(_TYPOGRAPHY))
        written = written.replace("`", "'")
        parts = _PARTS.fullmatch(written.lower() if shouted else written)
        assert parts is not None  # every group may be empty
        pieces.append(Piece(match[1], match.start(), parts[1], parts[2], parts[3], "\n" in match[2]))
    return pieces


def _plain(character: str, pack: LanguagePack) -> str:
    if character.isascii() or character.lower() in pack.alphabet or character in _KEPT_SIGNS:
        return character
    if character.isdecimal():
        return str(int(character))
    if replacement := pack.file("pack").get("foreign_letters", {}).get(character.lower()):
        return str(replacement)
    if unicodedata.category(character) == "So" and not unicodedata.decomposition(character).startswith("<c"):
        return character  # ™ and № are signs, not the letters that they decompose into
    parts = unicodedata.normalize("NFKD", character).translate(_TYPOGRAPHY)
    plain = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf", "Cs"))
    return f" {plain}" if unicodedata.decomposition(character).startswith("<fraction>") else plain
