"""The strip of buttons down the window's left edge: the pages, and who is practising."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QToolButton

from tutor.gui.controls import STRETCH, column, picture, plain_caption, plain_tip, row, shortcut, shortened
from tutor.gui.icons import icon
from tutor.gui.learner_form import NewLearnerDialog
from tutor.gui.study import Study
from tutor.gui.theme import theme
from tutor.progress.records import Profile


class Rail(QFrame):
    page_wanted = Signal(str)
    file_wanted = Signal()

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
            "hand_in": _rail_button(self.tr("Hand in"), "send"),
            "teacher": _rail_button(self.tr("Teacher"), "board"),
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
        *own, hand_in, teacher = self.buttons.values()
        self.setLayout(column(logo, *own, STRETCH, hand_in, teacher, self.learner, spacing=2, margin=6))
        study.learner_changed.connect(self._list_learners)
        self._list_learners()

    def mark(self, page: str) -> None:
        for name, each in self.buttons.items():
            each.setChecked(name == page)

    def _want(self, page: str, _checked: bool = False) -> None:
        self.page_wanted.emit(page)

    def _choose(self, profile: Profile) -> None:
        self._study.ask_for(profile)
        self._list_learners()  # the click has ticked them, though their PIN may be wrong

    def _list_learners(self) -> None:
        current, menu = self._study.learner, self.learner.menu()
        self.learner.setText(plain_caption(shortened(current.name, 9)))
        self.learner.setToolTip(plain_tip(current.name))
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()  # one of them may be the action being handled
        for profile in self._study.profiles:
            name = plain_caption(self._study.distinct_name(profile))
            action = menu.addAction(name, partial(self._choose, profile))
            action.setCheckable(True)
            action.setChecked(profile == current)
        menu.addSeparator()
        menu.addAction(self.tr("Open a pack, hand-in or feedback…"), self.file_wanted.emit)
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
