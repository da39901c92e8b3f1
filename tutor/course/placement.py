"""The placement check's outcome: a level, and the lessons to start with."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from tutor.assessment.result import Assessment
from tutor.course.lesson import LEVELS, Kind, Lesson, LessonFile, Level
from tutor.language.pack import load_pack
from tutor.progress.sounds import SoundTally, combine_tallies, tally_sounds

RECOMMENDED_LESSONS = 5
# Round figures on the overall score's scale; they are not calibrated against any exam.
_LOWEST_SCORES: dict[Level, float] = {"advanced": 88, "intermediate": 70, "beginner": 0}
_WEAK_BELOW = 85.0  # percent right
_MAX_WEAK_SOUNDS = 5
_FIRST_LANGUAGE_NEED = 0.4  # needs are counted in mistakes
_NEED_PER_LEVEL_AWAY = 0.3


@dataclass(frozen=True, slots=True)
class Placement:
    level: Level
    score: float  # the mean overall score
    weak_sounds: tuple[SoundTally, ...]  # the most often wrong first
    lessons: tuple[LessonFile, ...]  # the most needed first


def placement_lesson(lessons: Sequence[LessonFile], language: str) -> LessonFile | None:
    checks = (file for file in lessons if file.lesson.kind == "placement" and file.lesson.suits(language))
    return next(checks, None)


def place_learner(
    takes: Sequence[Assessment], lessons: Sequence[LessonFile], first_language: str | None = None
) -> Placement | None:
    """From one take of each placement prompt; None if none of them was scored."""
    scores = [take.scores.overall for take in takes if take.scores]
    if not scores:
        return None
    score = fmean(scores)
    level = next(level for level, lowest in _LOWEST_SCORES.items() if score >= lowest)
    tallies = combine_tallies(tally for take in takes for tally in tally_sounds(take))
    weak = sorted((tally for tally in tallies if tally.strength < _WEAK_BELOW), key=_mistakes, reverse=True)
    del weak[_MAX_WEAK_SOUNDS:]
    pack = load_pack(takes[0].language)
    sound_needs = {pack.phones[tally.phone].like or tally.phone: tally for tally in weak}
    sound_needs |= {tally.phone: tally for tally in weak}
    kind_needs = _prosody_mistakes(takes)

    def need(lesson: Lesson) -> float:
        trained = {sound_needs[phone] for phone in lesson.focus if phone in sound_needs}
        sounds = sum(_mistakes(tally) * (2 if tally.heard in lesson.focus else 1) for tally in trained)
        levels_away = abs(LEVELS.index(lesson.level or level) - LEVELS.index(level))
        return (
            sounds
            + kind_needs.get(lesson.kind, 0)
            + _FIRST_LANGUAGE_NEED * (first_language in lesson.first_languages)
            - _NEED_PER_LEVEL_AWAY * levels_away
        )

    waiting = [file for file in lessons if file.lesson.suits(pack.code) and file.lesson.kind != "placement"]
    chosen: list[LessonFile] = []
    while waiting and len(chosen) < RECOMMENDED_LESSONS:
        chosen.append(best := max(waiting, key=lambda file: need(file.lesson)))
        waiting.remove(best)
        # Each need gets one lesson, so that five lessons are not all about the worst sound.
        met = {sound_needs.get(phone) for phone in best.lesson.focus}
        sound_needs = {phone: tally for phone, tally in sound_needs.items() if tally not in met}
        kind_needs.pop(best.lesson.kind, None)
    return Placement(level, score, tuple(weak), tuple(chosen))


def _mistakes(tally: SoundTally) -> float:
    return tally.wrong + tally.accented / 2


def _prosody_mistakes(takes: Sequence[Assessment]) -> dict[Kind, int]:
    words = [word for take in takes for word in take.words]
    return {
        "stress": sum(word.stress.verdict == "wrong" for word in words if word.stress),
        "phrasing": sum(word.pause_after.misplaced for word in words if word.pause_after),
        "clusters": sum(len(insertion.heard) == 1 for take in takes for insertion in take.insertions),
    }
