"""A lesson while it is being written. Nothing reaches the disk until it is saved."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from tutor.audio import Samples
from tutor.course.files import save_lesson
from tutor.course.lesson import Lesson, LessonPrompt, Say
from tutor.course.spelling import bare_word
from tutor.errors import TutorError
from tutor.lab.lessons import save_model_recording
from tutor.language.ipa import show
from tutor.language.pack import load_pack
from tutor.language.prompt import Prompt
from tutor.language.reader import read_prompt


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    prompt: LessonPrompt  # as typed so far, so not validated
    recording: Samples | None = None  # the teacher's new model, which replaces the prompt's `audio`

    @property
    def has_model(self) -> bool:
        return self.recording is not None or self.prompt.audio is not None

    def edited(self, **changes: object) -> "Entry":
        return Entry(self.prompt.model_copy(update=changes), self.recording)

    def without_stale_pins(self) -> LessonPrompt:
        """The entry itself keeps the pins of deleted words, which may be typed again."""
        words = set(map(bare_word, self.prompt.text.split()))

        def current(say: Say) -> Say:
            return {word: readings for word, readings in say.items() if bare_word(word) in words}

        say_in = {language: current(say) for language, say in self.prompt.say_in.items()}
        return self.prompt.model_copy(update={"say": current(self.prompt.say), "say_in": say_in})

    def spoken(self, language: str) -> Prompt:
        """Slow, and raises where the text or a pin cannot be read."""
        return read_prompt(self.prompt.text, load_pack(language), self.without_stale_pins().say_for(language))

    def with_pins(self, language: str, say: Say) -> "Entry":
        if language in self.prompt.say_in:
            return self.edited(say_in=self.prompt.say_in | {language: say})
        return self.edited(say=say)

    def with_pin(self, language: str, spoken: Prompt, place: int, reading: str | None) -> "Entry":
        """Pin one word, or with no reading free it. The word's other occurrences keep the reading shown."""
        word = bare_word(spoken.tokens[place].text)
        say = {key: pin for key, pin in self.prompt.say_for(language).items() if bare_word(key) != word}
        if reading:
            readings = [
                reading if number == place else show(token.readings[0])
                for number, token in enumerate(spoken.tokens)
                if bare_word(token.text) == word
            ]
            say[word] = reading if len(set(readings)) == 1 else readings
        return self.with_pins(language, say)


def first_unreadable(entries: list[Entry], language: str) -> tuple[int, str] | None:
    """Its place, and the reason."""
    for place, entry in enumerate(entries):
        try:
            entry.spoken(language)
        except TutorError as error:
            return place, str(error)
    return None


def save_draft(heading: dict[str, object], entries: list[Entry], path: Path) -> None:
    """`heading` has the lesson's keys other than its prompts."""

    def lesson_of(prompts: list[LessonPrompt]) -> Lesson:
        try:
            return Lesson.model_validate(heading | {"prompts": [each.model_dump() for each in prompts]})
        except ValidationError as error:
            mistake = error.errors()[0]
            place = " ".join(str(step + 1 if isinstance(step, int) else step) for step in mistake["loc"])
            raise TutorError(f"{place}: {mistake['msg']}.") from error

    prompts = [entry.without_stale_pins() for entry in entries]
    lesson_of(prompts)  # first, so that a refused lesson leaves no recordings behind
    for place, entry in enumerate(entries):
        if entry.recording is not None:
            audio = save_model_recording(path, entry.prompt.text, entry.recording)
            prompts[place] = prompts[place].model_copy(update={"audio": audio})
    save_lesson(lesson_of(prompts), path)
