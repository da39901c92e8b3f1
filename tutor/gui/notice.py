"""The strip above the pages that says what went wrong and what to check."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from tutor.gui.controls import column, icon_button, label, panel, picture, row
from tutor.gui.icons import icon
from tutor.gui.theme import theme

_MAX_CHARACTERS = 700


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        close = icon_button("close", self.tr("Close this message"), self.hide)
        strip = row(picture(icon("notice", theme().accented), 22), self.message, close, spacing=10, margin=8)
        strip.setStretch(1, 1)
        layout = column(panel(strip, "notice"))
        layout.setContentsMargins(12, 12, 12, 0)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str) -> None:
        self.message.setText(text[:_MAX_CHARACTERS])
        self.setVisible(bool(text))
        if text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
