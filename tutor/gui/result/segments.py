"""The stretches of a take that the timeline draws: words, sounds, pauses and extra speech."""

from math import inf
from typing import NamedTuple

from tutor.assessment.result import Assessment, WordResult


class Segment(NamedTuple):
    start: float
    end: float
    text: str
    mark: str  # a verdict, `pause`, `misplaced_pause` or `insertion`
    word: int | None = None
    phone: int | None = None


def word_segments(assessment: Assessment) -> list[Segment]:
    segments = [Segment(extra.start, extra.end, "", "insertion") for extra in assessment.insertions]
    busy_until = {extra.after_word: extra.end for extra in assessment.insertions}
    said = [(n, word, word.start, word.end) for n, word in enumerate(assessment.words) if _was_said(word)]
    for place, (number, word, start, end) in enumerate(said):
        assert start is not None and end is not None
        segments.append(Segment(start, end, word.text, word.verdict, number))
        if pause := word.pause_after:
            following = said[place + 1][2] if place + 1 < len(said) else None
            pause_start = busy_until.get(number, end)
            pause_end = min(pause_start + pause.seconds, following or inf)
            mark = "misplaced_pause" if pause.misplaced else "pause"
            segments.append(Segment(min(pause_start, pause_end), pause_end, "", mark))
    return sorted(segments, key=lambda segment: segment.start)


def phone_segments(assessment: Assessment) -> list[Segment]:
    segments = [Segment(e.start, e.end, "".join(e.heard), "insertion") for e in assessment.insertions]
    for number, word in enumerate(assessment.words):
        for place, phone in enumerate(word.phones):
            if phone.start is not None and phone.end is not None:
                segments.append(Segment(phone.start, phone.end, phone.phone, phone.verdict, number, place))
    return sorted(segments, key=lambda segment: segment.start)


def _was_said(word: WordResult) -> bool:
    return word.start is not None and word.end is not None
