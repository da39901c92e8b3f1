"""Colours, fonts and the style sheet, light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tutor.paths import RESOURCES

FONT_FAMILY, CHINESE_FAMILY = "Inter", "Tutor Han"


@dataclass(frozen=True, slots=True)
class Theme:
    background: str
    card: str
    sunken: str
    line: str
    text: str
    muted: str
    accent: str  # as a fill under white text
    accent_text: str  # as ink on a card
    accent_soft: str
    good: str
    accented: str
    wrong: str
    good_soft: str
    accented_soft: str
    wrong_soft: str
    model: str  # whatever belongs to the model recording

    def verdict(self, verdict: str) -> str:
        """The colour of a word's, sound's or stress's verdict, or of a grade."""
        if verdict == "good":
            return self.good
        return self.accented if verdict in ("accented", "fair", "unsure") else self.wrong


LIGHT = Theme(
    background="#f4f5fa",
    card="#ffffff",
    sunken="#f0f1f7",
    line="#e0e2ed",
    text="#1b1d2e",
    muted="#636880",
    accent="#5b4fe9",
    accent_text="#5143dd",
    accent_soft="#ecebfe",
    good="#12824f",
    accented="#bd7000",
    wrong="#d22f3f",
    good_soft="#e3f4eb",
    accented_soft="#fdf0d9",
    wrong_soft="#fde5e7",
    model="#0b84a5",
)
DARK = Theme(
    background="#13141f",
    card="#1e2030",
    sunken="#292c40",
    line="#34374e",
    text="#eceef8",
    muted="#a0a5be",
    accent="#6a5ff0",
    accent_text="#aca5ff",
    accent_soft="#312e5c",
    good="#3fbf85",
    accented="#e6a235",
    wrong="#f76c78",
    good_soft="#213a37",
    accented_soft="#403627",
    wrong_soft="#452a39",
    model="#4cc3e3",
)


def theme() -> Theme:
    """The theme that the application wears now."""
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.background) else LIGHT


@cache
def font(pixels: int, *, bold: bool = False) -> QFont:
    """Shared, so copy it to change it."""
    chosen = QFont([FONT_FAMILY, CHINESE_FAMILY])
    chosen.setPixelSize(pixels)
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def apply_theme(name: str) -> None:
    """Dress the application in `light`, `dark` or the `system`'s choice. Build widgets after this."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(
        asdict(colours), icons=(RESOURCES / "icons").as_posix()
    )
    if sheet == app.styleSheet():
        return
    if not app.styleSheet():
        for path in (RESOURCES / "fonts").glob("*.otf"):
            QFontDatabase.addApplicationFont(str(path))
        app.setStyle("Fusion")
        app.setFont(font(14))
    app.setPalette(_palette(colours))
    app.setStyleSheet(sheet)


def _palette(colours: Theme) -> QPalette:
    palette = QPalette(QColor(colours.card), QColor(colours.background))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.card),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Link), colours.accent),
        ((role.HighlightedText,), "white"),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
