"""The learner's window: the rail, the pages, and the first-run guide."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget
from shiboken6 import delete

from tutor.gui.context import Context
from tutor.gui.controls import column, panel, row
from tutor.gui.lab.dialogs import file_to_open
from tutor.gui.lab.exchange import LAB_SUFFIXES
from tutor.gui.lab.pins import PinDialog
from tutor.gui.notice import Notice
from tutor.gui.practice.page import PracticePage
from tutor.gui.rail import Rail
from tutor.gui.services import Services
from tutor.gui.theme import apply_theme
from tutor.gui.translation import apply_language
from tutor.lab.hand_ins import HAND_IN_SUFFIX
from tutor.progress.records import Profile

_PREFERRED_SIZE = QSize(1366, 800)
_WARM_UP_AFTER_MS = 50
_FRAME_ALLOWANCE = QSize(0, 32)


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self._dress()
        self.context = Context.around(services)
        self.current = "practice"
        self._build()
        self.setAcceptDrops(True)
        self.resize(_PREFERRED_SIZE.boundedTo(self.screen().availableSize() - _FRAME_ALLOWANCE))
        # Later, because the control that asked for the change is among those to be replaced.
        self._redressing = QTimer(self, singleShot=True)
        self._redressing.timeout.connect(self._redress)
        services.appearance_changed.connect(self._redressing.start)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_theme_changed)
        self.context.trainer.plan_chosen.connect(self._show_practice)
        self.context.study.learner_changed.connect(self._learner_changed)
        self.context.study.pin_wanted.connect(self._ask_for_pin)
        self.context.study.open()

    @property
    def page(self) -> QWidget:
        return self._pages[self.current]

    def open_page(self, name: str) -> QWidget:
        if name != self.current:
            self.services.hush()
            self.notice.withdraw_news()
        if name not in self._pages:
            self._pages[name] = _make_page(name, self.context)
            self._stack.addWidget(self._pages[name])
        self.current = name
        self._stack.setCurrentWidget(self.page)
        self.rail.mark(name)
        self.rail.setVisible(name != "welcome")
        self.page.setFocus()
        return self.page

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.services.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped = _dropped_files(event.mimeData())
        if any(self.current in ("practice", "teacher") or _is_lab_file(path) for path in dropped):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = _dropped_files(event.mimeData())
        lab_files = [path for path in dropped if _is_lab_file(path)]
        if not dropped:
            return
        first = dropped[0]
        if self.current == "teacher" and (first.is_dir() or first.suffix.lower() == HAND_IN_SUFFIX):
            self._show_class(first if first.is_dir() else first.parent)
        elif self.current == "practice" and not lab_files:
            self.context.trainer.assess_file(first)
        else:
            for path in lab_files or [first]:
                self.context.exchange.open_file(path)

    def _choose_lab_file(self) -> None:
        if path := file_to_open(self, self.tr("Open a pack, hand-in or feedback"), LAB_SUFFIXES):
            self.context.exchange.open_file(path)

    def _show_class(self, folder: Path) -> None:
        from tutor.gui.lab.teacher_page import TeacherPage

        assert isinstance(self.page, TeacherPage)
        self.page.show_class(folder)

    def _ask_for_pin(self, profile: Profile) -> None:
        self.services.hush()
        dialog = PinDialog(self.context, profile, self)
        dialog.rejected.connect(self._pin_not_given)
        dialog.open()

    def _pin_not_given(self) -> None:
        if self.context.study.learner_store is None:
            self.notice.say(self.tr("A guest's attempts are not saved. Choose your name at the bottom left."))

    def _dress(self) -> None:
        apply_language(self.services.preferences.interface_language)
        apply_theme(self.services.preferences.theme)

    def _build(self) -> None:
        self.setWindowTitle(self.tr("Pronunciation Tutor"))
        self.rail, self.notice, self._stack = Rail(self.context.study), Notice(), QStackedWidget()
        self.practice = PracticePage(self.context)
        self._pages: dict[str, QWidget] = {"practice": self.practice}
        self._stack.addWidget(self.practice)
        self.rail.page_wanted.connect(self.open_page)
        self.rail.file_wanted.connect(self._choose_lab_file)
        self.services.notice.connect(self.notice.say)
        self.services.news.connect(self.notice.say_done)
        pages = column(self.notice, self._stack, spacing=0)
        pages.setStretch(1, 1)
        self.setCentralWidget(panel(row(self.rail, pages, spacing=0)))
        self.open_page(self.current)

    def _system_theme_changed(self) -> None:
        if self.services.preferences.theme == "system" and not self.services.recorder.recording:
            self._redressing.start()

    def _redress(self) -> None:
        self.services.hush()
        if old := self.takeCentralWidget():
            delete(old)  # at once, so that the old pages hear no more signals
        self._dress()
        self._build()

    def _show_practice(self) -> None:
        if self.current != "practice" and not self.context.study.needs_first_learner:
            self.open_page("practice")

    def _learner_changed(self) -> None:
        if self.context.study.needs_first_learner:
            self._pages.pop("welcome", None)
            self.open_page("welcome")
        elif self.current == "welcome":
            self.open_page("practice")
        QTimer.singleShot(_WARM_UP_AFTER_MS, self, self._warm_up)
        if self.current == "practice":
            self.practice.setFocus()

    def _warm_up(self) -> None:
        """Load what the first result will need, now that the first prompt is on screen."""
        self.practice.stage.timeline.show_cursor(None)
        self.services.engine_worker.run(self.services.engine)


def _make_page(name: str, context: Context) -> QWidget:
    # Imported on first use: together they would delay the window's first appearance.
    from tutor.gui.lab import hand_in_page, teacher_page
    from tutor.gui.pages import history, progress, quiz, settings, today, welcome

    pages = {
        "today": today.TodayPage,
        "quiz": quiz.QuizPage,
        "progress": progress.ProgressPage,
        "history": history.HistoryPage,
        "settings": settings.SettingsPage,
        "welcome": welcome.WelcomePage,
        "hand_in": hand_in_page.HandInPage,
        "teacher": teacher_page.TeacherPage,
    }
    return pages[name](context)


def _dropped_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


def _is_lab_file(path: Path) -> bool:
    return path.suffix.lower() in LAB_SUFFIXES
