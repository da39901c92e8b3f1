"""How a sound is made, in the IPA's terms."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Place: TypeAlias = Literal[
    "bilabial",
    "labiodental",
    "dental",
    "alveolar",
    "postalveolar",
    "alveolopalatal",
    "retroflex",
    "palatal",
    "velar",
    "uvular",
    "glottal",
]
Manner: TypeAlias = Literal["stop", "nasal", "affricate", "fricative", "trill", "lateral", "approximant"]


@dataclass(frozen=True, slots=True)
class Consonant:
    place: Place
    manner: Manner
    voiced: bool = False
    rounding: float = 0.0  # of the lips, 0 to 1


@dataclass(frozen=True, slots=True)
class Vowel:
    height: float  # of the tongue: 0 open, 1 close
    backness: float  # 0 front, 1 back
    rounding: float = 0.0
    rhotic: bool = False
    glide: "Vowel | None" = None  # where a diphthong ends


Articulation: TypeAlias = Consonant | Vowel
