"""What a lesson holds. The fields are the keys of its YAML file; docs/lessons.md describes them."""

import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tutor.course.spelling import fold_key, language_code

MAX_PROMPTS = 2_000
MAX_TEXT_CHARACTERS = 20_000
MAX_TITLE_CHARACTERS = 200

Level: TypeAlias = Literal["beginner", "intermediate", "advanced"]
Kind: TypeAlias = Literal[
    "placement",
    "vowels",
    "consonants",
    "pairs",
    "clusters",
    "stress",
    "weak_forms",
    "phrasing",
    "intonation",
    "everyday",
    "passage",
    "other",
]
LEVELS: tuple[Level, ...] = get_args(Level)
KINDS: tuple[Kind, ...] = get_args(Kind)  # in the order that the course shows them

# A word and its IPA; a list gives one reading for each occurrence.
Say: TypeAlias = dict[str, str | list[str]]


def _tidy(text: Any) -> Any:
    return unicodedata.normalize("NFC", text).strip() if isinstance(text, str) else text


def _choice(name: Any) -> Any:
    return fold_key(name) if isinstance(name, str) else name


def _listed(items: Any) -> Any:
    return [item.strip() for item in items.split(",")] if isinstance(items, str) else items


def _within_folder(audio: str) -> str:
    windows_path = PureWindowsPath(audio)  # reads both kinds of slash, and drive letters
    if windows_path.anchor or ".." in windows_path.parts or ":" in audio or "\0" in audio:
        raise ValueError("the recording must be a file in the lesson's own folder, such as hello.opus")
    return str(PurePosixPath(*windows_path.parts))


Text: TypeAlias = Annotated[str, BeforeValidator(_tidy), Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)]
Title: TypeAlias = Annotated[
    str, BeforeValidator(_tidy), Field(min_length=1, max_length=MAX_TITLE_CHARACTERS)
]
Code: TypeAlias = Annotated[str, AfterValidator(language_code)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, written: Any) -> Any:
        """Keys ignore case and spacing, and a key left empty counts as absent."""
        if not isinstance(written, dict):
            return written
        return {fold_key(key): value for key, value in written.items() if value != ""}


class LessonPrompt(Section):
    """One thing to say: a word, a sentence or a passage."""

    text: Text
    say: Say = {}
    say_in: dict[Code, Say] = {}  # replaces `say` for another accent, such as en-GB
    audio: Annotated[Text, AfterValidator(_within_folder)] | None = None  # relative to the lesson file
    tip: Text | None = None
    ending: Annotated[Literal["rise", "fall"], BeforeValidator(_choice)] | None = None  # of the melody
    translation: Text | None = None
    translations: dict[Code, Text] = {}  # by interface language

    @model_validator(mode="before")
    @classmethod
    def _from_bare_text(cls, written: Any) -> Any:
        return {"text": written} if isinstance(written, str) else written

    def say_for(self, language: str) -> Say:
        """The pinned readings for a learner whose target is `language`."""
        return self.say_in.get(language, self.say)

    def meaning(self, locale: str) -> str | None:
        return self.translations.get(base_language(locale), self.translation)


class Heading(Section):
    title: Title
    explanation: Text | None = None


class Lesson(Heading):
    language: Code
    level: Annotated[Level, BeforeValidator(_choice)] | None = None
    kind: Annotated[Kind, BeforeValidator(_choice)] = "other"
    focus: Annotated[tuple[Title, ...], BeforeValidator(_listed)] = ()  # the phones that it trains
    first_languages: Annotated[tuple[Code, ...], BeforeValidator(_listed)] = ()  # who needs it most
    credit: Text | None = None
    translations: dict[Code, Heading] = {}  # by interface language
    pairs: tuple[Annotated[tuple[Title, Title], BeforeValidator(_listed)], ...] = Field(
        default=(), max_length=MAX_PROMPTS
    )
    prompts: tuple[LessonPrompt, ...] = Field(min_length=1, max_length=MAX_PROMPTS)

    def heading(self, locale: str) -> Heading:
        """The title and explanation in the interface's language, where the lesson has them."""
        return self.translations.get(base_language(locale), self)

    def suits(self, language: str) -> bool:
        """Whether a learner of `language` can use it: an en-US lesson serves en-GB too."""
        return base_language(self.language) == base_language(language)


class LessonFile(BaseModel):
    """A lesson and where it was found."""

    model_config = ConfigDict(frozen=True)

    id: str  # stable, such as "en/think-or-sink" or "user/week-1"
    path: Path
    lesson: Lesson

    def audio_path(self, prompt: LessonPrompt) -> Path | None:
        """The recording that the prompt names; None if it names none, or a link leads out of the folder."""
        if prompt.audio is None:
            return None
        folder = self.path.parent.resolve()
        audio = (folder / prompt.audio).resolve()
        return audio if audio.is_relative_to(folder) else None

    def summary(self) -> dict[str, Any]:
        """Its entry in `tutor lessons list --json`."""
        lesson = self.lesson
        return {
            "id": self.id,
            "title": lesson.title,
            "language": lesson.language,
            "prompts": len(lesson.prompts),
            "level": lesson.level,
            "kind": lesson.kind,
        }


def base_language(code: str) -> str:
    """en for en-GB, and zh for zh_CN."""
    return code.replace("_", "-").partition("-")[0].lower()
