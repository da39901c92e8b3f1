"""Starts the learner's window."""

import gc
import signal
import sys

from PySide6.QtWidgets import QApplication

from tutor.gui.icons import icon
from tutor.gui.services import Services
from tutor.gui.window import MainWindow


def main() -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("pronunciation-tutor")
    app.setDesktopFileName("pronunciation-tutor")
    app.setWindowIcon(icon("app", ""))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl+C while Qt waits for events
    window = MainWindow(Services())
    window.show()
    gc.freeze()  # or each full collection would walk every imported module, and stall the window
    return app.exec()
