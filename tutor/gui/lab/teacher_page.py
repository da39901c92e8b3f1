"""The teacher's page: their lessons on one tab, and their class on the other."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QMenu, QStackedWidget

from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, column, label, plain_caption, row
from tutor.gui.lab.class_view import ClassView
from tutor.gui.lab.lesson_shelf import LessonShelf
from tutor.gui.pages.page import Page

LESSONS, CLASS = range(2)


class TeacherPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.shelf, self.class_view = LessonShelf(context), ClassView(context)
        self._faces, self.tabs = QStackedWidget(), QButtonGroup(self)
        for number, (name, face) in enumerate(
            ((self.tr("Lessons"), self.shelf), (self.tr("Class"), self.class_view))
        ):
            tab = button(name, partial(self._faces.setCurrentIndex, number), "quiet")
            tab.setCheckable(True)
            self.tabs.addButton(tab, number)
            self._faces.addWidget(face)
        self.tabs.button(LESSONS).setChecked(True)
        self.pins = button(self.tr("Remove a forgotten PIN"), lambda: None, "quiet", "person")
        self.pins.setMenu(QMenu(self.pins))
        top = row(
            label(self.tr("Teacher"), "title"), row(*self.tabs.buttons()), STRETCH, self.pins, spacing=20
        )
        self.setLayout(column(top, self._faces, spacing=10, margin=16))

    def refresh(self) -> None:
        self.shelf.refresh()
        menu = self.pins.menu()
        menu.clear()
        for profile in self.study.profiles:
            if profile.has_pin:
                name = plain_caption(self.study.distinct_name(profile))
                menu.addAction(name, partial(self.study.set_pin, profile, None))
        self.pins.setVisible(not menu.isEmpty())

    def show_class(self, folder: Path) -> None:
        self.class_view.open_folder(folder)
        self.tabs.button(CLASS).click()
