"""The parts that the learner's pages are built on."""

from dataclasses import dataclass

from tutor.gui.lab.exchange import Exchange
from tutor.gui.practice.trainer import Trainer
from tutor.gui.services import Services
from tutor.gui.study import Study
from tutor.gui.voice import ModelVoice


@dataclass(frozen=True, slots=True)
class Context:
    services: Services
    study: Study
    trainer: Trainer
    voice: ModelVoice
    exchange: Exchange

    @classmethod
    def around(cls, services: Services) -> "Context":
        study = Study(services)
        trainer = Trainer(services, study)
        return cls(services, study, trainer, ModelVoice(services), Exchange(services, study, trainer))
