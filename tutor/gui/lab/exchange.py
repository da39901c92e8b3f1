"""Packs, hand-ins and feedback on their way into and out of this computer."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tutor.gui.practice.trainer import Trainer
from tutor.gui.services import Services
from tutor.gui.study import Study
from tutor.lab.feedback import FEEDBACK_SUFFIX, collect_feedback, import_feedback
from tutor.lab.hand_ins import HAND_IN_SUFFIX, Imported, hand_in, import_hand_in
from tutor.lab.packs import PACK_SUFFIX, Pack, install_pack, remove_pack
from tutor.progress.records import Profile

LAB_SUFFIXES = (PACK_SUFFIX, HAND_IN_SUFFIX, FEEDBACK_SUFFIX)


class Exchange(QObject):
    """It outlives the pages, so that a slow job still ends with its message."""

    progressed = Signal(int, int)  # done, and in all; emitted in the lab's worker
    reviews_arrived = Signal()

    def __init__(self, services: Services, study: Study, trainer: Trainer) -> None:
        super().__init__(services)
        self._services, self._study, self._trainer = services, study, trainer
        self._run = services.lab_worker.run
        self._learner_id = ""
        study.learner_changed.connect(self._follow_learner)

    @property
    def hand_in_folder(self) -> Path | None:
        """The lab's, or else the one used last."""
        last = self._services.preferences.hand_in_folder
        return self._study.lab.hand_in_folder or (Path(last) if last else None)

    def open_file(self, path: Path) -> None:
        store, suffix = self._study.store, path.suffix.lower()
        if suffix == PACK_SUFFIX:
            self._run(lambda: install_pack(path), lambda pack: self._study.reload(lambda: self._begin(pack)))
        elif suffix not in LAB_SUFFIXES:
            problem = self.tr("{name} is not a lesson pack, a hand-in or a teacher's feedback.")
            self._services.notice.emit(problem.format(name=path.name))
        elif store is None:
            self._services.notice.emit(self.tr("Nothing can be imported while attempts cannot be saved."))
        elif suffix == HAND_IN_SUFFIX:
            self._run(lambda: import_hand_in(store, path, self.progressed.emit), self._imported)
        else:
            self._run(lambda: import_feedback(store, path), lambda found: self._announce_reviews(*found))

    def remove(self, pack: Pack) -> None:
        self._run(lambda: remove_pack(pack.id), lambda _: self._study.reload())

    def hand_in(self, folder: Path) -> None:
        store, learner = self._study.learner_store, self._study.learner
        assert store is not None

        def done(path: Path) -> None:
            self._services.prefer(hand_in_folder=str(folder))
            self._services.news.emit(self.tr("Handed in as {path}").format(path=path))

        self._run(lambda: hand_in(store, learner.id, folder, self.progressed.emit), done)

    def look_for_feedback(self) -> None:
        store, learner, folder = self._study.learner_store, self._study.learner, self.hand_in_folder
        if store and folder:
            self._run(
                lambda: collect_feedback(store, learner.id, folder),
                lambda count: self._announce_reviews(learner, count) if count else None,
            )

    def _follow_learner(self) -> None:
        if self._study.learner.id != self._learner_id:
            self._learner_id = self._study.learner.id
            self.look_for_feedback()

    def _begin(self, pack: Pack) -> None:
        message = self.tr("“{title}” is at the top of your lessons.")
        if lessons := self._study.lessons_of(pack):
            self._trainer.start_lesson(lessons[0])
        else:
            message = self.tr("“{title}” was added. To see it, choose its language above the lessons.")
        self._services.news.emit(message.format(title=pack.title))

    def _imported(self, imported: Imported) -> None:
        message = self.tr("Work of {name}. Attempts added: {added}. Here already: {here}.").format(
            name=imported.profile.name, added=imported.added, here=imported.already_here
        )

        def announce() -> None:
            self._study.ask_for(imported.profile)
            if imported.damaged:
                damage = self.tr("Damaged and left out: {count}.").format(count=imported.damaged)
                self._services.notice.emit(f"{message} {damage}")
            else:
                self._services.news.emit(message)

        self._study.reload(announce)

    def _announce_reviews(self, learner: Profile, count: int) -> None:
        message = self.tr("There is no new feedback for {name} in this file.")
        if count:
            message = self.tr("New comments from the teacher for {name}: {count}. See Hand in.")
            self.reviews_arrived.emit()
        self._services.news.emit(message.format(name=learner.name, count=count))
