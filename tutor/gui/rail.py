"""The strip of buttons down the window's left edge: the pages, and who is practising."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QToolButton

from tutor.gui.controls import STRETCH, column, picture, plain_caption, plain_tip, row, shortcut, shortened
from tutor.gui.icons import icon
from tutor.gui.learner_form import NewLearnerDialog
from tutor.gui.study import Study
from tutor.gui.theme import theme


class Rail(QFrame):
    page_wanted = Signal(str)

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self.setProperty("kind", "rail")
        self.buttons = {
            "practice": _rail_button(self.tr("Practice"), "microphone"),
            "today": _rail_button(self.tr("Today"), "sun"),
            "quiz": _rail_button(self.tr("Listening"), "headphones"),
            "progress": _rail_button(self.tr("Progress"), "chart"),
            "history": _rail_button(self.tr("History"), "clock"),
            "settings": _rail_button(self.tr("Settings"), "settings"),
        }
        for number, (page, each) in enumerate(self.buttons.items(), start=1):
            each.setCheckable(True)
            each.setToolTip(f"Ctrl+{number}")
            each.clicked.connect(partial(self._want, page))
            shortcut(self, f"Ctrl+{number}", each.click)
        self.learner = _rail_button(self.tr("Change learner"), "person")
        self.learner.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.learner.setMenu(QMenu(self.learner))
        logo = row(picture(icon("app", ""), 38), margin=10)
        self.setLayout(column(logo, *self.buttons.values(), STRETCH, self.learner, spacing=4, margin=6))
        study.learner_changed.connect(self._list_learners)
        self._list_learners()

    def mark(self, page: str) -> None:
        for name, each in self.buttons.items():
            each.setChecked(name == page)

    def _want(self, page: str, _checked: bool = False) -> None:
        self.page_wanted.emit(page)

    def _list_learners(self) -> None:
        current, menu = self._study.learner, self.learner.menu()
        self.learner.setText(plain_caption(shortened(current.name, 9)))
        self.learner.setToolTip(plain_tip(current.name))
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()  # one of them may be the action being handled
        for profile in self._study.profiles:
            action = menu.addAction(plain_caption(profile.name), partial(self._study.switch_to, profile))
            action.setCheckable(True)
            action.setChecked(profile == current)
        menu.addSeparator()
        add = menu.addAction(self.tr("Add a learner…"), lambda: NewLearnerDialog(self._study, self).open())
        add.setEnabled(self._study.store is not None)


def _rail_button(text: str, icon_name: str) -> QToolButton:
    made = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setText(text)
    made.setAccessibleName(text)
    made.setProperty("kind", "rail")
    made.setIcon(icon(icon_name, theme().muted))
    made.setIconSize(QSize(22, 22))
    made.setFixedWidth(78)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    return made
