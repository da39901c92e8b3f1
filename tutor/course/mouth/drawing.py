"""A side view of the speech organs, with the lips from the front, as SVG Tiny that Qt can draw."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from tutor.course.mouth.articulation import Articulation, Vowel
from tutor.course.mouth.pose import Points, Pose, points, pose_of


@dataclass(frozen=True, slots=True)
class _Palette:
    paper: str
    skin: str
    outline: str
    cavity: str
    accent: str
    air: str


_LIGHT = _Palette("#f6f8fc", "#f6dcc8", "#9a6b58", "#fdf3ee", "#f59e0b", "#2779d8")
_DARK = _Palette("#1f2430", "#c9a48c", "#5e3f33", "#43343a", "#fbbf24", "#6db4ff")
_TONGUE, _TONGUE_EDGE, _LIP, _BONE, _TOOTH = "#ec8088", "#ad4450", "#dd8f88", "#fbf1e3", "#ffffff"

_JAW_DROP = 30  # at the front teeth, when wide open
_FACE = points("104,0 97,26 98,50 84,76 62,104 47,123 48,135 58,139")
_EYELID = points("122,48 135,54 152,50")
_NOSE_AND_THROAT = points(
    "58,139 76,120 104,96 160,82 225,88 275,108 298,140 302,200 305,270 298,330 294,400"
)
_PALATE = points("108,186 123,179 139,165 166,154 200,151 230,156")
_VELUM_RAISED = points("256,166 271,184 277,203 286,197 292,176 300,158 284,144 245,137")
_VELUM_LOWERED = points("250,171 260,194 263,217 273,213 277,190 273,166 260,148 238,138")
_NASAL_FLOOR = points("190,133 130,133 98,135 80,143")
_HARD_PALATE = points("104,150 125,143 175,141 226,145 200,146 160,149 134,158 116,168 105,165")
_UPPER_TOOTH = points("100,168 94,184 93,200 96,207 102,199 110,184 110,170")
_LOWER_TOOTH = points("104,206 101,216 104,234 112,246 117,238 113,222")
_JAW_BONE = points("106,250 116,248 126,268 132,292 116,302 102,292 105,270")
_EPIGLOTTIS = points("246,326 262,316 277,296 279,308 266,332 248,346")
_AIRWAY = points("54,130 90,80 200,60 320,100 320,410 230,410 200,320 100,260 84,200 82,146")


@cache
def mouth_svg(sound: Articulation, *, dark: bool = False) -> str:
    """A square picture: blue for breath, amber for the narrowing and the voice, dashes for a glide's end."""
    pose, palette = pose_of(sound), _DARK if dark else _LIGHT
    tissue = f'fill="{palette.skin}" stroke="{palette.outline}" stroke-width="2"'
    tooth = f'fill="{_TOOTH}" stroke="{palette.outline}" stroke-width="1.6"'
    upper_lip, lower_lip = _lips(pose)
    velum = _VELUM_LOWERED if pose.nasal else _VELUM_RAISED
    roof = np.vstack([points("77,156"), upper_lip, points("91,174 97,168"), _PALATE, velum, _NASAL_FLOOR])
    parts = [
        f'<rect width="400" height="400" fill="{palette.paper}"/>',
        _path(_loop(_AIRWAY), f'fill="{palette.cavity}"'),
        _path(_curve(_FACE) + _curve(_NOSE_AND_THROAT, "L") + "L294,404H404V-4H104Z", tissue),
        _path(_curve(_EYELID), f'fill="none" stroke="{palette.outline}" stroke-width="2"'),
        _path(_loop(_EPIGLOTTIS), tissue),
        _path(_curve(_jaw(pose, lower_lip)) + "V404H196Z", tissue),
        _path(_loop(_dropped(_JAW_BONE, pose)), f'fill="{_BONE}"'),
        _tongue(pose, palette),
        _path(_loop(roof), tissue),
        _path(_loop(_HARD_PALATE), f'fill="{_BONE}"'),
        *(_path(_loop(lip.mean(0) + 0.84 * (lip - lip.mean(0))), f'fill="{_LIP}"') for lip in _lips(pose)),
        _path(_loop(_lower_tooth(pose)), tooth),
        _path(_loop(_UPPER_TOOTH), tooth),
        _glide(sound),
        _narrowing(pose, palette),
        _breath(pose, palette),
        _larynx(pose, palette),
        _front_view(pose, palette),
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" viewBox="0 0 400 400">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g></svg>'
    )


def _dropped(outline: Points, pose: Pose) -> Points:
    """The jaw swings on a hinge behind the throat, so its front falls furthest."""
    reach = np.clip((260 - outline[:, :1]) / 160, 0, 1.1)
    dropped: Points = outline + pose.jaw * reach * np.array([5, _JAW_DROP])
    return dropped


def _lower_tooth(pose: Pose) -> Points:
    return _dropped(_LOWER_TOOTH + np.array([0, 5 if pose.place == "dental" else 0]), pose)


def _lips(pose: Pose) -> tuple[Points, Points]:
    """Each lip's outline, from the outside round to the inside."""
    pout = pose.rounding * np.array([[7.0, 0], [15, 0], [16, 0], [9, 0], [0, 0]])
    upper = points("72,172 63,185 66,195 78,197 88,190") - pout
    lower = _dropped(points("78,232 66,219 68,208 81,205 93,215"), pose) - pout
    lower[:4, 1] -= pose.rounding * pose.jaw * 12
    if pose.place == "bilabial":
        upper[2:4, 1] += 5
        lower[2:4, 1] -= (6, 3)
    elif pose.place == "labiodental":
        upper[1:4, 1] -= 3
        lower = points("85,236 75,223 80,211 93,207 101,218")
    elif pose.place == "dental":
        lower[:, 1] += 4
    return upper, lower


def _jaw(pose: Pose, lower_lip: Points) -> Points:
    chin = _dropped(points("196,400 192,362 172,332 128,320 94,310 80,286 86,256"), pose)
    chin[0] = (196, 400)
    floor = _dropped(points("98,236 106,244 120,244 146,262 215,290"), pose)
    return np.vstack([chin, lower_lip, floor, points("250,316 254,345 250,400")])


def _tongue(pose: Pose, palette: _Palette) -> str:
    """Outlined where it is free, and fading below into the floor of the mouth."""
    fade = (
        '<defs><linearGradient id="muscle" gradientUnits="userSpaceOnUse"'
        ' x1="212" y1="235" x2="192" y2="318">'
        f'<stop offset="0" stop-color="{_TONGUE}"/><stop offset="1" stop-color="{palette.skin}"/>'
        "</linearGradient></defs>"
    )
    rooted = _dropped(points("140,266"), pose)
    surface = _curve(np.vstack([rooted, pose.tongue, points("251,322")]))
    body = _path(f"{surface}Q170,335 {_xy(rooted[0])}Z", 'fill="url(#muscle)"')
    return fade + body + _path(surface, f'fill="none" stroke="{_TONGUE_EDGE}" stroke-width="2"')


def _glide(sound: Articulation) -> str:
    if not isinstance(sound, Vowel) or sound.glide is None:
        return ""
    start, end = pose_of(sound).tongue, pose_of(sound.glide).tongue
    dashes = f'fill="none" stroke="{_TONGUE_EDGE}" stroke-width="2.2" stroke-dasharray="5,6"'
    crest = 3 if sound.glide.backness < 0.5 else 4
    return _path(_curve(end[1:]), dashes) + _arrow(np.array([start[crest], end[crest]]), _TONGUE_EDGE)


def _narrowing(pose: Pose, palette: _Palette) -> str:
    if pose.narrowing is None:
        return ""
    x, y = pose.narrowing
    colour = palette.accent
    style = f'fill="{colour}" fill-opacity=".2" stroke="{colour}" stroke-width="2.5"'
    return f'<circle cx="{x}" cy="{y}" r="18" {style}/>'


def _breath(pose: Pose, palette: _Palette) -> str:
    if pose.nasal:
        return _arrow(points("286,300 290,230 288,165 258,120 180,106 112,113 78,131 58,156"), palette.air)
    upper_lip, lower_lip = _lips(pose)
    x, y = min(upper_lip[1, 0], lower_lip[1, 0]), (upper_lip[2, 1] + lower_lip[2, 1]) / 2
    if not pose.blocked:
        return _arrow(np.array([[x - 2, y], [x - 38, y]]), palette.air)
    rays = (f"M{x - 12:.0f},{y + 8 * slope:.0f}l-16,{10 * slope}" for slope in (-1, 0, 1))  # a burst
    return _path("".join(rays), f'fill="none" stroke="{palette.air}" stroke-width="3.5"')


def _larynx(pose: Pose, palette: _Palette) -> str:
    reach = 20 if pose.voiced or (pose.place == "glottal" and pose.blocked) else 11
    folds = f"M253,354q{2 * reach},10 -1,20M296,354q{-2 * reach},10 -1,20"
    drawn = _path(folds, f'fill="{_LIP}" stroke="{palette.outline}" stroke-width="2"')
    if not pose.voiced:
        return drawn
    waves = "M240,352q-8,12 0,24M229,346q-12,18 0,36M309,352q8,12 0,24M320,346q12,18 0,36"
    return drawn + _path(waves, 'fill="none" stroke="#d9730d" stroke-width="3.5"')


def _front_view(pose: Pose, palette: _Palette) -> str:
    width = 27 + 7 * pose.spreading - 13 * pose.rounding
    gap = 0 if pose.place == "bilabial" else 4 + 14 * pose.jaw + 2 * pose.rounding
    corner = 0.45 + 0.55 * pose.rounding  # rounded lips have no corners

    def almond(half_width: float, half_height: float) -> str:
        x, y = half_width * (0.5 + 0.5 * corner), half_height * 4 / 3
        return f"M{-half_width:.1f},0C{-x:.1f},{-y:.1f} {x:.1f},{-y:.1f} {half_width:.1f},0" + (
            f"C{x:.1f},{y:.1f} {-x:.1f},{y:.1f} {-half_width:.1f},0Z"
        )

    lips = _path(almond(width + 7, gap + 10), f'fill="{_LIP}" stroke="{_TONGUE_EDGE}" stroke-width="1.5"')
    inside = _path(almond(width - 2, gap), 'fill="#5a2630" stroke="#5a2630" stroke-width="1.5"')
    if pose.place == "dental":
        inside += f'<ellipse cy="3" rx="14" ry="7" fill="{_TONGUE}" stroke="{_TONGUE_EDGE}"/>'
    if gap and pose.rounding < 0.7:
        half, bite = 0.62 * width, (11 if pose.place == "labiodental" else 6) - gap
        gum = f"M{-half:.1f},{-0.62 * gap:.1f}Q0,{-1.3 * gap:.1f} {half:.1f},{-0.62 * gap:.1f}"
        inside += _path(f"{gum}V{bite:.1f}Q0,{bite + 2:.1f} {-half:.1f},{bite:.1f}Z", f'fill="{_TOOTH}"')
    disc = f'<circle r="47" fill="{palette.skin}" stroke="{palette.paper}" stroke-width="5"/>'
    return f'<g transform="translate(345,55)">{disc}{lips}{inside}</g>'


def _arrow(route: Points, colour: str) -> str:
    tip = route[-1]
    back = (route[-2] - tip) / np.linalg.norm(route[-2] - tip)
    side = np.array([back[1], -back[0]])
    head = f"M{_xy(tip + 9 * back + 6 * side)}L{_xy(tip)}L{_xy(tip + 9 * back - 6 * side)}"
    return _path(_curve(route) + head, f'fill="none" stroke="{colour}" stroke-width="3.5"')


def _curve(through: Points, start: str = "M") -> str:
    return start + _spline(np.vstack([through[:1], through, through[-1:]]))


def _loop(through: Points) -> str:
    return "M" + _spline(np.vstack([through[-1:], through, through[:2]])) + "Z"


def _spline(padded: Points) -> str:
    """A smooth line through all but the end points. Handles scale with each span, to avoid loops."""
    slopes = padded[2:] - padded[:-2]
    slopes /= np.linalg.norm(slopes, axis=1, keepdims=True)
    knots = padded[1:-1]
    handles = np.linalg.norm(np.diff(knots, axis=0), axis=1, keepdims=True) / 3
    spans = zip(knots[:-1] + handles * slopes[:-1], knots[1:] - handles * slopes[1:], knots[1:], strict=True)
    return _xy(knots[0]) + "".join("C" + " ".join(map(_xy, span)) for span in spans)


def _xy(point: Points) -> str:
    return f"{point[0]:.1f},{point[1]:.1f}"


def _path(data: str, style: str) -> str:
    return f'<path d="{data}" {style}/>'
