"""Asking for a learner's PIN, and setting one."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.gui.context import Context
from tutor.gui.controls import column, field, label, shortened
from tutor.gui.lab.dialogs import FormDialog
from tutor.gui.worker import LatestJob
from tutor.progress.records import Profile


def _pin_box() -> QLineEdit:
    return QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=32)


class PinDialog(FormDialog):
    """Makes `profile` the current learner once their PIN has been typed."""

    def __init__(self, context: Context, profile: Profile, parent: QWidget) -> None:
        super().__init__(parent)
        self._study, self._profile = context.study, profile
        self._checking = LatestJob(context.services.worker, self)
        self.pin = _pin_box()
        way_out = label(self.tr("Forgotten it? Your teacher can remove it."), "small")
        body = column(field(self.tr("PIN"), self.pin), way_out)
        self.lay_out(shortened(profile.name, 40), body, self.tr("Continue"), self._check)
        self.pin.setFocus()

    def _check(self) -> None:
        store, profile_id, pin = self._study.store, self._profile.id, self.pin.text()
        assert store is not None
        self._checking.run(lambda: store.profiles.pin_matches(profile_id, pin), self._checked, self.refuse)

    def _checked(self, matches: bool) -> None:
        if matches:
            self._study.switch_to(self._profile)
            self.accept()
        else:
            self.pin.clear()
            self.refuse(self.tr("That is not this learner's PIN."))


class NewPinDialog(FormDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._study = context.study
        self.pin, self.again = _pin_box(), _pin_box()
        about = self.tr("A PIN stops classmates from using your name by mistake. Leave it empty for none.")
        body = column(
            label(about, "muted", wrap=True),
            field(self.tr("New PIN"), self.pin),
            field(self.tr("The same again"), self.again),
        )
        self.lay_out(self.tr("Your PIN"), body, self.tr("Save"), self._save)
        self.pin.setFocus()

    def _save(self) -> None:
        if self.pin.text() != self.again.text():
            self.refuse(self.tr("The two are not the same."))
        else:
            self._study.set_pin(self._study.learner, self.pin.text())
            self.accept()
