"""The practice loop without its widgets: where the learner is, and turning a recording into a kept take."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tutor.audio import Samples
from tutor.audio.files import AudioEncoder, read_audio
from tutor.course.files import load_lesson
from tutor.course.lesson import LessonFile, LessonPrompt
from tutor.errors import TutorError
from tutor.gui.practice.assessor import Assessor
from tutor.gui.practice.plan import Item, Plan, lesson_plan
from tutor.gui.practice.watcher import TakeWatcher
from tutor.gui.result.take import AssessedTake
from tutor.gui.services import Services
from tutor.gui.study import Study
from tutor.gui.worker import LatestJob
from tutor.lab.assignments import attempts_left, keep_attempt
from tutor.paths import RESOURCES

EXAMPLE_LESSON = RESOURCES / "example" / "example.yaml"
EXAMPLE_RECORDING = RESOURCES / "example" / "mistake.opus"


class Trainer(QObject):
    """It outlives the pages, which are rebuilt when the theme or the interface's language changes."""

    plan_chosen = Signal()  # by the learner, who now expects to see it
    prompt_changed = Signal()
    take_changed = Signal()  # also when recording or assessing starts or ends
    plan_finished = Signal()
    attempt_kept = Signal()
    attempts_counted = Signal()

    def __init__(self, services: Services, study: Study) -> None:
        super().__init__(services)
        self._services, self._study = services, study
        self.plan: Plan | None = None
        self._awaited: object | None = None  # stands for the take whose result the screen is waiting for
        self._learner = ("", "")
        self.attempts_left: int | None = None  # at this prompt; None outside an assignment
        self._counting = LatestJob(services.worker, self)
        self._watcher = TakeWatcher(services, self)
        self._watcher.reading_over.connect(self._reading_over)
        services.recorder.finished.connect(self._recorded)
        services.recorder.ended.connect(self.take_changed)
        study.learner_changed.connect(self._follow_learner)

    @property
    def assessing(self) -> bool:
        return self._awaited is not None

    @property
    def take(self) -> AssessedTake | None:
        """The one to show: none while the next is being recorded or assessed."""
        if self.plan is None or self.assessing or self._services.recorder.recording:
            return None
        return self.plan.takes.get(self.plan.index)

    def start(self, plan: Plan) -> None:
        self._set_plan(plan)
        self.plan_chosen.emit()

    def start_lesson(self, file: LessonFile) -> None:
        self.start(lesson_plan(file, self._study.learner.language))

    def start_aside(self, plan: Plan) -> None:
        """Begin something short, with a way back to where the learner is now."""
        plan.came_from = self.plan and (self.plan.came_from or self.plan)
        self.start(plan)

    def start_drill(self, prompts: list[LessonPrompt], sound: str | None) -> None:
        assert self.plan is not None
        language = self.plan.item.language
        self.start_aside(Plan(self.tr("Drill"), [Item(prompt, language, sound=sound) for prompt in prompts]))

    def start_example(self) -> None:
        self._services.worker.run(lambda: load_lesson(EXAMPLE_LESSON), self._assess_example)

    def go_back(self) -> None:
        if self.plan and self.plan.came_from:
            self.start(self.plan.came_from)

    def go_to(self, index: int) -> None:
        if self.plan and 0 <= index < len(self.plan.items):
            self.plan.index = index
            self.start(self.plan)

    def step(self, by: int) -> None:
        if self.plan is None:
            return
        if self.plan.index + by < len(self.plan.items):
            self.go_to(self.plan.index + by)
        elif self.plan.came_from:
            self.go_back()
        else:
            self._services.hush()
            self.plan_finished.emit()

    def toggle_recording(self) -> None:
        if self._services.recorder.recording:
            self._services.recorder.stop()
        elif self.plan and self._may_attempt():
            self._services.start_recording()
            if self._services.recorder.recording:
                self._awaited = None
                self._watcher.watch(self.assessor(self.plan.item))
                self.take_changed.emit()

    def assess_file(self, path: Path, *, keep: bool = True) -> None:
        if self.plan and self._may_attempt():
            self._services.hush()
            self._services.notice.emit("")
            self._assess(lambda: read_audio(path), AudioEncoder(".flac"), keep=keep)
            self.take_changed.emit()

    def assessor(self, item: Item) -> Assessor:
        return Assessor(
            self._services, item, self._study.first_language_for(item.language), self._study.strictness
        )

    def _may_attempt(self) -> bool:
        """This spares the learner a wasted reading; the store is what enforces the limit."""
        if self.attempts_left == 0:
            self._services.notice.emit(self.tr("You have used all your attempts at this prompt."))
        return self.attempts_left != 0

    def _count_attempts(self) -> None:
        store, learner, item = self._study.learner_store, self._study.learner, self.plan and self.plan.item
        if store and item and (file := item.lesson):
            text = item.prompt.text
            self._counting.run(lambda: attempts_left(store, learner.id, file, text), self._set_attempts_left)

    def _set_attempts_left(self, count: int | None) -> None:
        self._counting.cancel()
        self.attempts_left = count
        self.attempts_counted.emit()

    def _set_plan(self, plan: Plan | None) -> None:
        self._services.hush()
        self.plan, self._awaited = plan, None
        self._set_attempts_left(None)
        self._count_attempts()
        if plan and plan.lesson:
            self._services.prefer(lesson=plan.lesson.id)
        self.prompt_changed.emit()
        self.take_changed.emit()

    def _follow_learner(self) -> None:
        learner = (self._study.learner.id, self._study.learner.language)
        plan = self.plan and (self.plan.came_from or self.plan)
        revised = plan and plan.lesson and self._study.catalogue.find(plan.lesson.id) is not plan.lesson
        if learner != self._learner or revised:
            self._learner = learner
            lessons = self._study.lessons
            last = [file for file in lessons if file.id == self._services.preferences.lesson]
            self._set_plan(lesson_plan((last or lessons)[0], learner[1]) if lessons else None)

    def _assess_example(self, file: LessonFile) -> None:
        plan = lesson_plan(file, file.lesson.language)
        self.start_aside(replace(plan, title=self.tr("Example in a synthetic voice"), lesson=None))
        self.assess_file(EXAMPLE_RECORDING, keep=False)

    def _recorded(self, samples: Samples) -> None:
        self._assess(lambda: samples, self._watcher.encoder, keep=True)

    def _reading_over(self, take: AssessedTake) -> None:
        self._finish(lambda: take, self._watcher.encoder, keep=True)
        self._services.recorder.cancel()

    def _assess(self, source: Callable[[], Samples], encoder: AudioEncoder, *, keep: bool) -> None:
        assert self.plan is not None
        assess = self.assessor(self.plan.item)
        self._finish(lambda: AssessedTake(samples := source(), assess(samples)), encoder, keep=keep)

    def _finish(self, make_take: Callable[[], AssessedTake], encoder: AudioEncoder, *, keep: bool) -> None:
        """The take is on the disk before it is shown, and is kept even if the learner has moved on."""
        assert self.plan is not None
        plan, index, lesson = self.plan, self.plan.index, self.plan.item.lesson
        store, learner = self._study.learner_store if keep else None, self._study.learner
        awaited = self._awaited = object()

        def job() -> tuple[AssessedTake, str]:
            take = make_take()
            try:
                flac = encoder.finish(take.samples) if store else None
                if store and lesson:
                    keep_attempt(store, learner.id, lesson, take.assessment, take.samples, flac)
                elif store:
                    store.add_attempt(learner.id, take.assessment, take.samples, flac=flac)
            except TutorError as error:
                return take, str(error)
            return take, ""

        def done(outcome: tuple[AssessedTake, str]) -> None:
            plan.takes[index], unsaved = outcome
            end(unsaved and self.tr("This attempt could not be saved.") + " " + unsaved)
            self._count_attempts()
            self.attempt_kept.emit()

        def end(problem: str) -> None:
            if problem:
                self._services.notice.emit(problem)
            if self._awaited is awaited:
                self._awaited = None
                self.take_changed.emit()

        self._services.engine_worker.run(job, done, end)
