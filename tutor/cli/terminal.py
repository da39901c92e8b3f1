"""Users' text, made safe to print."""

import re

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text without the characters that a terminal would obey."""
    return _CONTROL_CHARACTERS.sub("�", text)
