"""The first-run guide: who you are, a microphone check, and how to read the marks."""

from PySide6.QtWidgets import QProgressBar, QWidget

from tutor.course.placement import placement_lesson
from tutor.gui.context import Context
from tutor.gui.controls import (
    STRETCH,
    Part,
    button,
    card,
    centred_page,
    column,
    field,
    label,
    panel,
    picture,
    row,
)
from tutor.gui.icons import icon, verdict_icon
from tutor.gui.learner_form import LearnerForm
from tutor.gui.pages.settings import interface_language_choice
from tutor.gui.pages.sound_check import SoundCheck
from tutor.gui.wording import verdict_text


class WelcomePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.form = LearnerForm(context.study)
        self.sound_check = SoundCheck(context.services)
        self._steps = (self._who(), self._microphone(), self._marks())
        self._step = 0
        self._progress = QProgressBar(textVisible=False, maximum=len(self._steps))
        self._progress.setAccessibleName(self.tr("Steps of the guide"))
        self.back = button(self.tr("Back"), lambda: self._go(self._step - 1), "quiet")
        self.skip = button(self.tr("Go to the lessons"), lambda: self._finish(placement=False))
        self.next = button(self.tr("Next"), self._advance, "primary")
        self.form.name.returnPressed.connect(self._advance)
        sheet = card(
            self._progress, *self._steps, row(self.back, STRETCH, self.skip, self.next), spacing=20, margin=32
        )
        self.setLayout(column(centred_page(column(sheet), 600)))
        self.setFocusProxy(self.form.name)
        self._go(0)

    def _who(self) -> QWidget:
        return _step(
            row(picture(icon("app", ""), 56), label(self.tr("Welcome!"), "hero"), STRETCH, spacing=16),
            label(
                self.tr("Read aloud and see which sounds to work on. No internet is needed."),
                "muted",
                wrap=True,
            ),
            field("Language · 语言 · Язык", interface_language_choice(self._context.services)),
            self.form,
            label(
                self.tr("Worked on another computer? Drop your hand-in file on this window."),
                "small",
                wrap=True,
            ),
        )

    def _microphone(self) -> QWidget:
        return _step(
            label(self.tr("Check your microphone"), "title"),
            label(self.tr("A quiet room and a headset give the fairest scores."), "muted", wrap=True),
            self.sound_check,
        )

    def _marks(self) -> QWidget:
        meanings = {
            "good": self.tr("A listener would have no trouble."),
            "accented": self.tr("Understandable, with an accent."),
            "wrong": self.tr("Could be taken for another word."),
            "skipped": self.tr("The word was not heard."),
        }
        marks = (
            row(
                picture(verdict_icon(verdict), 24),
                label(verdict_text(verdict), "strong"),
                label(meaning, "muted"),
                STRETCH,
                spacing=12,
            )
            for verdict, meaning in meanings.items()
        )
        return _step(
            label(self.tr("Press Space, and read"), "title"),
            label(
                self.tr(
                    "Each word then gets a colour and a mark. Click a word to hear it and see how to fix it."
                ),
                "muted",
                wrap=True,
            ),
            *marks,
        )

    def _go(self, step: int) -> None:
        self._context.services.hush()
        self._step = step
        for number, each in enumerate(self._steps):
            each.setVisible(number == step)
        last = step == len(self._steps) - 1
        offers_check = last and self._placement_id() is not None
        self._progress.setValue(step + 1)
        self.back.setVisible(step > 0)
        self.skip.setVisible(offers_check)
        onward = self.tr("Start") if last else self.tr("Next")
        self.next.setText(self.tr("Find my level") if offers_check else onward)
        self.next.setAccessibleName(self.next.text())
        (self.next if step else self.form.name).setFocus()

    def _advance(self) -> None:
        if self._step + 1 < len(self._steps):
            self._go(self._step + 1)
        else:
            self._finish(placement=True)

    def _placement_id(self) -> str | None:
        check = placement_lesson(self._context.study.catalogue.lessons, self.form.profile().language)
        return check.id if check else None

    def _finish(self, *, placement: bool) -> None:
        profile = self.form.profile()
        lessons = self._context.study.catalogue.for_language(profile.language)
        ordinary = next((file.id for file in lessons if file.lesson.kind != "placement"), "")
        self._context.services.prefer(lesson=(placement and self._placement_id()) or ordinary)
        self._context.study.save_learner(profile)


def _step(*parts: Part) -> QWidget:
    step = panel(column(*parts, STRETCH, spacing=14))
    step.setMinimumHeight(320)
    return step
