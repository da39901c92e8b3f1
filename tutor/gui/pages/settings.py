"""The learner's profile and this computer's choices."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QGridLayout, QWidget

from tutor.course.model_speech import HUB_VOICES
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Holder,
    button,
    card,
    choice,
    column,
    confirmed,
    field,
    label,
    panel,
    row,
    scrolling,
    set_options,
)
from tutor.gui.learner_form import LearnerForm
from tutor.gui.pages.page import Page
from tutor.gui.pages.sound_check import SoundCheck
from tutor.gui.services import Services
from tutor.gui.translation import INTERFACE_LANGUAGES
from tutor.gui.wording import interface_language
from tutor.gui.worker import LatestJob

_FROM_FOLDER = None


def interface_language_choice(services: Services) -> QComboBox:
    current = next(code for code in INTERFACE_LANGUAGES if code.startswith(interface_language()))
    return choice(INTERFACE_LANGUAGES.items(), current, lambda code: services.prefer(interface_language=code))


class SettingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._services = context.services
        self._fetching = LatestJob(context.services.download_worker, self)
        self.form: LearnerForm | None = None
        self._learner = Holder()
        self.sound_check = SoundCheck(context.services)
        self.delete = button(self.tr("Delete this learner"), self._delete_learner, "quiet", "bin")
        learner = card(row(label(self.tr("Learner"), "heading"), STRETCH, self.delete), self._learner)
        sound = card(label(self.tr("Sound"), "heading"), self.sound_check, self._voice_choice())
        left = column(learner, self._feedback(), self._appearance(), STRETCH, spacing=12)
        columns = row(panel(left), panel(column(sound, self._keys(), STRETCH, spacing=12)), spacing=12)
        columns.setStretch(0, 1)
        columns.setStretch(1, 1)
        self.lay_out(self.tr("Settings"), self.tr("Changes are saved at once."), scrolling(panel(columns)))

    def refresh(self) -> None:
        if self.form is None or self.form.profile() != self.study.learner:
            self.form = LearnerForm(self.study, self.study.learner)
            self.form.edited.connect(self._save_learner)
            self._learner.hold(self.form)
        self.delete.setEnabled(self.study.learner_store is not None)
        self._list_voices()

    def _save_learner(self) -> None:
        assert self.form is not None
        edited = self.form.profile()
        if edited != self.study.learner and edited.id == self.study.learner.id:
            self.study.save_learner(edited)

    def _delete_learner(self) -> None:
        question = self.tr("Delete {name} with every attempt and recording? This cannot be undone.")
        if confirmed(self, question.format(name=self.study.learner.name), self.tr("Delete")):
            self.study.delete_learner()

    def _feedback(self) -> QWidget:
        preferences, prefer = self._services.preferences, self._services.prefer
        levels = (
            ("gentle", self.tr("Gentle: mark only clear mistakes")),
            ("normal", self.tr("Normal")),
            ("strict", self.tr("Strict: mark a slight accent too")),
        )
        self.strictness = choice(levels, self.study.strictness, lambda level: prefer(strictness=level))
        self.strictness.setEnabled(self.study.lab.strictness is None)
        fixed = (
            [label(self.tr("Your lab has set the strictness."), "small")] if self.study.lab.strictness else []
        )
        self.auto_stop = QCheckBox(self.tr("Stop recording when I finish the text"))
        self.auto_stop.setChecked(preferences.auto_stop)
        self.auto_stop.setAccessibleName(self.auto_stop.text())
        self.auto_stop.toggled.connect(lambda on: prefer(auto_stop=on))
        return card(
            label(self.tr("Feedback"), "heading"),
            field(self.tr("Strictness (changes the marks, not the scores)"), self.strictness),
            *fixed,
            self.auto_stop,
        )

    def _appearance(self) -> QWidget:
        themes = (
            ("system", self.tr("Like the system")),
            ("light", self.tr("Light")),
            ("dark", self.tr("Dark")),
        )
        self.theme = choice(
            themes, self._services.preferences.theme, lambda name: self._services.prefer(theme=name)
        )
        self.language = interface_language_choice(self._services)
        return card(
            label(self.tr("Appearance"), "heading"),
            row(
                field(self.tr("Theme"), self.theme),
                field(self.tr("Language of the app"), self.language),
                spacing=12,
            ),
            label(self.tr("The Chinese and Russian texts are model-translated."), "small", wrap=True),
        )

    def _voice_choice(self) -> QWidget:
        self.voice = choice((), "", self._choose_voice)
        self._voice_state = label(kind="small", wrap=True)
        self._voice_state.hide()
        return panel(column(field(self.tr("Voice for your own texts"), self.voice), self._voice_state))

    def _list_voices(self) -> None:
        chosen = self._services.preferences.voice
        options: dict[str | None, str] = {"": self.tr("Built in (espeak-ng, robotic)")}
        for name in HUB_VOICES.get(self.study.learner.language, ()):
            options[name] = (
                name if name == chosen else self.tr("Download {voice} from the internet").format(voice=name)
            )
        options.setdefault(chosen, Path(chosen).name)
        options[_FROM_FOLDER] = self.tr("A Piper voice from a folder…")
        set_options(self.voice, options.items(), chosen)

    def _choose_voice(self, chosen: str | None) -> None:
        self._fetching.cancel()
        if chosen == "":
            self._use_voice("")
        elif voice := chosen or QFileDialog.getExistingDirectory(
            self, self.tr("A Piper voice from a folder…")
        ):
            self._tell_of_voice(self.tr("Getting the voice…"))
            self._fetching.run(
                lambda: self.context.voice.load(voice), lambda _: self._use_voice(voice), self._voice_failed
            )
        else:
            self._list_voices()

    def _use_voice(self, voice: str) -> None:
        self._services.prefer(voice=voice)
        self._tell_of_voice("")
        self._list_voices()

    def _voice_failed(self, problem: str) -> None:
        self._tell_of_voice(problem)
        self._list_voices()

    def _tell_of_voice(self, state: str) -> None:
        self._voice_state.setText(state)
        self._voice_state.setVisible(bool(state))

    def _keys(self) -> QWidget:
        keys = (
            (self.tr("Space"), self.tr("Record or stop")),
            ("1  2  3", self.tr("Model, me, both")),
            ("4", self.tr("Play slowly")),
            ("←  →", self.tr("Choose a word")),
            ("D", self.tr("Drill the first tip")),
            ("PgUp  PgDn", self.tr("Previous or next")),
            ("Backspace", self.tr("Back from a drill")),
            ("Esc", self.tr("Cancel")),
        )
        grid = QGridLayout()
        for place, (key, meaning) in enumerate(keys):
            line, side = divmod(place, 2)
            grid.addWidget(label(key, "badge", centred=True), line, 2 * side)
            grid.addWidget(label(meaning, "muted"), line, 2 * side + 1)
            grid.setColumnStretch(2 * side + 1, 1)
        return card(label(self.tr("Keyboard"), "heading"), grid)
