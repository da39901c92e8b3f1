"""What the store keeps: learners, their attempts and a teacher's reviews."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, TypeAlias
from uuid import uuid4

from pydantic import AwareDatetime, Field, TypeAdapter

from tutor.assessment.result import Assessment, Grade, Status, WordVerdict

# The constraints hold wherever a record is read from a file. An id is safe as part of a file name.
Id: TypeAlias = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Score: TypeAlias = Annotated[float, Field(ge=0, le=100)]
Time: TypeAlias = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]

MAX_NAME_CHARACTERS = 100


def new_id() -> str:
    """Random, so that records made on different computers never collide."""
    return uuid4().hex


@dataclass(frozen=True, slots=True)
class Profile:
    id: Id
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARACTERS)]
    first_language: str | None = None
    language: str = "en-US"  # the target language and accent
    has_pin: bool = False


@dataclass(frozen=True, slots=True)
class Attempt:
    """The summary of one take. Its audio and full assessment are fetched by its id."""

    id: Id
    profile_id: Id
    made_at: Time
    text: str
    language: str
    status: Status
    overall: Score | None  # None unless it was scored
    grade: Grade | None
    seconds: Annotated[float, Field(ge=0, le=86_400)]
    lesson_id: str | None = None  # None for the learner's own text
    lesson_title: str | None = None  # kept, since the lesson may be gone or on another computer
    assignment_id: str | None = None


@dataclass(frozen=True, slots=True)
class SpentAttempt:
    """One of an assignment's attempts, used up. It stays when the attempt itself is deleted."""

    attempt_id: Id
    assignment_id: str
    lesson_id: str
    text: str


@dataclass(frozen=True, slots=True)
class Overrule:
    """A teacher's verdict in place of the model's. On a phone, `skipped` means that it is missing."""

    word: Annotated[int, Field(ge=0)]  # index into the assessment's words
    phone: Annotated[int, Field(ge=0)] | None  # index into that word's phones; None for the whole word
    verdict: WordVerdict


@dataclass(frozen=True, slots=True)
class Review:
    """A teacher's word on one attempt. The latest replaces any earlier one."""

    attempt_id: Id
    written_at: Time
    comment: str = ""
    overrules: tuple[Overrule, ...] = ()


@dataclass(frozen=True, slots=True)
class Take:
    """An attempt with all that belongs to it, as it moves between stores."""

    attempt: Attempt
    assessment: Assessment
    flac: bytes


def assessment_to_json(assessment: Assessment) -> str:
    return _assessment_adapter().dump_json(assessment).decode()


def assessment_from_json(content: str | bytes) -> Assessment:
    """Raises `pydantic.ValidationError` where the content is not an assessment."""
    return _assessment_adapter().validate_json(content)


@cache
def _assessment_adapter() -> TypeAdapter[Assessment]:
    return TypeAdapter(Assessment)
