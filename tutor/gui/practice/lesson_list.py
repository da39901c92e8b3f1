"""The lessons on the left, by kind, under a choice of language and a search box."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QLineEdit, QTreeWidgetItem

from tutor.course.lesson import LessonFile
from tutor.gui.context import Context
from tutor.gui.controls import button, choice, column, flat_tree, plain_tip, set_options
from tutor.gui.theme import font, theme
from tutor.gui.wording import interface_language, kind_text
from tutor.gui.worker import LatestJob
from tutor.lab.lessons import SHARED_PREFIX
from tutor.progress.trends import best_scores

_LESSON_ID = Qt.ItemDataRole.UserRole


class LessonList(QFrame):
    own_text_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._study, self._trainer = context.study, context.trainer
        self._counting = LatestJob(context.services.worker, self)
        self._rows: dict[str, tuple[LessonFile, QTreeWidgetItem]] = {}
        self.setProperty("kind", "card")
        self.setFixedWidth(244)
        self.language = choice((), None, self._change_language)
        self.language.setAccessibleName(self.tr("Language to learn"))
        self.search = QLineEdit(placeholderText=self.tr("Find a lesson"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.search.textChanged.connect(self._filter)
        self.tree = flat_tree(self.tr("Lessons"), ["", ""], 0)
        self.tree.setHeaderHidden(True)
        self.tree.setColumnWidth(1, 0)
        self.tree.itemClicked.connect(self._clicked)
        self.tree.currentItemChanged.connect(self._open)
        own_text = button(self.tr("Your own text"), self.own_text_wanted.emit, "soft", "pencil")
        self.setLayout(column(self.language, self.search, self.tree, own_text, margin=10))
        self._study.learner_changed.connect(self._fill)
        self._trainer.prompt_changed.connect(self._follow_plan)
        self._trainer.attempt_kept.connect(self._count_done)
        self._fill()

    def _change_language(self, language: str) -> None:
        self._study.save_learner(replace(self._study.learner, language=language))

    def _fill(self) -> None:
        set_options(self.language, self._study.language_options(), self._study.learner.language)
        self.tree.blockSignals(True)
        self.tree.clear()
        self.tree.blockSignals(False)
        self._rows = {}
        for heading, files in self._groups():
            if not files:
                continue
            group = QTreeWidgetItem(self.tree, [heading.upper()])
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            group.setFirstColumnSpanned(True)
            group.setFont(0, font(11, bold=True))
            group.setForeground(0, QColor(theme().muted))
            for file in files:
                title = file.lesson.heading(interface_language()).title
                line = QTreeWidgetItem(group, [title])
                line.setData(0, _LESSON_ID, file.id)
                line.setToolTip(0, plain_tip(title))
                self._rows[file.id] = (file, line)
        self.tree.expandAll()
        self._filter()
        self._follow_plan()
        self._count_done()

    def _groups(self) -> Iterator[tuple[str, list[LessonFile]]]:
        """What the teacher has set comes before the course."""
        lessons = self._study.lessons
        packs = [(pack.title, self._study.lessons_of(pack)) for pack in self._study.lesson_packs]
        shared = [file for file in lessons if file.id.startswith(SHARED_PREFIX)]
        set_by_teacher = [*packs, (self.tr("From your teacher"), shared)]
        listed = {file.id for _, files in set_by_teacher for file in files}
        yield from set_by_teacher
        others = (file for file in lessons if file.id not in listed)
        for kind, files in groupby(others, lambda file: file.lesson.kind):
            yield kind_text(kind), list(files)

    def _filter(self) -> None:
        wanted = self.search.text().strip().casefold()
        for _, line in self._rows.values():
            if group := line.parent():
                group.setHidden(True)
        for file, line in self._rows.values():
            haystack = " ".join((line.text(0), file.lesson.title, *file.lesson.focus)).casefold()
            line.setHidden(wanted not in haystack)
            if wanted in haystack and (group := line.parent()):
                group.setHidden(False)

    def _open(self, line: QTreeWidgetItem | None) -> None:
        if line is not None and (found := self._rows.get(line.data(0, _LESSON_ID))):
            plan = self._trainer.plan
            if plan is None or plan.lesson is not found[0]:
                self._trainer.start_lesson(found[0])

    def _clicked(self, line: QTreeWidgetItem) -> None:
        self._open(line)
        if line.data(0, _LESSON_ID) and (plan := self._trainer.plan):
            self._trainer.go_to(plan.index)  # also from the lesson's summary

    def _follow_plan(self) -> None:
        plan = self._trainer.plan
        found = self._rows.get(plan.lesson.id) if plan and plan.lesson else None
        self.tree.blockSignals(True)
        if found:
            self.tree.setCurrentItem(found[1])
        else:
            self.tree.clearSelection()
        self.tree.blockSignals(False)

    def _count_done(self) -> None:
        store, learner = self._study.learner_store, self._study.learner
        if store:
            self._counting.run(
                lambda: Counter(lesson for lesson, _ in best_scores(store, learner.id)), self._show_done
            )

    def _show_done(self, done: Counter[str | None]) -> None:
        self.tree.setColumnWidth(1, 46 if done.keys() & self._rows.keys() else 0)
        for lesson_id, (file, line) in self._rows.items():
            total = len(file.lesson.prompts)
            line.setFirstColumnSpanned(not done[lesson_id])
            if done[lesson_id]:
                line.setText(1, f"{min(done[lesson_id], total)}/{total}")
                line.setFont(1, font(11))
                line.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                line.setForeground(1, QColor(theme().good if done[lesson_id] >= total else theme().muted))
