"""The strip above the pages that says what went wrong and what to check, or what has been done."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from tutor.gui.controls import column, icon_button, label, panel, picture, restyle, row
from tutor.gui.icons import icon, verdict_icon
from tutor.gui.theme import theme

_MAX_CHARACTERS = 700


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        close = icon_button("close", self.tr("Close this message"), self.hide)
        self._warning = picture(icon("notice", theme().accented), 22)
        self._tick = picture(verdict_icon("good"), 22)
        strip = row(self._warning, self._tick, self.message, close, spacing=10, margin=8)
        strip.setStretch(2, 1)
        self._strip = panel(strip, "notice")
        layout = column(self._strip)
        layout.setContentsMargins(12, 12, 12, 0)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        self._show(text, good=False)

    def say_done(self, text: str) -> None:
        self._show(text, good=True)

    def withdraw_news(self) -> None:
        """A problem stays until it is closed, but news belongs to the moment."""
        if not self._tick.isHidden():
            self.hide()

    def _show(self, text: str, *, good: bool) -> None:
        self._warning.setVisible(not good)
        self._tick.setVisible(good)
        restyle(self._strip, "good", good)
        self.message.setText(text[:_MAX_CHARACTERS])
        self.setVisible(bool(text))
        if text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
