"""Who is learning what: the store, the current learner, the lessons and the languages."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from tutor.assessment.result import Strictness
from tutor.course.catalogue import Catalogue
from tutor.course.files import LessonError
from tutor.course.lesson import LessonFile
from tutor.errors import TutorError
from tutor.gui.services import Services
from tutor.gui.wording import language_text
from tutor.lab.file_names import learner_stem
from tutor.lab.lessons import load_lab_catalogue
from tutor.lab.packs import Pack, install_packs_in, installed_packs, packs_folder
from tutor.lab.settings import LabSettings, load_lab_settings
from tutor.language.pack import LanguagePack, available_languages, load_pack
from tutor.progress.records import Profile, new_id
from tutor.progress.store import ProgressStore


@dataclass(slots=True)
class _Opened:
    catalogue: Catalogue
    lab: LabSettings
    lesson_packs: list[Pack] = field(default_factory=list)
    packs: dict[str, LanguagePack] = field(default_factory=dict)
    store: ProgressStore | None = None
    profiles: list[Profile] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Study(QObject):
    learner_changed = Signal()  # also once everything has been opened, and when a profile is edited
    pin_wanted = Signal(object)  # the profile that is to be current once its PIN has been typed

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._services = services
        self.catalogue = Catalogue(())
        self.lab = LabSettings()
        self.lesson_packs: list[Pack] = []  # newest first
        self.packs: dict[str, LanguagePack] = {}
        self.store: ProgressStore | None = None  # stays None if it cannot be opened: practice goes on unsaved
        self.profiles: list[Profile] = []
        self.learner = Profile(new_id(), self.tr("Guest"))

    @property
    def lessons(self) -> tuple[LessonFile, ...]:
        return self.catalogue.for_language(self.learner.language)

    @property
    def needs_first_learner(self) -> bool:
        return self.store is not None and not self.profiles

    @property
    def learner_store(self) -> ProgressStore | None:
        """The store, unless the current learner is a guest who is not in it."""
        return self.store if self.learner in self.profiles else None

    @property
    def strictness(self) -> Strictness:
        return self.lab.strictness or self._services.preferences.strictness

    def open(self) -> None:
        self._services.worker.run(_open, self._opened)

    def reload(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the lessons and learners again, after a file has added to them."""

        def done(opened: _Opened) -> None:
            self._take_in(opened)
            self.learner = next((each for each in self.profiles if each.id == self.learner.id), self.learner)
            self.learner_changed.emit()
            then()

        self._services.worker.run(_open, done)

    def lessons_of(self, pack: Pack) -> list[LessonFile]:
        """Those that suit the learner's language, in the teacher's order."""
        by_path = {file.path: file for file in self.lessons}
        return [file for name in pack.lessons if (file := by_path.get(packs_folder() / pack.id / name))]

    def distinct_name(self, profile: Profile) -> str:
        """Learners who share a name go by that of their hand-in."""
        namesakes = sum(each.name.casefold() == profile.name.casefold() for each in self.profiles)
        return learner_stem(profile) if namesakes > 1 else profile.name

    def language_options(self) -> list[tuple[str, str]]:
        options = [(code, language_text(code, pack.name)) for code, pack in self.packs.items()]
        return sorted(options, key=lambda option: option[0] != "en-US")

    def first_language_for(self, language: str) -> str | None:
        """The learner's first language, if `language` has a table of its typical errors."""
        known = language in self.packs and self.learner.first_language in self.packs[language].first_languages
        return self.learner.first_language if known else None

    def ask_for(self, profile: Profile) -> None:
        """Switch to a learner, unless their PIN must be typed first."""
        if profile.has_pin and profile.id != self.learner.id:
            self.pin_wanted.emit(profile)
        else:
            self.switch_to(profile)

    def set_pin(self, profile: Profile, pin: str | None) -> None:
        if store := self.store:
            self._services.worker.run(
                lambda: store.profiles.set_pin(profile.id, pin), lambda _: self.reload()
            )

    def switch_to(self, profile: Profile) -> None:
        self.learner = profile
        self._services.prefer(learner=profile.id)
        self.learner_changed.emit()

    def save_learner(self, profile: Profile) -> None:
        """Keep a new or edited profile, and make it the current one."""

        def save(store: ProgressStore) -> None:
            store.profiles.adopt(profile)
            store.profiles.update(profile)

        if self.store is None:
            self.switch_to(profile)
        else:
            self._change_profiles(save, profile.id)

    def delete_learner(self) -> None:
        doomed = self.learner.id
        self._change_profiles(lambda store: store.profiles.delete(doomed), "")

    def _change_profiles(self, change: Callable[[ProgressStore], None], then_current: str) -> None:
        def job() -> list[Profile]:
            assert self.store is not None
            change(self.store)
            return self.store.profiles.all()

        self._services.worker.run(job, lambda profiles: self._set_profiles(profiles, then_current))

    def _set_profiles(self, profiles: list[Profile], current: str) -> None:
        self.profiles = profiles
        guest = Profile(new_id(), self.tr("Guest"))
        wanted = next((each for each in profiles if each.id == current), profiles[0] if profiles else guest)
        if wanted.has_pin and wanted.id != self.learner.id:
            self.learner = guest  # whoever sits here now may not be the one who sat here last
            self.learner_changed.emit()
        self.ask_for(wanted)

    def _take_in(self, opened: _Opened) -> None:
        # An unchanged lesson stays the same object, by which the pages know the current one.
        before = {file.id: file for file in self.catalogue.lessons}
        lessons = (
            before[file.id] if before.get(file.id) == file else file for file in opened.catalogue.lessons
        )
        self.catalogue = Catalogue(tuple(lessons), opened.catalogue.problems)
        self.lab, self.lesson_packs = opened.lab, opened.lesson_packs
        self.packs, self.store, self.profiles = opened.packs, opened.store, opened.profiles

    def _opened(self, opened: _Opened) -> None:
        self._take_in(opened)
        self._set_profiles(opened.profiles, self._services.preferences.learner)
        if opened.store is None:
            opened.problems.insert(0, self.tr("You can practise, but your attempts will not be saved."))
        if opened.problems:
            self._services.notice.emit("\n".join(opened.problems[:4]))


def _open() -> _Opened:
    lab = LabSettings()
    with suppress(LessonError):  # the catalogue names it among its problems
        lab = load_lab_settings()
    problems = install_packs_in(lab.lesson_folder) if lab.lesson_folder else []
    opened = _Opened(load_lab_catalogue(), lab, problems=problems)
    try:
        opened.lesson_packs = installed_packs()[::-1]
    except TutorError as error:
        opened.problems.append(str(error))
    try:
        store = ProgressStore()
        opened.profiles, opened.store = store.profiles.all(), store
    except TutorError as error:
        opened.problems.append(str(error))
    for code in available_languages():
        try:
            pack = load_pack(code)
            pack.first_languages  # noqa: B018  (read here, off the GUI thread, where a bad file can be reported)
            opened.packs[code] = pack
        except TutorError as error:
            opened.problems.append(str(error))
    opened.problems += map(str, opened.catalogue.problems)
    return opened
