"""Builders for the plain labels, buttons and boxes of every screen. `kind` picks a rule in style.qss."""

import html
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QStyledItemDelegate,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from tutor.gui.icons import icon
from tutor.gui.theme import theme

STRETCH = None
_LAYOUT_DEPTH = 8
Part: TypeAlias = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str = "", kind: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """A label that never reads its text as HTML, since lessons and names come from users."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def picture(shown: QIcon, pixels: int) -> QLabel:
    made = QLabel()
    made.setPixmap(shown.pixmap(pixels, pixels))
    made.setFixedSize(pixels, pixels)
    return made


def plain_tip(text: str) -> str:
    """Tool tips are always read as HTML."""
    return f"<p>{html.escape(text)}</p>"


def plain_caption(text: str) -> str:
    """Buttons and menus read an ampersand as the mark of a shortcut."""
    return text.replace("&", "&&")


def button(text: str, action: Callable[[], object], kind: str = "", icon_name: str = "") -> QPushButton:
    made = QPushButton(plain_caption(f" {text}" if icon_name and text else text))
    made.setAccessibleName(text)
    made.setProperty("kind", kind)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(True)  # Enter presses the focused button, because Space records
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon_name:
        ink = {"primary": "white", "soft": theme().accent_text, "quiet": theme().muted}
        made.setIcon(icon(icon_name, ink.get(kind, theme().text)))
        made.setIconSize(QSize(18, 18))
    made.clicked.connect(lambda: action())
    return made


def icon_button(icon_name: str, name: str, action: Callable[[], object], kind: str = "quiet") -> QPushButton:
    made = button("", action, kind, icon_name)
    made.setAccessibleName(name)
    made.setToolTip(plain_tip(name))
    return made


class _SteadyComboBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change the settings that pass under the pointer


def choice(
    options: Iterable[tuple[Any, str]], current: Any, changed: Callable[[Any], object] | None = None
) -> QComboBox:
    """A drop-down list of (value, text). `changed` gets the value that the user picks."""
    made = _SteadyComboBox()
    made.setItemDelegate(QStyledItemDelegate(made))  # the default one ignores the style sheet
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(12)
    set_options(made, options, current)
    if changed:
        made.activated.connect(lambda: changed(made.currentData()))
    return made


def set_options(box: QComboBox, options: Iterable[tuple[Any, str]], current: Any) -> None:
    box.clear()
    for value, text in options:
        box.addItem(text, value)
        if value == current:
            box.setCurrentIndex(box.count() - 1)


def field(name: str, control: QWidget) -> QVBoxLayout:
    """A control under its name, which screen readers get too."""
    control.setAccessibleName(name)
    caption = label(name, "small")
    caption.setBuddy(control)
    return column(caption, control, spacing=4)


def flat_tree(name: str, headings: list[str], widest_column: int) -> QTreeWidget:
    """A table, or a list under headings that never fold."""
    tree = QTreeWidget()
    tree.setAccessibleName(name)
    tree.setHeaderLabels(headings)
    tree.setIndentation(0)
    tree.setItemsExpandable(False)
    tree.setUniformRowHeights(True)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(widest_column, QHeaderView.ResizeMode.Stretch)
    return tree


def confirmed(parent: QWidget, question: str, action: str) -> bool:
    """Ask before something that cannot be undone."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, action, question, QMessageBox.StandardButton.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    go_ahead = box.addButton(action, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go_ahead


def shortcut(owner: QWidget, keys: str, action: Callable[[], object]) -> None:
    """A key that works while `owner` is on screen. Holding it down does not repeat it."""
    made = QShortcut(QKeySequence(keys), owner)
    made.setAutoRepeat(False)
    made.activated.connect(action)


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def panel(layout: QLayout, kind: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("kind", kind)
    made.setLayout(layout)
    return made


def card(*parts: Part, spacing: int = 10, margin: int = 18) -> QFrame:
    return panel(column(*parts, spacing=spacing, margin=margin), "card")


def scrolling(content: QWidget | None = None) -> QScrollArea:
    """Scrolls up and down only. Its `setWidget` swaps the content."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if content:
        area.setWidget(content)
    return area


def centred_page(layout: QLayout, width: int) -> QScrollArea:
    """Content of one width in the middle of the page, scrolling if the page is too low."""
    content = panel(layout)
    content.setFixedWidth(width)
    return scrolling(panel(column(STRETCH, row(STRETCH, content, STRETCH), STRETCH)))


def shortened(text: str, characters: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= characters else text[: characters - 1] + "…"


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet reads; Qt does not notice by itself."""
    widget.setProperty(name, value)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def settle_layouts() -> None:
    """Qt passes a new size up one level in each turn, and would paint the window again at every one."""
    for _ in range(_LAYOUT_DEPTH):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class Holder(QWidget):
    """A place whose content is rebuilt rather than edited."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self.content: QWidget | None = None
        self.setLayout(self._layout)

    def hold(self, content: QWidget) -> None:
        if self.content:
            self.content.hide()
            self.content.deleteLater()  # it may hold the button whose click is being handled
        self.content = content
        self._layout.addWidget(content)


def _filled(box: Box, parts: Iterable[Part], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
