"""One prompt in the lesson editor: its text, readings, tip, translation and model recording."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QPlainTextEdit

from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.devices import DeviceError
from tutor.audio.files import AUDIO_SUFFIXES, read_audio
from tutor.course.lesson import MAX_TEXT_CHARACTERS, LessonFile, LessonPrompt
from tutor.gui.context import Context
from tutor.gui.controls import STRETCH, button, column, field, icon_button, label, row
from tutor.gui.lab.dialogs import file_to_open
from tutor.gui.lab.draft import Entry
from tutor.gui.lab.readings import Readings
from tutor.gui.live_wave import LiveWave
from tutor.gui.recorder import Recorder
from tutor.gui.wording import device_problem_text, seconds_text
from tutor.gui.worker import LatestJob


class PromptForm(QFrame):
    edited = Signal(object)  # the entry as it is now
    failed = Signal(str)

    def __init__(self, context: Context, file: LessonFile | None) -> None:
        super().__init__()
        self._context, self._file = context, file
        self._entry, self._language = Entry(LessonPrompt.model_construct(text="")), ""
        self._loading = LatestJob(context.services.worker, self)
        # Its own, since whatever the window's recorder hears is assessed as the learner's attempt.
        self.recorder = Recorder(context.services.microphone, self)
        self.setProperty("kind", "card")
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setFixedHeight(58)
        self.tip = QLineEdit(maxLength=MAX_TEXT_CHARACTERS)
        self.translation = QLineEdit(maxLength=MAX_TEXT_CHARACTERS)
        self.readings = Readings(context)
        notes = row(field(self.tr("Tip"), self.tip), field(self.tr("Translation"), self.translation))
        layout = column(field(self.tr("Text"), self.text), self.readings, notes, self._model_row(), margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.text.textChanged.connect(self._text_typed)
        self.tip.textEdited.connect(lambda tip: self._change(self._entry.edited(tip=tip.strip() or None)))
        self.translation.textEdited.connect(
            lambda meaning: self._change(self._entry.edited(translation=meaning.strip() or None))
        )
        self.readings.pinned.connect(self._pinned)
        self.recorder.heard.connect(self._wave.add)
        self.recorder.ended.connect(self._show_model)
        self.recorder.finished.connect(self._set_model)
        for device in (self.recorder, context.services.player):
            device.failed.connect(self._device_failed)

    def show_entry(self, entry: Entry, language: str) -> None:
        self._loading.cancel()
        self._entry, self._language = entry, language
        self.text.blockSignals(True)
        self.text.setPlainText(entry.prompt.text)
        self.text.blockSignals(False)
        self.tip.setText(entry.prompt.tip or "")
        self.translation.setText(entry.prompt.translation or "")
        self.readings.show_entry(entry, language)
        self._show_model()

    def hideEvent(self, event: QHideEvent) -> None:
        self.recorder.stop()
        self._context.services.player.stop()

    def _model_row(self) -> QLayout:
        self.model_state, self._wave = label(kind="muted"), LiveWave()
        self._wave.setFixedSize(240, 38)
        self.play = button(self.tr("Play"), self._play, "soft", "play")
        self.record = button(self.tr("Record"), self._toggle_recording, "", "microphone")
        self.load = button(self.tr("Import audio…"), self._import, "", "folder")
        self.remove = icon_button("bin", self.tr("Remove the recording"), lambda: self._set_model(None))
        return row(self.model_state, self._wave, STRETCH, self.play, self.record, self.load, self.remove)

    def _change(self, entry: Entry) -> None:
        self._entry = entry
        self.edited.emit(entry)

    def _text_typed(self) -> None:
        self._change(self._entry.edited(text=self.text.toPlainText().strip()))
        self.readings.show_entry(self._entry, self._language)

    def _pinned(self, pinned: Entry) -> None:
        self._change(self._entry.edited(say=pinned.prompt.say, say_in=pinned.prompt.say_in))

    def _show_model(self) -> None:
        recording, entry = self.recorder.recording, self._entry
        state = self.tr("Model: your recording") if entry.has_model else self.tr("Model: a synthetic voice")
        if entry.recording is not None:
            state += f", {seconds_text(len(entry.recording) / SAMPLE_RATE)}"
        self.model_state.setText(state)
        self.model_state.setVisible(not recording)
        self._wave.setVisible(recording)
        self.record.setText(" " + (self.tr("Stop") if recording else self.tr("Record")))
        self.record.setAccessibleName(self.record.text().strip())
        self.play.setEnabled(not recording)
        self.load.setEnabled(not recording)
        self.remove.setVisible(entry.has_model and not recording)

    def _set_model(self, samples: Samples | None) -> None:
        self._change(Entry(self._entry.edited(audio=None).prompt, samples))
        self._show_model()

    def _toggle_recording(self) -> None:
        if self.recorder.recording:
            self.recorder.stop()
            return
        self._loading.cancel()
        self._context.services.hush()
        self._wave.clear()
        self.recorder.start(self._context.services.preferences.microphone)
        self._show_model()

    def _import(self) -> None:
        if path := file_to_open(self, self.tr("Import audio…"), AUDIO_SUFFIXES):
            self._loading.run(lambda: read_audio(path), self._set_model, self.failed.emit)

    def _play(self) -> None:
        entry, language, play = self._entry, self._language, self._context.services.player.play
        if entry.recording is not None:
            play(entry.recording)
        else:
            self._loading.run(
                lambda: self._context.voice.speech(entry.without_stale_pins(), language, self._file).samples,
                play,
                self.failed.emit,
            )

    def _device_failed(self, error: DeviceError) -> None:
        self.failed.emit(device_problem_text(error))
