"""A learner's name, first language and the language that they are learning."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from tutor.gui.controls import STRETCH, button, choice, column, field, label, row
from tutor.gui.study import Study
from tutor.gui.wording import interface_language, language_text
from tutor.progress.records import MAX_NAME_CHARACTERS, Profile, new_id


class LearnerForm(QWidget):
    edited = Signal()

    def __init__(self, study: Study, profile: Profile | None = None) -> None:
        super().__init__()
        self._profile = profile or Profile(
            new_id(), "", None if interface_language() == "en" else interface_language()
        )
        self.name = QLineEdit(self._profile.name, maxLength=MAX_NAME_CHARACTERS)
        self.name.editingFinished.connect(self.edited)
        firsts = {
            code: language_text(code, name)
            for pack in study.packs.values()
            for code, name in pack.first_languages.items()
        }
        options = [(None, self.tr("Another language")), *sorted(firsts.items(), key=lambda option: option[1])]
        self.first_language = choice(options, self._profile.first_language, lambda _: self.edited.emit())
        self.language = choice(study.language_options(), self._profile.language, lambda _: self.edited.emit())
        languages = row(
            field(self.tr("My first language"), self.first_language),
            field(self.tr("I am learning"), self.language),
            spacing=12,
        )
        self.setLayout(column(field(self.tr("Name"), self.name), languages, spacing=10))

    def profile(self) -> Profile:
        return replace(
            self._profile,
            name=" ".join(self.name.text().split()) or self._profile.name or self.tr("Learner"),
            first_language=self.first_language.currentData(),
            language=self.language.currentData() or self._profile.language,
        )


class NewLearnerDialog(QDialog):
    def __init__(self, study: Study, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New learner"))
        self.setMinimumWidth(460)
        self.form = LearnerForm(study)
        add = button(self.tr("Add"), self.accept, "primary")
        add.setDefault(True)
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), add)
        self.setLayout(column(label(self.windowTitle(), "title"), self.form, buttons, spacing=16, margin=20))
        self.accepted.connect(lambda: study.save_learner(self.form.profile()))
        self.finished.connect(self.deleteLater)
