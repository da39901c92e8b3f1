"""What the take shows about each expected sound, gathered once for every judge that follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.alignment import Aligner, Alignment, SaidWord
from tutor.acoustics.graph import Departures
from tutor.acoustics.head import Frames
from tutor.acoustics.inventory import SILENCE, Inventory
from tutor.acoustics.listener import Take
from tutor.assessment.agreement import Agreement, agreement
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Sound, Token, TypicalErrors

FLOOR = 1e-4  # under every posterior whose logarithm is taken
_TYPICAL_ODDS = 2.5  # how much likelier a typical error is than another sound with the same posterior
_NEIGHBOUR_ODDS = 0.4  # a neighbour's posterior often only leaks across the boundary


@dataclass(frozen=True)
class Evidence:
    """Arrays have a row for each sound of each word's last attempt, in the order of the prompt."""

    tokens: Sequence[Token]
    alignment: Alignment
    take: Take
    frames: Frames
    inventory: Inventory
    departures: Departures

    @cached_property
    def words(self) -> list[SaidWord]:
        return self.alignment.last_attempts()

    @cached_property
    def sounds(self) -> list[Sound]:
        return [
            sound for said in self.words for sound in self.tokens[said.word].readings[said.reading].sounds
        ]

    @cached_property
    def word_rows(self) -> list[range]:
        ends = np.cumsum([0, *(len(said.sounds) for said in self.words)]).tolist()
        return [range(start, end) for start, end in pairwise(ends)]

    @cached_property
    def word_of_sound(self) -> NDArray[np.int64]:
        return np.arange(len(self.words), dtype=np.int64).repeat([len(said.sounds) for said in self.words])

    @cached_property
    def spans(self) -> NDArray[np.intp]:
        return np.array([span for said in self.words for span in said.sounds], np.intp)

    @cached_property
    def durations(self) -> NDArray[np.intp]:
        return self.spans[:, 1] - self.spans[:, 0]

    @cached_property
    def pause_frames(self) -> dict[int, int]:
        """The silence after each word but the last one spoken, by its index in the prompt."""
        silent = np.ones(len(self.frames.posteriors), np.bool_)
        for extra in self.alignment.extras:
            silent[slice(*extra.span)] = False
        return {
            before.word: int(silent[before.sounds[-1].end : after.sounds[0].start].sum())
            for before, after in pairwise(self.alignment.said)
        }

    @cached_property
    def agreement(self) -> Agreement:
        units = (sound.units[0] for token in self.tokens for sound in token.readings[0].sounds)
        return agreement(self.frames.meant, self.inventory.indices(units))

    @cached_property
    def expected(self) -> NDArray[np.intp]:
        return np.array(self.inventory.indices(sound.units[0] for sound in self.sounds))

    @cached_property
    def is_vowel(self) -> NDArray[np.bool_]:
        return np.array([sound.stress is not None for sound in self.sounds])

    @cached_property
    def neighbours(self) -> NDArray[np.bool_]:
        """Sounds by units: silence and the sounds on either side, which fill the place of a missing one."""
        marks = np.zeros((len(self.sounds), len(self.inventory.units)), np.bool_)
        rows = np.arange(len(marks))
        marks[:, SILENCE] = marks[rows[1:], self.expected[:-1]] = marks[rows[:-1], self.expected[1:]] = True
        return marks

    @cached_property
    def correct_units(self) -> NDArray[np.bool_]:
        return self._marks([sound.units for sound in self.sounds])

    @cached_property
    def optional(self) -> NDArray[np.bool_]:
        return np.array([sound.optional for sound in self.sounds])

    @cached_property
    def accepted(self) -> NDArray[np.bool_]:
        return self.correct_units | (self.neighbours & self.optional[:, None])

    @cached_property
    def typical(self) -> NDArray[np.bool_]:
        return (
            self._marks([self.departures.substitutions.get(s.phone, ()) for s in self.sounds])
            & ~self.accepted
        )

    @cached_property
    def heard(self) -> NDArray[np.float32]:
        """Sounds by units: the mean posterior, by both ears."""
        return self.mean((self.frames.posteriors + self.frames.native) / 2)

    @cached_property
    def match(self) -> NDArray[np.float32]:
        """The mean posterior of what counts as correct."""
        summed: NDArray[np.float32] = (self.heard * self.accepted).sum(axis=1)
        return summed

    @cached_property
    def rival(self) -> NDArray[np.intp]:
        """The likeliest wrong unit."""
        odds = np.where(self.typical, _TYPICAL_ODDS, np.where(self.neighbours, _NEIGHBOUR_ODDS, 1))
        best: NDArray[np.intp] = np.where(self.accepted, -1, self.heard * odds).argmax(axis=1)
        return best

    @cached_property
    def log_posterior(self) -> NDArray[np.float32]:
        """Equation 2 of Shi et al., and equation 1 of Sazhok et al."""
        return self.averaged(np.log(self.correct_share(self.frames.posteriors) + FLOOR))

    def of_rival(self, by_unit: NDArray[np.generic]) -> NDArray[np.float32]:
        return by_unit[np.arange(len(by_unit)), self.rival].astype(np.float32)

    def correct_share(self, posteriors: NDArray[np.float32]) -> NDArray[np.float32]:
        """For each frame of each sound in turn, the posterior of what counts as correct."""
        summed: NDArray[np.float32] = np.einsum("fu,fu->f", posteriors[self._frames], self._accepted_frames)
        return summed

    def rival_share(self, posteriors: NDArray[np.float32]) -> NDArray[np.float32]:
        """The same for the sound's rival."""
        return posteriors[self._frames, self.rival.repeat(self.durations)]

    def pooled(self, combine: np.ufunc, per_frame_of_sounds: NDArray[np.float32]) -> NDArray[np.float32]:
        return combine.reduceat(per_frame_of_sounds, self._first_places, axis=0)

    def averaged(self, per_frame_of_sounds: NDArray[np.float32]) -> NDArray[np.float32]:
        return (self.pooled(np.add, per_frame_of_sounds).T / self._lengths).T

    def mean(self, per_frame: NDArray[np.float32]) -> NDArray[np.float32]:
        return self.averaged(per_frame[self._frames])

    def peak(self, per_frame: NDArray[np.float32]) -> NDArray[np.float32]:
        return self.pooled(np.maximum, per_frame[self._frames])

    @cached_property
    def _accepted_frames(self) -> NDArray[np.float32]:
        return self.accepted.astype(np.float32).repeat(self.durations, 0)

    @cached_property
    def _lengths(self) -> NDArray[np.float32]:
        return self.durations.astype(np.float32)

    @cached_property
    def _first_places(self) -> NDArray[np.intp]:
        return np.cumsum(self.durations) - self.durations

    @cached_property
    def _frames(self) -> NDArray[np.intp]:
        shifts: NDArray[np.intp] = (self.spans[:, 0] - self._first_places).repeat(self.durations)
        return np.arange(len(shifts)) + shifts

    def _marks(self, units_of_sounds: list[tuple[str, ...]]) -> NDArray[np.bool_]:
        marks = np.zeros((len(units_of_sounds), len(self.inventory.units)), np.bool_)
        rows = [row for row, units in enumerate(units_of_sounds) for _ in units]
        marks[rows, self.inventory.indices(unit for units in units_of_sounds for unit in units)] = True
        return marks


@cache
def typical_errors(pack: LanguagePack, first_language: str | None) -> TypicalErrors:
    return pack.typical_errors(first_language)


def aligner_for(
    tokens: Sequence[Token],
    inventory: Inventory,
    pack: LanguagePack,
    errors: TypicalErrors,
    *,
    may_stray: bool = True,
) -> Aligner:
    def units(phones: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(pack.phones[phone].units[0] for phone in phones)

    substitutions = {phone: units(said) for phone, said in errors.substitutions.items()}
    departures = Departures(substitutions, units(errors.added_vowels), may_stray)
    return Aligner([token.readings for token in tokens], inventory, departures)


def gather_evidence(tokens: Sequence[Token], take: Take, frames: Frames, aligner: Aligner) -> Evidence:
    """Its `words` are empty where nothing of the prompt was found."""
    alignment = aligner.align(frames.meant) or Alignment([], [])
    return Evidence(tokens, alignment, take, frames, aligner.inventory, aligner.departures)
