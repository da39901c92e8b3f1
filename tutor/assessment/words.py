"""The records of a take's words and insertions. Here frames become seconds."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, groupby

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.alignment import Span
from tutor.acoustics.inventory import FRAME_SECONDS, SILENCE
from tutor.assessment.evidence import Evidence
from tutor.assessment.norms import NormScores
from tutor.assessment.result import Insertion, Pause, PhoneResult, Stress, WordResult
from tutor.assessment.scorer import Ratings
from tutor.assessment.verdicts import Marks, word_verdict
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Token


@dataclass(frozen=True)
class Recorder:
    evidence: Evidence
    pack: LanguagePack
    take_seconds: float

    def words(
        self,
        ratings: Ratings,
        norms: NormScores,
        marks: Marks,
        stresses: list[Stress | None],
        pauses: dict[int, Pause],
    ) -> tuple[WordResult, ...]:
        evidence = self.evidence
        attempts = np.bincount([said.word for said in evidence.alignment.said])
        scores, acoustic, duration = ratings.sounds.tolist(), norms.acoustic.tolist(), norms.duration.tolist()
        posteriors = np.exp(
            np.bincount(evidence.word_of_sound, evidence.log_posterior * evidence.durations)
            / np.bincount(evidence.word_of_sound, evidence.durations)
        )
        heard = [
            self._phone(rival) if named else None
            for rival, named in zip(evidence.rival.tolist(), marks.named.tolist(), strict=True)
        ]
        times = [
            (None, None) if verdict == "missing" else pair
            for verdict, pair in zip(marks.verdicts, self._borders[evidence.spans].tolist(), strict=True)
        ]
        syllables = chain.from_iterable(
            _syllables(evidence.tokens[said.word].readings[said.reading]) for said in evidence.words
        )
        symbols, (starts, ends) = [sound.phone for sound in evidence.sounds], zip(*times, strict=True)
        columns = symbols, starts, ends, scores, marks.verdicts, heard, syllables, acoustic, duration
        every_phone = tuple(map(PhoneResult, *columns))
        records: dict[int, WordResult] = {}
        for index, (said, rows) in enumerate(zip(evidence.words, evidence.word_rows, strict=True)):
            token, stress = evidence.tokens[said.word], stresses[index]
            phones = every_phone[rows.start : rows.stop]
            verdict = word_verdict(phones, misstressed=bool(stress and stress.verdict == "wrong"))
            records[said.word] = WordResult(
                token.text,
                token.offset,
                *self._seconds(said.span),
                float(ratings.words[index]),
                verdict,
                phones,
                repeated=bool(attempts[said.word] > 1),
                stress=stress,
                pause_after=pauses.get(said.word),
                posterior=min(float(posteriors[index]), 1.0),
            )
        return tuple(records.get(word) or _skipped(token) for word, token in enumerate(evidence.tokens))

    def insertions(self) -> tuple[Insertion, ...]:
        return tuple(
            Insertion(self.evidence.alignment.word_before(extra), *self._seconds(extra.span), heard)
            for extra in self.evidence.alignment.extras
            if (heard := self._free_phones(extra.span))
        )

    def _free_phones(self, span: Span) -> tuple[str, ...]:
        """The likeliest unit of each frame, where it lasts for two frames or more."""
        best = self.evidence.frames.posteriors[span.start : span.end].argmax(axis=1).tolist()
        lasting = [unit for unit, run in groupby(best) if len(list(run)) > 1]
        return tuple(self._phone(unit) for unit, _ in groupby(lasting) if unit != SILENCE)

    def _phone(self, unit: int) -> str:
        return self.pack.phone_for_unit(self.evidence.inventory.units[unit])

    def _seconds(self, span: Span) -> tuple[float, float]:
        return self._borders.item(span.start), self._borders.item(span.end)

    @cached_property
    def _borders(self) -> NDArray[np.float64]:
        take = self.evidence.take
        frames = take.first_frame + np.arange(len(take.encoded) + 1)
        return (frames * FRAME_SECONDS).round(2).clip(0, self.take_seconds)


def _syllables(reading: Reading) -> list[int]:
    return [count and count - 1 for count in accumulate([int(s.starts_syllable) for s in reading.sounds])]


def _skipped(token: Token) -> WordResult:
    reading = token.readings[0]
    phones = tuple(
        PhoneResult(sound.phone, None, None, 0.0, "missing", syllable=syllable)
        for sound, syllable in zip(reading.sounds, _syllables(reading), strict=True)
    )
    return WordResult(token.text, token.offset, None, None, 0.0, "skipped", phones)
