"""What holds for every screen: size, names, plain text, fonts, languages and rest."""

import runpy
import shutil
import subprocess
import sys
import time
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTranslator
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QProgressBar,
    QTreeWidget,
)

from scripts.subset_chinese_font import FONT, shipped_characters
from tutor.gui.theme import CHINESE_FAMILY, DARK, theme
from tutor.gui.translation import TRANSLATIONS
from tutor.language.pack import available_languages, load_pack
from tutor.paths import RESOURCES


def every_screen(app):
    app.engine.said = {"θ": "s"}
    app.practise("I think so")
    yield
    app.record()
    for tab in app.page.side.tabs.buttons():
        tab.click()
        app.settle()
        yield
    for page in app.window.rail.buttons:
        app.open(page)
        yield
    app.window.open_page("welcome")
    yield


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_screen_fits_a_small_laptop_names_its_controls_and_shows_plain_text(app, language):
    app.services.prefer(interface_language=language)
    app.settle()
    for _ in every_screen(app):
        assert (app.window.width(), app.window.height()) == (1366, 700)
        assert app.window.minimumSizeHint().width() <= 1280
        for kind in (QAbstractButton, QComboBox, QLineEdit, QProgressBar, QTreeWidget):
            assert all(each.accessibleName() for each in app.window.findChildren(kind) if each.isVisible())
        labels = app.window.findChildren(QLabel)
        assert all(each.textFormat() == Qt.TextFormat.PlainText for each in labels if each.text())


def test_changing_theme_and_language_keeps_the_take_and_is_remembered(app, launch):
    app.engine.said = {"θ": "s"}
    app.practise("think")
    app.record()
    app.choose(app.open("settings").theme, "dark")
    app.choose(app.open("settings").language, "zh_CN")
    app.open("practice")
    assert theme() is DARK and "流利度" in app.text() and "舌尖" in app.text()
    app.window.close()
    assert launch().window.windowTitle() == "发音教练"


def test_an_idle_window_gets_no_timer_or_paint_events(app):
    class Counter(QObject):
        events = 0

        def eventFilter(self, watched, event):
            self.events += event.type() in (QEvent.Type.Timer, QEvent.Type.Paint)
            return False

    app.record()
    app.press(Qt.Key.Key_2)
    app.qtbot.wait(300)
    counter = Counter()
    QApplication.instance().installEventFilter(counter)
    for _ in range(4):
        time.sleep(0.1)
        QApplication.processEvents()
    QApplication.instance().removeEventFilter(counter)
    assert counter.events == 0


def test_the_window_comes_up_without_the_slow_libraries():
    code = "import sys, tutor.gui.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"onnxruntime", "parselmouth", "pyqtgraph", "sounddevice"}.isdisjoint(loaded)


def test_the_bundled_font_has_every_sound_and_letter(qapp):
    packs = [load_pack(code) for code in available_languages()]
    needed = set("ˈˌ→" + "".join("".join([*pack.phones, *pack.alphabet]) for pack in packs))
    for file in ("Inter-Regular.otf", "Inter-SemiBold.otf"):
        bundled = QRawFont(str(RESOURCES / "fonts" / file), 12)
        assert {each for each in needed if not bundled.supportsCharacter(ord(each))} == set()


def test_the_bundled_chinese_font_has_every_character_of_the_shipped_texts(qapp):
    bundled, needed = QRawFont(str(FONT), 12), shipped_characters()
    assert bundled.familyName() == CHINESE_FAMILY and len(needed) > 500
    assert {each for each in needed if not bundled.supportsCharacter(ord(each))} == set()


def test_translations_are_complete_compiled_and_keep_their_blanks(tmp_path):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    for file in TRANSLATIONS.glob("*.ts"):
        shutil.copy(file, tmp_path)
    runpy.run_path(str(TRANSLATIONS / "update.py"))["main"](tmp_path)
    for language in ("ru", "zh_CN"):
        shipped = QTranslator()
        assert shipped.load(f"tutor_{language}", str(TRANSLATIONS))
        for context in ElementTree.parse(tmp_path / f"tutor_{language}.ts").iter("context"):
            for message in context.iter("message"):
                source, translation = message.findtext("source"), message.findtext("translation")
                assert translation and blanks(translation) == blanks(source), source
                assert shipped.translate(context.findtext("name"), source) == translation
