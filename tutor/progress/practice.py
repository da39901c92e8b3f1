"""Today's practice: prompts for the sounds that are due, by spaced repetition.

Each sound is an FSRS card and each day's attempts are one review of it. Cards are replayed from the history
and never stored, so they stay true after a deletion, an import or a teacher's overrule.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, islice

from fsrs import Card, Rating, Scheduler

from tutor.course.lesson import LessonFile, LessonPrompt
from tutor.errors import TutorError
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt
from tutor.progress.records import Profile
from tutor.progress.sounds import SoundTally, combine_tallies
from tutor.progress.store import ProgressStore
from tutor.progress.trends import RECENT_ATTEMPTS, last_practised, sound_histories

_REPLAYED_ATTEMPTS = 200  # for each sound
_PROMPTS_PER_SOUND = 3
_PROMPTS_SEARCHED = 100  # for each sound, so that a large catalogue costs no more than a small one
_LOWEST_STRENGTHS = ((98, Rating.Easy), (85, Rating.Good), (70, Rating.Hard), (0, Rating.Again))
_NEVER = datetime.min.replace(tzinfo=UTC)

# A failed sound has no steps of minutes to go through: it stays due until it is said well.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class ScheduledSound:
    tally: SoundTally
    due: datetime


@dataclass(frozen=True, slots=True)
class PracticePrompt:
    lesson: LessonFile
    prompt: LessonPrompt
    sound: str | None  # the sound that it was chosen for; None for new material


def sound_schedule(store: ProgressStore, profile_id: str, language: str) -> list[ScheduledSound]:
    """When each sound that the learner has said is next due, weakest first."""
    histories = sound_histories(store, profile_id, language, _REPLAYED_ATTEMPTS)
    recent = (tally for history in histories.values() for _, tally in history[-RECENT_ATTEMPTS:])
    return [ScheduledSound(tally, _due(histories[tally.phone])) for tally in combine_tallies(recent)]


def todays_practice(
    store: ProgressStore,
    profile: Profile,
    lessons: Sequence[LessonFile],
    *,
    count: int = 10,
    now: datetime | None = None,
) -> list[PracticePrompt]:
    """Up to `count` prompts: for the weakest due sounds first, then those least recently practised."""
    today = (now or datetime.now(UTC)).astimezone().date()
    practised = last_practised(store, profile.id)
    candidates = [
        (file, prompt)
        for file in lessons
        if file.lesson.suits(profile.language) and file.lesson.kind not in ("placement", "passage")
        for prompt in file.lesson.prompts
    ]
    candidates.sort(key=lambda candidate: practised.get(candidate[1].text, _NEVER))
    chosen: dict[str, PracticePrompt] = {}

    def unchosen_with(phone: str) -> Iterator[PracticePrompt]:
        focused_first = sorted(candidates, key=lambda candidate: phone not in candidate[0].lesson.focus)
        for file, prompt in focused_first[:_PROMPTS_SEARCHED]:
            if prompt.text not in chosen and phone in _sounds_of(prompt, profile.language):
                yield PracticePrompt(file, prompt, phone)

    for sound in sound_schedule(store, profile.id, profile.language):
        if len(chosen) < count and sound.due.astimezone().date() <= today:
            for item in islice(unchosen_with(sound.tally.phone), _PROMPTS_PER_SOUND):
                chosen[item.prompt.text] = item
    for file, prompt in candidates:
        if len(chosen) >= count:
            break
        chosen.setdefault(prompt.text, PracticePrompt(file, prompt, None))
    return list(chosen.values())[:count]


def _due(history: list[tuple[datetime, SoundTally]]) -> datetime:
    card = Card(card_id=0)
    for _, of_one_day in groupby(history, key=lambda entry: entry[0].astimezone().date()):
        times, tallies = zip(*of_one_day, strict=True)
        (total,) = combine_tallies(tallies)
        rating = next(rating for lowest, rating in _LOWEST_STRENGTHS if total.strength >= lowest)
        card, _ = _SCHEDULER.review_card(card, rating, times[-1])
    return times[-1] if rating == Rating.Again else card.due


def _sounds_of(prompt: LessonPrompt, language: str) -> set[str]:
    try:
        tokens = read_prompt(prompt.text, load_pack(language), prompt.say_for(language)).tokens
    except TutorError:  # a faulty prompt is for `tutor lessons check` to report
        return set()
    return {sound.phone for token in tokens for sound in token.readings[0].sounds}
