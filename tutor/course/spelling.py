"""Keys, language codes and words as people type them."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s_\-–—]+")
_OUTER_MARKS = re.compile(r"^[^\w$£€]+|[^\w%]+$")


def fold_key(key: str) -> str:
    """first_languages for "First Languages"."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFKC", key).strip().lower())


def language_code(written: str) -> str:
    """en-US for "EN_us"."""
    language, *rest = fold_key(written).split("_")
    return "-".join([language, *(part.upper() for part in rest)])


def without_punctuation(token: str) -> str:
    """Don't for "“Don't,”"."""
    return _OUTER_MARKS.sub("", token)


def bare_word(token: str) -> str:
    """What two spellings of one word have in common."""
    return without_punctuation(token).lower().replace("’", "'")
