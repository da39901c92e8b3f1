"""Who is learning what: the store, the current learner, the lessons and the languages."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from tutor.course.catalogue import Catalogue, load_catalogue
from tutor.course.lesson import LessonFile
from tutor.errors import TutorError
from tutor.gui.services import Services
from tutor.gui.wording import language_text
from tutor.language.pack import LanguagePack, available_languages, load_pack
from tutor.progress.records import Profile, new_id
from tutor.progress.store import ProgressStore


@dataclass(slots=True)
class _Opened:
    catalogue: Catalogue
    packs: dict[str, LanguagePack] = field(default_factory=dict)
    store: ProgressStore | None = None
    profiles: list[Profile] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Study(QObject):
    learner_changed = Signal()  # also once everything has been opened, and when a profile is edited

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._services = services
        self.catalogue = Catalogue(())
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

    def open(self) -> None:
        self._services.worker.run(_open, self._opened)

    def language_options(self) -> list[tuple[str, str]]:
        options = [(code, language_text(code, pack.name)) for code, pack in self.packs.items()]
        return sorted(options, key=lambda option: option[0] != "en-US")

    def first_language_for(self, language: str) -> str | None:
        """The learner's first language, if `language` has a table of its typical errors."""
        known = language in self.packs and self.learner.first_language in self.packs[language].first_languages
        return self.learner.first_language if known else None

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
        others = profiles or [Profile(new_id(), self.tr("Guest"))]
        self.switch_to(next((profile for profile in profiles if profile.id == current), others[0]))

    def _opened(self, opened: _Opened) -> None:
        self.catalogue, self.packs, self.store = opened.catalogue, opened.packs, opened.store
        self._set_profiles(opened.profiles, self._services.preferences.learner)
        if opened.store is None:
            opened.problems.insert(0, self.tr("You can practise, but your attempts will not be saved."))
        if opened.problems:
            self._services.notice.emit("\n".join(opened.problems[:4]))


def _open() -> _Opened:
    opened = _Opened(load_catalogue())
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
