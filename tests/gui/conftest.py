import pytest
from gui_doubles import FedMicrophone, KeepingSpeaker, ListedDevices, ScriptedEngine
from gui_driver import Driver
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tutor.gui.preferences import Preferences, save_preferences
from tutor.gui.services import Services
from tutor.gui.window import MainWindow


@pytest.fixture
def launch(qtbot, tutor_home):
    """Starts the app with stand-ins for the devices and, unless one is given, for the engine."""
    save_preferences(Preferences(theme="light", interface_language="en"))
    windows = []

    def start(engine=None):
        engine, microphone, speaker = engine or ScriptedEngine(), FedMicrophone(), KeepingSpeaker()
        windows.append(MainWindow(Services(lambda: engine, microphone, speaker, ListedDevices())))
        return Driver(qtbot, windows[-1], microphone, speaker, engine)

    yield start
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch, learner):
    """A returning learner's window."""
    return launch()
