"""The record of one assessed take. Times are seconds from the start of the take; scores are 0 to 100."""

from dataclasses import dataclass, is_dataclass
from typing import Any, Literal, TypeAlias

Status: TypeAlias = Literal["scored", "no_speech", "wrong_text", "error"]
Grade: TypeAlias = Literal["good", "fair", "poor"]
PhoneVerdict: TypeAlias = Literal["good", "accented", "wrong", "missing"]
WordVerdict: TypeAlias = Literal["good", "accented", "wrong", "skipped"]
StressVerdict: TypeAlias = Literal["good", "unsure", "wrong"]
Strictness: TypeAlias = Literal["gentle", "normal", "strict"]
RecordingWarning: TypeAlias = Literal["clipping", "low_level", "noise", "narrow_band"]

PITCH_STEP_SECONDS = 0.02
_LEAVES = (str, float, int, type(None))


@dataclass(frozen=True, slots=True)
class PhoneResult:
    phone: str  # the expected sound
    start: float | None  # None where the sound was not said
    end: float | None
    score: float
    verdict: PhoneVerdict
    heard: str | None = None  # the sound said instead, where we are sure of it
    syllable: int = 0  # within the word, from 0
    acoustic_score: float | None = None  # log posterior against this phone's native mean and variance
    duration_score: float | None = None  # length against this phone's native histogram


@dataclass(frozen=True, slots=True)
class Stress:
    expected: int  # syllables count from 0
    heard: int
    verdict: StressVerdict


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float
    misplaced: bool


@dataclass(frozen=True, slots=True)
class WordResult:
    text: str  # the prompt's token, as written
    offset: int  # of its first character in the prompt's text
    start: float | None  # None where the word was skipped
    end: float | None
    score: float
    verdict: WordVerdict
    phones: tuple[PhoneResult, ...]
    repeated: bool = False
    stress: Stress | None = None  # None for one syllable, and where stress is not judged
    pause_after: Pause | None = None
    posterior: float | None = None  # word posterior probability, 0 to 1


@dataclass(frozen=True, slots=True)
class Insertion:
    after_word: int  # index into the words; -1 before the first
    start: float
    end: float
    heard: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Scores:
    overall: float
    accuracy: float
    fluency: float | None  # None for a single word
    prosody: float | None
    completeness: float


@dataclass(frozen=True, slots=True)
class Measures:
    """The two papers' own measures of the whole take."""

    word_error_rate: float  # wrong, skipped, repeated and inserted words, per word of the prompt
    word_posterior: float  # mean over the words said, 0 to 1
    syllables_per_second: float
    misplaced_pauses: int
    acoustic_score: float  # mean over the phones
    duration_score: float
    weighted_score: float  # the weighted sum of those two
    ten_point_grade: int  # 1 to 10


@dataclass(frozen=True, slots=True)
class Assessment:
    text: str
    language: str
    status: Status
    message: str | None = None  # what to do, where there are no scores
    warnings: tuple[RecordingWarning, ...] = ()
    scores: Scores | None = None
    grade: Grade | None = None
    measures: Measures | None = None
    words: tuple[WordResult, ...] = ()
    insertions: tuple[Insertion, ...] = ()
    pitch_hz: tuple[float, ...] = ()  # one for each PITCH_STEP_SECONDS of the take; 0 where unvoiced

    def to_json(self) -> dict[str, Any]:
        """The record as plain values, ready for `json.dumps`."""
        record: dict[str, Any] = _plain(self)
        return record


def _plain(value: Any) -> Any:
    """`dataclasses.asdict` copies every number deeply, which takes a tenth as long as assessing."""
    if isinstance(value, tuple):
        return tuple(map(_plain, value)) if value and is_dataclass(value[0]) else value
    fields = {name: getattr(value, name) for name in value.__dataclass_fields__}
    return fields | {name: _plain(own) for name, own in fields.items() if not isinstance(own, _LEAVES)}
