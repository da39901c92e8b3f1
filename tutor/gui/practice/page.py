"""The practice screen: lessons, then the prompt over its timeline, then coaching."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QSizePolicy, QStackedWidget, QWidget

from tutor.audio.files import AUDIO_SUFFIXES
from tutor.comparison.pitch import PitchOverlay, overlay_pitch
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    column,
    icon_button,
    label,
    panel,
    restyle,
    row,
    settle_layouts,
    shortcut,
)
from tutor.gui.icons import icon
from tutor.gui.practice.lesson_list import LessonList
from tutor.gui.practice.listening import Listening
from tutor.gui.practice.own_text import OwnTextDialog
from tutor.gui.practice.prompt_card import PromptCard
from tutor.gui.practice.side_panel import SidePanel
from tutor.gui.practice.stage import Stage
from tutor.gui.practice.summary import Summary
from tutor.gui.result.segments import Segment
from tutor.gui.wording import level_text
from tutor.gui.worker import LatestJob


class PracticePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._trainer = context, context.trainer
        self._comparing = LatestJob(context.services.worker, self)
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._show_stage)
        self.listening = Listening(context.services, context.trainer, context.voice, self)
        self.lessons = LessonList(context)
        self.prompt = PromptCard(context, self.listening)
        self.stage = Stage(context)
        self.side = SidePanel(context, self.listening)
        self.summary = Holder()
        middle = column(self._header(), self.prompt, self.stage, self._record_bar(), spacing=10)
        work = panel(row(middle, self.side, spacing=12))
        self._faces = QStackedWidget()
        self._faces.addWidget(work)
        self._faces.addWidget(self.summary)
        self.setLayout(row(self.lessons, self._faces, spacing=12, margin=12))

        self.setFocusProxy(self.record)
        shortcut(work, "Space", self._trainer.toggle_recording)
        shortcut(work, "Esc", self._escape)
        shortcut(work, "PgDown", lambda: self._page_key(1))
        shortcut(work, "PgUp", lambda: self._page_key(-1))
        shortcut(work, "Backspace", self._trainer.go_back)
        shortcut(work, "Ctrl+O", self._choose_file)
        shortcut(self, "Ctrl+T", self._ask_for_text)
        self.lessons.own_text_wanted.connect(self._ask_for_text)
        self.prompt.word_selected.connect(self.stage.select)
        self.prompt.word_selected.connect(self.side.select)
        self.stage.segment_clicked.connect(self._segment_clicked)
        self.listening.cursor_moved.connect(self.stage.show_cursor)
        self.listening.model_aligned.connect(self._compare)
        self._trainer.prompt_changed.connect(self._show_prompt)
        self._trainer.take_changed.connect(self._show_take)
        self._trainer.plan_finished.connect(self._show_summary)
        self._trainer.attempts_counted.connect(self._show_attempts_left)
        self._show_prompt()
        self._show_take()
        self._show_attempts_left()

    def _header(self) -> QWidget:
        self.back = button(self.tr("Back"), self._trainer.go_back, "", "previous")
        self.title, self._level, self._place = label(kind="title"), label(kind="badge"), label(kind="muted")
        self.title.setMinimumWidth(60)  # a long title is cut short rather than widen the window
        self.attempts = label(kind="badge")
        for badge in (self._level, self.attempts):
            badge.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        header = panel(
            row(self.back, self.title, self._level, STRETCH, self.attempts, self._place, spacing=10)
        )
        header.setFixedHeight(38)
        return header

    def _record_bar(self) -> QWidget:
        self.record = button("", self._trainer.toggle_recording, "record")
        self.open_file = button(self.tr("Open a recording"), self._choose_file, "quiet", "folder")
        self.previous = icon_button("previous", self.tr("Previous"), lambda: self._trainer.step(-1), "")
        self.next = button(self.tr("Next"), lambda: self._trainer.step(1), "", "next")
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # puts the arrow after the word
        bar = row(
            panel(row(self.open_file, STRETCH)), self.record, panel(row(STRETCH, self.previous, self.next))
        )
        bar.setStretch(0, 1)
        bar.setStretch(2, 1)
        record_bar = panel(bar)
        record_bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        return record_bar

    def _show_prompt(self) -> None:
        plan = self._trainer.plan
        self._faces.setCurrentIndex(0)
        self.listening.load()
        level = plan.lesson.lesson.level if plan and plan.lesson else None
        self._level.setText(level_text(level) if level else "")
        self._level.setVisible(level is not None)
        self.back.setVisible(plan is not None and plan.came_from is not None)
        self.previous.setEnabled(plan is not None and plan.index > 0)
        for each in (self.record, self.open_file, self.next):
            each.setEnabled(plan is not None)
        self.title.setText(plan.heading if plan else "")
        self._place.clear()
        self._place.setVisible(plan is not None and len(plan.items) > 1)
        if plan:
            self._place.setText(
                self.tr("{number} of {total}").format(number=plan.index + 1, total=len(plan.items))
            )
            self.next.setText(self.tr("Next") if plan.index + 1 < len(plan.items) else self.tr("Finish"))
            self.next.setAccessibleName(self.next.text())
            self.prompt.show_prompt(plan.item)
            self.side.show_prompt(plan)

    def _show_attempts_left(self) -> None:
        left = self._trainer.attempts_left
        self.attempts.setText(self.tr("Attempts left: {count}").format(count=left))
        self.attempts.setVisible(left is not None)

    def _show_take(self) -> None:
        recording = self._context.services.recorder.recording
        name = self.tr("Stop recording") if recording else self.tr("Record")
        self.record.setAccessibleName(name)
        self.record.setToolTip(self.tr("{action} (Space)").format(action=name))
        self.record.setIcon(icon("stop" if recording else "microphone", "white"))
        restyle(self.record, "recording", recording)
        self._comparing.cancel()
        self.side.show_take()
        self.prompt.show_take()
        self.stage.make_room()
        if self._trainer.take and self.stage.waiting:
            self._next_turn.start()  # the words come first: with the timeline they would stall the window
            settle_layouts()
        else:
            self._show_stage()

    def _show_stage(self) -> None:
        self._next_turn.stop()
        self.stage.show_take()
        settle_layouts()
        self._compare()

    def _compare(self) -> None:
        take, model = self._trainer.take, self.listening.model
        if take is None or not take.scored or self._next_turn.isActive():
            return
        if model and model.scored:
            self._comparing.run(lambda: overlay_pitch(take.assessment, model.assessment), self._compared)
        else:
            self.side.coach(None)
            self.listening.align_model()

    def _compared(self, melody: PitchOverlay) -> None:
        self.stage.show_melody(melody)
        self.side.coach(melody)

    def _show_summary(self) -> None:
        assert self._trainer.plan is not None
        self.summary.hold(Summary(self._context, self._trainer.plan))
        self._faces.setCurrentIndex(1)

    def _segment_clicked(self, segment: Segment) -> None:
        self.prompt.select(segment.word)
        self.side.select(segment.word, segment.phone)
        self.listening.play_span((segment.start, segment.end))

    def _page_key(self, by: int) -> None:
        if self._context.services.recorder.recording:
            self.prompt.turn_page(by)
        else:
            self._trainer.step(by)

    def _escape(self) -> None:
        self._context.services.hush()
        self.prompt.select(None)

    def _ask_for_text(self) -> None:
        self._context.services.hush()
        OwnTextDialog(self._context, self).open()

    def _choose_file(self) -> None:
        kinds = self.tr("Recordings") + f" ({' '.join('*' + suffix for suffix in AUDIO_SUFFIXES)})"
        path, _ = QFileDialog.getOpenFileName(self, self.tr("Open a recording of this text"), "", kinds)
        if path:
            self._trainer.assess_file(Path(path))
