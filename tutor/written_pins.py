"""Pinned readings as they are typed outside a lesson file: in `--say`, or in a spreadsheet's cell."""

from collections.abc import Iterable

from tutor.errors import TutorError


def parse_pins(written: Iterable[str]) -> dict[str, list[str]]:
    """Each word's readings, in order, from entries such as read=ɹɛd."""
    pins: dict[str, list[str]] = {}
    for entry in written:
        word, _, reading = (part.strip() for part in entry.partition("="))
        if not word or not reading:
            raise TutorError(f"Pin a reading as WORD=IPA, such as read=ɹɛd, not {entry!r}.")
        pins.setdefault(word.lower(), []).append(reading)
    return pins
