"""A run of prompts to work through: a lesson, today's practice, a drill or the learner's own text."""

from dataclasses import dataclass, field

from tutor.course.lesson import LessonFile, LessonPrompt
from tutor.gui.result.take import AssessedTake
from tutor.gui.wording import interface_language


@dataclass(frozen=True, slots=True)
class Item:
    prompt: LessonPrompt
    language: str
    lesson: LessonFile | None = None
    sound: str | None = None  # the one that it was chosen to train


@dataclass(eq=False, slots=True)
class Plan:
    title: str
    items: list[Item]
    lesson: LessonFile | None = None  # where the plan is one whole lesson
    came_from: "Plan | None" = None  # what a drill, an example or an old attempt goes back to
    index: int = 0
    takes: dict[int, AssessedTake] = field(default_factory=dict)  # the latest at each index

    @property
    def item(self) -> Item:
        return self.items[self.index]

    @property
    def is_placement(self) -> bool:
        return self.lesson is not None and self.lesson.lesson.kind == "placement"

    @property
    def heading(self) -> str:
        return self.lesson.lesson.heading(interface_language()).title if self.lesson else self.title


def lesson_plan(file: LessonFile, language: str) -> Plan:
    return Plan(file.lesson.title, [Item(prompt, language, file) for prompt in file.lesson.prompts], file)
