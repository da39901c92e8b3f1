"""An assessment for a person to read. Every verdict has a mark or words as well as a colour."""

import sys
from collections.abc import Iterator
from itertools import groupby, takewhile

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from tutor.assessment.result import Assessment, Measures, RecordingWarning, Scores, WordResult
from tutor.cli.listing import Job
from tutor.cli.terminal import printable
from tutor.course.coaching import coach

_STYLES = {
    "good": "green",
    "accented": "yellow",
    "fair": "yellow",
    "wrong": "bold red",
    "poor": "bold red",
    "missing": "red strike",
    "skipped": "red strike",
}
_MOST_UNREAD_ROWS = 10
_MARKS = {"good": "✓", "accented": "~", "wrong": "✗", "skipped": "–"}
_WARNINGS: dict[RecordingWarning, str] = {
    "clipping": "The recording is clipped. Speak further from the microphone, or turn it down.",
    "low_level": "The recording is very quiet. Speak closer to the microphone, or turn it up.",
    "noise": "The recording is noisy. Find a quieter place.",
    "narrow_band": "The recording has a telephone's bandwidth, so s, f and θ are hard to tell apart.",
}


def summary(job: Job, assessment: Assessment) -> str:
    """Laid out and coloured to suit standard output."""
    console = Console(file=sys.stdout, highlight=False)
    with console.capture() as captured:
        console.print(Text(printable(str(job.audio)), "dim"))
        for part in _parts(assessment):
            console.print(part)
    return captured.get()


def _parts(assessment: Assessment) -> Iterator[RenderableType]:
    yield _coloured_prompt(assessment)
    if assessment.message:
        yield Text(printable(assessment.message), "red" if assessment.status == "error" else "yellow")
    if assessment.scores and assessment.grade:
        yield from ("", _scores(assessment.scores, assessment.grade), "", _word_table(assessment))
    for number, advice in enumerate(coach(assessment), 1):
        if number == 1:
            yield ""
        yield Text.assemble((f"{number}. {printable(advice.problem)}", "bold"), " ", printable(advice.tip))
    if assessment.measures:
        yield ""
        yield _measures(assessment.measures)
    for warning in assessment.warnings:
        yield Text(f"Warning: {_WARNINGS[warning]}", "yellow")


def _coloured_prompt(assessment: Assessment) -> Text:
    prompt = Text(printable(assessment.text), "bold")
    for word in assessment.words:
        prompt.stylize(_STYLES[word.verdict], word.offset, word.offset + len(word.text))
    return prompt


def _scores(scores: Scores, grade: str) -> Text:
    parts = {
        "Accuracy": scores.accuracy,
        "Fluency": scores.fluency,
        "Prosody": scores.prosody,
        "Completeness": scores.completeness,
    }
    details = "   ".join(f"{name} {score:.0f}" for name, score in parts.items() if score is not None)
    return Text.assemble(
        (f"{grade.capitalize()}: {scores.overall:.0f} of 100", _STYLES[grade]), "\n", details
    )


def _word_table(assessment: Assessment) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("", "Word", "Score", "Sounds", "Notes"):
        table.add_column(heading, justify="right" if heading == "Score" else "left", overflow="fold")
    words, unread = assessment.words, _unread_from(assessment)
    for index in range(-1, unread):
        if index >= 0:
            word = words[index]
            mark = Text(_MARKS[word.verdict], _STYLES[word.verdict])
            notes = Text("; ".join(_notes(word)))
            table.add_row(mark, Text(printable(word.text)), f"{word.score:.0f}", _sounds(word), notes)
        for insertion in assessment.insertions:
            if insertion.after_word == index:
                heard = Text(" ".join(insertion.heard), "magenta")
                table.add_row(Text("+", "magenta"), "", "", heard, "not in the prompt")
    if unread < len(words):
        mark, count = Text(_MARKS["skipped"], _STYLES["skipped"]), len(words) - unread
        table.add_row(mark, Text(printable(words[unread].text) + " …"), "0", "", f"{count:,} words not read")
    return table


def _unread_from(assessment: Assessment) -> int:
    """Where a long unread ending begins, since it needs only one row."""
    words = assessment.words
    unread = len(list(takewhile(lambda word: word.verdict == "skipped", reversed(words))))
    return len(words) - unread if unread > _MOST_UNREAD_ROWS else len(words)


def _sounds(word: WordResult) -> Text:
    syllables = []
    for number, phones in groupby(word.phones, key=lambda phone: phone.syllable):
        stress_mark = "ˈ" if word.stress and word.stress.expected == number else ""
        syllables.append(
            Text.assemble(stress_mark, *((phone.phone, _STYLES[phone.verdict]) for phone in phones))
        )
    return Text(".").join(syllables)


def _notes(word: WordResult) -> Iterator[str]:
    if word.verdict == "skipped":
        yield "skipped"
        return
    for phone in word.phones:
        if phone.heard:
            yield f"/{phone.phone}/ sounded like /{phone.heard}/"
        elif phone.verdict != "good":
            yield f"/{phone.phone}/ {phone.verdict}"
    if word.stress and word.stress.verdict == "wrong":
        yield f"stress on syllable {word.stress.heard + 1}, not {word.stress.expected + 1}"
    elif word.stress and word.stress.verdict == "unsure":
        yield "stress unclear"
    if word.repeated:
        yield "repeated"
    if pause := word.pause_after:
        yield f"then a {'misplaced' if pause.misplaced else 'natural'} pause of {pause.seconds:.1f} s"


def _measures(measures: Measures) -> Table:
    recognition = {
        "Word error rate": f"{measures.word_error_rate:.0%}",
        "Word posterior": f"{measures.word_posterior:.2f}",
        "Syllables a second": f"{measures.syllables_per_second:.1f}",
        "Misplaced pauses": str(measures.misplaced_pauses),
    }
    against_natives = {
        "Acoustic score": f"{measures.acoustic_score:.0f}",
        "Duration score": f"{measures.duration_score:.0f}",
        "Weighted score": f"{measures.weighted_score:.0f}",
        "Ten-point grade": str(measures.ten_point_grade),
    }
    table = Table.grid(padding=(0, 3))
    for left, right in zip(recognition.items(), against_natives.items(), strict=True):
        table.add_row(Text(left[0], "dim"), left[1], Text(right[0], "dim"), right[1])
    return table
