"""Uses a window as a learner would."""

import numpy as np
from gui_doubles import hiss
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import model_speech
from tutor.gui.practice.plan import Item, Plan

PATIENCE_MS = 60_000


def spoken(text, language="en-US"):
    return np.concatenate([hiss(0.3), model_speech(LessonPrompt(text=text), language).samples, hiss(0.3)])


class Driver:
    def __init__(self, qtbot, window, microphone=None, speaker=None, engine=None):
        self.qtbot, self.window = qtbot, window
        self.microphone, self.speaker, self.engine = microphone, speaker, engine
        self.services, self.study, self.trainer = (
            window.services,
            window.context.study,
            window.context.trainer,
        )
        window.resize(1366, 700)
        with qtbot.waitActive(window):
            window.show()
        self.settle()

    @property
    def page(self):
        return self.window.practice

    @property
    def notice(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        QApplication.processEvents()
        self.until(lambda: all(worker.idle for worker in self.services.workers))
        QApplication.processEvents()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def button(self, name):
        buttons = self.window.findChildren(QAbstractButton)
        return next(each for each in buttons if each.isVisible() and each.accessibleName() == name)

    def click(self, name):
        QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)
        self.settle()

    def click_word(self, index):
        view = self.page.prompt.view
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.word_box(index).center().toPoint())
        self.settle()

    def choose(self, box, value):
        box.setCurrentIndex(box.findData(value))
        box.activated.emit(box.currentIndex())
        self.settle()

    def open(self, page):
        self.window.rail.buttons[page].click()
        self.settle()
        return self.window.page

    def practise(self, text, language="en-US"):
        self.trainer.start(Plan("Test", [Item(LessonPrompt(text=text), language)]))
        self.settle()

    def record(self, samples=None):
        """Space, speech, Space. By default the speech is the current prompt."""
        item = self.trainer.plan.item
        samples = spoken(item.prompt.text, item.language) if samples is None else samples
        QTest.keyClick(self.page.record, Qt.Key.Key_Space)
        assert self.services.recorder.recording
        self.microphone.feed(samples)
        self.press(Qt.Key.Key_Space)

    def text(self, widget=None):
        """Every label on view."""
        labels = (widget or self.window).findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible()).replace("\u2060", "")
