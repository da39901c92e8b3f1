"""A recording together with what the engine made of it."""

from dataclasses import dataclass

from tutor.assessment.result import Assessment, Insertion, WordResult
from tutor.audio import SAMPLE_RATE, Samples

# Consonants spill over the boundaries that the aligner draws, and one alone is too short to recognise.
_MARGIN_SECONDS = 0.03


@dataclass(frozen=True, slots=True, eq=False)
class AssessedTake:
    samples: Samples
    assessment: Assessment

    @property
    def scored(self) -> bool:
        return self.assessment.status == "scored"

    def piece(self, start: float, end: float) -> tuple[Samples, float]:
        """The sound between two times with a little on each side, and the time at which that begins."""
        start = max(0.0, start - _MARGIN_SECONDS)
        return self.samples[round(start * SAMPLE_RATE) : round((end + _MARGIN_SECONDS) * SAMPLE_RATE)], start

    def span(self, word: int | None = None) -> tuple[float, float] | None:
        """When one word was said, or None if it was skipped. With no word, when the speech was."""
        if word is not None:
            said = self.assessment.words[word]
            return None if said.start is None or said.end is None else (said.start, said.end)
        seconds = len(self.samples) / SAMPLE_RATE
        parts: tuple[WordResult | Insertion, ...] = (*self.assessment.words, *self.assessment.insertions)
        times = [time for part in parts for time in (part.start, part.end) if time is not None]
        return (max(0.0, min(times) - 0.15), min(seconds, max(times) + 0.15)) if times else (0.0, seconds)
