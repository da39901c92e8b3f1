"""A folder of hand-ins: learners by lessons, the weakest sounds, the reports, and the way into each take."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPlainTextEdit, QProgressBar, QStackedWidget, QWidget

from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, Holder, button, card, column, label, panel, row, scrolling, shortened
from tutor.gui.lab.class_table import ClassTable
from tutor.gui.lab.dialogs import file_to_save, folder_to_use
from tutor.gui.lab.learner_takes import LearnerTakes
from tutor.gui.lab.parts import WorkBar, empty_card
from tutor.gui.wording import language_text
from tutor.gui.worker import LatestJob
from tutor.lab.classroom import Classroom, open_classroom
from tutor.lab.file_names import safe_stem
from tutor.lab.report import ClassReport, build_report, weakest
from tutor.lab.report_files import write_report

_SOUNDS_SHOWN = 10  # for each language


class ClassView(QStackedWidget):
    """Every job on the classroom runs in the lab's worker, so a report follows the reviews before it."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._services = context, context.services
        self._loading = LatestJob(context.services.lab_worker, self)
        self.folder: Path | None = None
        self.classroom: Classroom | None = None
        self._place, self._content = label(kind="muted"), Holder()
        self.again = button(self.tr("Look again"), self._reload, "quiet")
        self.export = button(self.tr("Export a report"), lambda: None, "primary", "export")
        formats = QMenu(self.export)
        for name, suffix in (
            (self.tr("Printable page (HTML)"), ".html"),
            ("Excel", ".xlsx"),
            ("CSV", ".csv"),
        ):
            formats.addAction(name, partial(self._export, suffix))
        self.export.setMenu(formats)
        choose = button(self.tr("Choose the folder…"), self._choose_folder, "", "folder")
        layout = column(row(choose, self._place, self.again, STRETCH, self.export), WorkBar(context))
        layout.addWidget(self._content, 1)
        self.takes = LearnerTakes(context)
        self.takes.closed.connect(self._return_to_class)
        self.addWidget(panel(layout))
        self.addWidget(self.takes)
        self._show_nothing(self.tr("Choose the folder that your learners hand in to."))

    def showEvent(self, event: QShowEvent) -> None:
        last = self._services.preferences.class_folder
        usual = Path(last) if last else self._context.study.lab.hand_in_folder
        if self.folder is None and usual:
            self.open_folder(usual)

    def open_folder(self, folder: Path) -> None:
        self.folder, progressed = folder, self._context.exchange.progressed
        self._services.prefer(class_folder=str(folder))
        self.setCurrentIndex(0)
        self._place.setText(str(folder) if len(str(folder)) < 60 else shortened(folder.name, 60))
        self._show_nothing(self.tr("Reading the hand-ins…"))

        def job() -> tuple[Classroom, ClassReport]:
            classroom = open_classroom(folder, progressed.emit)
            return classroom, build_report(classroom)

        self._loading.run(job, lambda found: self._show(*found), self._show_nothing)

    def _choose_folder(self) -> None:
        if folder := folder_to_use(self, self.tr("The folder of hand-ins"), self.folder):
            self.open_folder(folder)

    def _reload(self) -> None:
        if self.folder:
            self.open_folder(self.folder)

    def _show_nothing(self, advice: str) -> None:
        self.classroom = None
        self.again.setVisible(self.folder is not None)
        self.export.setEnabled(False)
        self._content.hold(empty_card(self.tr("Your class"), advice))

    def _show(self, classroom: Classroom, report: ClassReport) -> None:
        self.classroom, self.report = classroom, report
        self.export.setEnabled(bool(classroom.learners))
        self.table = ClassTable(report)
        self.table.learner_chosen.connect(self._open_learner)
        advice = self.tr("Click a name or a score to hear the takes and comment on them.")
        if not classroom.learners:
            advice = self.tr("This folder holds no hand-ins yet.")
        main = column(card(self.table, label(advice, "small"), margin=14), spacing=12)
        main.setStretch(0, 1)
        if classroom.skipped:
            main.addWidget(self._skipped_card(classroom.skipped))
        self._sounds = Holder()
        self._sounds.setFixedWidth(290)
        self._sounds.hold(self._sounds_card(report))
        self._content.hold(panel(row(main, self._sounds, spacing=12)))

    def _skipped_card(self, reasons: list[str]) -> QWidget:
        heading = self.tr("Files skipped: {count}").format(count=len(reasons))
        self.skipped = QPlainTextEdit(readOnly=True)
        self.skipped.setPlainText("\n".join(reasons))
        self.skipped.setAccessibleName(heading)
        self.skipped.setFixedHeight(56)
        return card(label(heading, "strong"), self.skipped, spacing=6, margin=12)

    def _sounds_card(self, report: ClassReport) -> QWidget:
        layout = column(spacing=10)
        for language, sounds in report.whole_class.sounds.items():
            if not weakest(sounds):
                continue
            layout.addWidget(
                label(
                    self.tr("{language}: how often right").format(language=language_text(language)),
                    "small",
                    wrap=True,
                )
            )
            grid = QGridLayout()
            grid.setVerticalSpacing(14)
            for line, sound in enumerate(weakest(sounds)[:_SOUNDS_SHOWN]):
                bar = QProgressBar(textVisible=False, value=round(sound.strength))
                bar.setAccessibleName(sound.phone)
                name = f"{sound.phone} → {sound.heard}" if sound.heard else sound.phone
                grid.addWidget(label(shortened(name, 10), "strong"), line, 0)
                grid.addWidget(bar, line, 1)
                figures = self.tr("{percent}% of {count}").format(
                    percent=round(sound.strength), count=sound.times_said
                )
                grid.addWidget(label(figures, "small"), line, 2)
            layout.addLayout(grid)
        return card(label(self.tr("Weakest sounds"), "heading"), scrolling(panel(column(layout, STRETCH))))

    def _open_learner(self, place: int, lesson_id: str | None) -> None:
        assert self.classroom is not None
        self.takes.show_learner(
            self.classroom, self.classroom.learners[place], self.report.lessons, lesson_id
        )
        self.setCurrentWidget(self.takes)

    def _return_to_class(self) -> None:
        self.setCurrentIndex(0)  # hiding the takes saves what was written, ahead of the job below
        if classroom := self.classroom:
            self._loading.run(lambda: build_report(classroom), self._show_overruled)

    def _show_overruled(self, report: ClassReport) -> None:
        self.report = report
        self.table.show_report(report)
        self._sounds.hold(self._sounds_card(report))

    def _export(self, suffix: str) -> None:
        classroom, services = self.classroom, self._services
        assert classroom is not None
        # Not among the hand-ins, where it would be a stray file that learners can read.
        suggested = Path.home() / f"{safe_stem(self.report.title)}{suffix}"
        if path := file_to_save(self, self.tr("Export a report"), suggested):
            saved = self.tr("The report is saved as {path}").format(path=path)
            services.lab_worker.run(
                lambda: write_report(build_report(classroom), path), lambda _: services.news.emit(saved)
            )
