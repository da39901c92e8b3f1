"""The card under the prompt: an invitation, then the live waveform, then the timeline."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QWidget

from tutor.audio import Samples
from tutor.comparison.pitch import PitchOverlay
from tutor.comparison.spectrogram import spectrogram
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, Holder, button, column, icon_button, label, panel, row, shortcut
from tutor.gui.live_wave import LiveWave
from tutor.gui.theme import theme
from tutor.gui.worker import LatestJob

if TYPE_CHECKING:
    from tutor.gui.result.timeline import Timeline

_ZOOM_STEP = 1.6
_TIMELINE_HEIGHT = 212
_BARE_HEIGHT = 140  # the least without a timeline, which leaves a passage more room while it is read


class Stage(QFrame):
    segment_clicked = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._trainer, self._services = context.trainer, context.services
        self._analysing = LatestJob(context.services.worker, self)
        self._word: int | None = None
        self.setProperty("kind", "card")
        self.example = button(self.tr("Try an example"), self._trainer.start_example, "soft", "sparkle")
        invitation = column(
            STRETCH,
            label(self.tr("Press Space and read the text aloud"), "heading", centred=True),
            label(self.tr("No microphone? Start with a ready-made recording."), "muted", centred=True),
            row(STRETCH, self.example, STRETCH),
            STRETCH,
            spacing=10,
            margin=12,
        )
        self.wave = LiveWave()
        self._listening = label(kind="heading", centred=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedWidth(220)
        self._progress.setAccessibleName(self.tr("Checking your speech…"))
        waiting = column(
            STRETCH,
            label(self._progress.accessibleName(), "heading", centred=True),
            row(STRETCH, self._progress, STRETCH),
            STRETCH,
            spacing=14,
        )
        self._inviting, self._waiting = panel(invitation), panel(waiting)
        self._recording, self._showing = (
            panel(column(self._listening, self.wave, margin=16)),
            self._timeline_face(),
        )
        self._faces = (self._inviting, self._recording, self._waiting, self._showing)
        self.setLayout(column(*self._faces))
        self._turn_to(self._inviting)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._services.recorder.heard.connect(self._heard)

    @cached_property
    def timeline(self) -> "Timeline":
        """Made on first use: pyqtgraph would delay the window's start by a quarter."""
        from tutor.gui.result.timeline import Timeline

        timeline = Timeline()
        timeline.segment_clicked.connect(self.segment_clicked)
        self._plots.hold(timeline)
        return timeline

    @property
    def waiting(self) -> bool:
        return not self._waiting.isHidden()

    def sizeHint(self) -> QSize:
        return QSize(300, self.minimumHeight())

    def make_room(self) -> None:
        self.setMinimumHeight(_TIMELINE_HEIGHT if self._trainer.take else _BARE_HEIGHT)

    def show_take(self) -> None:
        take = self._trainer.take
        self._analysing.cancel()
        self._progress.setMaximum(0 if self._trainer.assessing else 1)  # at 0 it moves, and so uses the CPU
        self._key.hide()
        if self._services.recorder.recording:
            if self._recording.isHidden():
                self.wave.clear()
                self._listening.setText(self.tr("Starting the microphone…"))
            self._turn_to(self._recording)
        elif take:
            self.timeline.show_take(take)
            self._show_sound()
            self._turn_to(self._showing)
        else:
            self._turn_to(self._waiting if self._trainer.assessing else self._inviting)

    def show_melody(self, melody: PitchOverlay) -> None:
        self.timeline.show_model_pitch(melody.model)
        self._key.show()

    def select(self, word: int | None) -> None:
        self._word = word
        if not self._showing.isHidden():
            self.timeline.select(word)

    def show_cursor(self, seconds: float | None) -> None:
        if self._trainer.take:
            self.timeline.show_cursor(seconds)

    def _turn_to(self, face: QWidget) -> None:
        # Not a stack, whose least height would be that of its tallest face.
        for each in sorted(self._faces, key=lambda each: each is face):
            each.setVisible(each is face)

    def _timeline_face(self) -> QFrame:
        self._plots = Holder()
        self.spectrogram = button(self.tr("Spectrogram"), self._show_sound, "tab")
        self.spectrogram.setCheckable(True)
        mine, model = (
            label("━ " + self.tr("Your pitch"), "small"),
            label("╍ " + self.tr("Model's pitch"), "small"),
        )
        mine.setStyleSheet(f"color: {theme().accent_text}")
        model.setStyleSheet(f"color: {theme().model}")
        self._key = panel(row(mine, model, spacing=12))
        zoom_in = icon_button(
            "plus", self.tr("Zoom in"), lambda: self.timeline.zoom(1 / _ZOOM_STEP, self._word)
        )
        zoom_out = icon_button("minus", self.tr("Zoom out"), lambda: self.timeline.zoom(_ZOOM_STEP))
        fit = icon_button("fit", self.tr("Show the whole take"), lambda: self.timeline.show_all())
        for key, each in (
            ("+", zoom_in),
            ("=", zoom_in),
            ("-", zoom_out),
            ("0", fit),
            ("5", self.spectrogram),
        ):
            shortcut(self._plots, key, each.click)
        tools = row(self.spectrogram, self._key, STRETCH, zoom_out, zoom_in, fit, spacing=4)
        return panel(column(tools, self._plots, spacing=0, margin=8))

    def _heard(self, block: Samples) -> None:
        if self.isVisible():
            self._listening.setText(self.tr("Listening… read now"))
            self.wave.add(block)

    def _show_sound(self) -> None:
        take = self._trainer.take
        if take and self.spectrogram.isChecked():
            self._analysing.run(lambda: spectrogram(take.samples), self.timeline.show_spectrogram)
        else:
            self._analysing.cancel()
            self.timeline.show_spectrogram(None)
