"""The figures of a class report. The window, the page and the spreadsheets all show these."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from tutor.lab.classroom import Classroom, Learner
from tutor.progress.records import Attempt
from tutor.progress.sounds import SoundTally, combine_tallies

OWN_TEXT = ""  # stands for a lesson's id where learners typed the text themselves
_WEAK_SOUNDS_NAMED = 3
_TIMES_TO_JUDGE_A_SOUND = 3  # one slip at a rare sound should not head the list


@dataclass(frozen=True, slots=True)
class LessonResult:
    attempts: int
    prompts: int  # with a scored attempt
    score: float | None  # the mean of the best attempt at each of those prompts


@dataclass(frozen=True, slots=True)
class Standing:
    """Of one learner, or of the class, whose scores are the means of its learners'."""

    label: str
    attempts: int
    minutes: float  # of recording
    score: float | None  # the mean of the lessons' scores
    sounds: dict[str, list[SoundTally]]  # by language, weakest first
    lessons: dict[str, LessonResult]  # by lesson id

    @property
    def weak_sounds(self) -> list[SoundTally]:
        """All that have had a mistake, in any language, weakest first."""
        return weakest(sound for sounds in self.sounds.values() for sound in sounds)

    @property
    def weakest_named(self) -> str:
        return " ".join(sound.phone for sound in self.weak_sounds[:_WEAK_SOUNDS_NAMED])


@dataclass(frozen=True, slots=True)
class Comment:
    learner: str
    text: str  # the prompt
    comment: str
    overrules: int


@dataclass(frozen=True, slots=True)
class ClassReport:
    title: str
    lessons: dict[str, str]  # each one's title by its id, in the order that the class met them
    learners: list[Standing]  # in the order of `Classroom.learners`
    whole_class: Standing
    daily_scores: dict[date, float]  # the mean of each day's scored attempts, oldest first
    comments: list[Comment]
    skipped: list[str]


def weakest(sounds: Iterable[SoundTally]) -> list[SoundTally]:
    """The sounds that have had a mistake, weakest first, and those seldom said last."""
    faulty = (sound for sound in sounds if sound.good < sound.times_said)
    return sorted(faulty, key=lambda sound: (sound.times_said < _TIMES_TO_JUDGE_A_SOUND, sound.strength))


def build_report(classroom: Classroom) -> ClassReport:
    learners = [_standing(learner) for learner in classroom.learners]
    attempts = [take.attempt for learner in classroom.learners for take in learner.takes.values()]
    comments = [
        Comment(learner.label, take.attempt.text, review.comment, len(review.overrules))
        for learner in classroom.learners
        for take in learner.takes.values()
        if (review := take.review) and (review.comment or review.overrules)
    ]
    return ClassReport(
        title=classroom.folder.resolve().name,
        lessons=_lesson_titles(attempts),
        learners=learners,
        whole_class=_class_standing(learners),
        daily_scores=_daily_scores(attempts),
        comments=comments,
        skipped=classroom.skipped,
    )


def _standing(learner: Learner) -> Standing:
    takes = learner.takes.values()
    by_lesson: defaultdict[str, list[Attempt]] = defaultdict(list)
    by_language: defaultdict[str, list[SoundTally]] = defaultdict(list)
    for take in takes:
        by_lesson[take.attempt.lesson_id or OWN_TEXT].append(take.attempt)
        by_language[take.attempt.language] += take.sounds
    lessons = {lesson_id: _lesson_result(attempts) for lesson_id, attempts in by_lesson.items()}
    return Standing(
        label=learner.label,
        attempts=len(takes),
        minutes=sum(take.attempt.seconds for take in takes) / 60,
        score=_mean(result.score for result in lessons.values()),
        sounds={language: combine_tallies(sounds) for language, sounds in by_language.items()},
        lessons=lessons,
    )


def _lesson_result(attempts: list[Attempt]) -> LessonResult:
    best: dict[str, float] = {}
    for attempt in attempts:
        if attempt.overall is not None:
            best[attempt.text] = max(attempt.overall, best.get(attempt.text, 0))
    return LessonResult(len(attempts), len(best), _mean(best.values()))


def _class_standing(learners: list[Standing]) -> Standing:
    by_lesson: defaultdict[str, list[LessonResult]] = defaultdict(list)
    by_language: defaultdict[str, list[SoundTally]] = defaultdict(list)
    for learner in learners:
        for lesson_id, result in learner.lessons.items():
            by_lesson[lesson_id].append(result)
        for language, sounds in learner.sounds.items():
            by_language[language] += sounds
    return Standing(
        label="Whole class",
        attempts=sum(learner.attempts for learner in learners),
        minutes=sum(learner.minutes for learner in learners),
        score=_mean(learner.score for learner in learners),
        sounds={language: combine_tallies(sounds) for language, sounds in sorted(by_language.items())},
        lessons={
            lesson_id: LessonResult(
                attempts=sum(result.attempts for result in results),
                prompts=max(result.prompts for result in results),
                score=_mean(result.score for result in results),
            )
            for lesson_id, results in by_lesson.items()
        },
    )


def _lesson_titles(attempts: list[Attempt]) -> dict[str, str]:
    """Each lesson's latest title. Lessons that share one are told apart by language, or else numbered."""
    latest = {each.lesson_id or OWN_TEXT: each for each in sorted(attempts, key=lambda each: each.made_at)}
    titles = {key: attempt.lesson_title or attempt.lesson_id or "Own text" for key, attempt in latest.items()}
    languages = Counter(title for title, _ in {(titles[key], latest[key].language) for key in latest})
    for key, title in titles.items():
        if languages[title] > 1:
            titles[key] = f"{title} ({latest[key].language})"
    uses: Counter[str] = Counter()
    for lesson_id, title in titles.items():
        uses[title] += 1
        if uses[title] > 1:
            titles[lesson_id] = f"{title} ({uses[title]})"
    return titles


def _daily_scores(attempts: list[Attempt]) -> dict[date, float]:
    by_day: defaultdict[date, list[float]] = defaultdict(list)
    for attempt in attempts:
        if attempt.overall is not None:
            by_day[attempt.made_at.astimezone().date()].append(attempt.overall)
    return {day: fmean(scores) for day, scores in sorted(by_day.items())}


def _mean(scores: Iterable[float | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return fmean(known) if known else None
