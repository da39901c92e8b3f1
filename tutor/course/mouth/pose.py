"""Where the tongue, jaw, lips and velum stand for a sound.

Coordinates are those of the drawing: a head facing left in a square of 400, with y growing downwards.
"""

from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tutor.course.mouth.articulation import Articulation, Consonant, Manner, Place, Vowel

Points: TypeAlias = NDArray[np.float64]  # one (x, y) a row


@dataclass(frozen=True, slots=True)
class Pose:
    tongue: Points  # under the tip, tip, blade, front, middle, back, upper root, lower root
    jaw: float  # 0 shut, 1 wide open
    rounding: float = 0.0
    spreading: float = 0.0
    place: Place | None = None
    narrowing: tuple[float, float] | None = None  # the spot to draw the eye to
    voiced: bool = True
    nasal: bool = False
    blocked: bool = False  # no air passes the narrowing


def points(text: str) -> Points:
    """Points from "x,y x,y ...", which keeps an outline to a line or two."""
    return np.array([pair.split(",") for pair in text.split()], dtype=np.float64)


_RESTING = points("126,240 116,224 138,208 175,197 215,198 250,216 267,255 264,300")
_CLOSE_FRONT = points("124,232 113,214 134,190 168,166 208,168 238,198 250,250 252,300")
_CLOSE_BACK = points("147,250 139,228 160,206 192,184 230,171 261,194 268,250 260,300")
_OPEN_FRONT = points("126,265 119,245 140,226 175,213 215,216 252,234 272,266 268,302")
_OPEN_BACK = points("139,276 131,259 156,245 194,234 234,221 268,231 286,266 276,304")
_BUNCHED_FOR_R = points("158,225 149,185 164,180 190,196 222,192 256,208 277,255 270,300")

# The tongue touching each place, which of its points make the contact, and the spot where they do.
_CONTACTS: dict[Place, tuple[Points, list[int], tuple[float, float] | None]] = {
    "bilabial": (_RESTING, [], (72, 201)),
    "labiodental": (_RESTING, [], (93, 206)),
    "dental": (points("112,222 82,213 112,205 165,198 212,198 248,216 265,255 262,300"), [], (94, 208)),
    "alveolar": (
        points("126,218 114,188 134,179 172,192 214,197 249,215 266,255 263,300"),
        [1, 2],
        (122, 181),
    ),
    "postalveolar": (
        points("140,220 124,190 146,162 180,168 216,184 248,210 264,255 262,300"),
        [1, 2, 3],
        (144, 166),
    ),
    "alveolopalatal": (
        points("124,230 112,208 137,168 168,155 206,168 238,200 252,250 254,300"),
        [2, 3],
        (150, 164),
    ),
    "retroflex": (_BUNCHED_FOR_R - (0, 13), list(range(8)), (156, 169)),
    "palatal": (
        points("124,232 113,212 136,178 172,151 210,155 240,192 250,250 252,300"),
        [2, 3, 4],
        (182, 157),
    ),
    "velar": (points("130,242 123,222 150,206 186,178 226,155 260,177 267,245 262,300"), [4, 5], (238, 162)),
    "uvular": (points("138,250 130,230 160,215 198,200 240,180 272,192 280,250 270,300"), [4, 5], (268, 192)),
    "glottal": (_RESTING, [], (272, 364)),
}
_GAP: dict[Manner, float] = {"fricative": 8, "trill": 4, "approximant": 13}  # left open at the contact
_JAW: dict[Place, float] = {
    "bilabial": 0.0,
    "dental": 0.3,
    "labiodental": 0.12,
    "glottal": 0.45,
    "uvular": 0.4,
}


def pose_of(sound: Articulation) -> Pose:
    return _vowel_pose(sound) if isinstance(sound, Vowel) else _consonant_pose(sound)


def _vowel_pose(vowel: Vowel) -> Pose:
    close = _CLOSE_FRONT + vowel.backness * (_CLOSE_BACK - _CLOSE_FRONT)
    opened = _OPEN_FRONT + vowel.backness * (_OPEN_BACK - _OPEN_FRONT)
    pose = Pose(
        tongue=opened + vowel.height * (close - opened),
        jaw=1 - 0.82 * vowel.height,
        rounding=vowel.rounding,
        spreading=(1 - vowel.backness) * (1 - vowel.rounding),
    )
    return replace(pose, tongue=_BUNCHED_FOR_R + np.array([2, 7])) if vowel.rhotic else pose


def _consonant_pose(consonant: Consonant) -> Pose:
    touching, contact, spot = _CONTACTS[consonant.place]
    tongue = touching.copy()
    tongue[contact, 1] += _GAP.get(consonant.manner, 0)
    hissed = consonant.manner in ("fricative", "affricate")  # the teeth nearly meet
    return Pose(
        tongue=tongue,
        jaw=_JAW.get(consonant.place, 0.1 if hissed else 0.25),
        rounding=consonant.rounding,
        place=consonant.place,
        narrowing=spot,
        voiced=consonant.voiced,
        nasal=consonant.manner == "nasal",
        blocked=consonant.manner in ("stop", "nasal"),
    )
