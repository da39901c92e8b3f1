"""Starts the learner's window."""

import gc
import signal
import sys

from PySide6.QtWidgets import QApplication


def main() -> int:
    # Importing makes little garbage, and collecting would walk every module, now and in later stalls.
    gc.disable()
    from tutor.gui.icons import icon
    from tutor.gui.services import Services
    from tutor.gui.window import MainWindow

    app = QApplication(sys.argv[:1])
    app.setApplicationName("pronunciation-tutor")
    app.setDesktopFileName("pronunciation-tutor")
    app.setWindowIcon(icon("app", ""))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl+C while Qt waits for events
    window = MainWindow(Services())
    window.show()
    gc.freeze()
    return app.exec()
