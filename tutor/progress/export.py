"""A take as a file for other programs: WAV, Praat TextGrid or JSON."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from praatio import textgrid

from tutor.assessment.result import Assessment, PhoneResult, WordResult
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import write_audio
from tutor.errors import TutorError
from tutor.saving import save_bytes

EXPORT_SUFFIXES = (".wav", ".TextGrid", ".json")


def export_take(path: Path, assessment: Assessment, samples: Samples) -> None:
    """The path's suffix, one of `EXPORT_SUFFIXES`, chooses the format."""
    match path.suffix.lower():
        case ".wav":
            write_audio(path, samples)
        case ".textgrid":
            save_bytes(path, _textgrid(assessment, len(samples) / SAMPLE_RATE))
        case ".json":
            save_bytes(path, json.dumps(assessment.to_json(), ensure_ascii=False, indent=2).encode())
        case _:
            raise TutorError(f"Cannot export {path.name}. End the name with {', '.join(EXPORT_SUFFIXES)}.")


def _textgrid(assessment: Assessment, seconds: float) -> bytes:
    words = assessment.words
    phones = [phone for word in words for phone in word.phones]
    tiers = {
        "words": _intervals((word, word.text) for word in words),
        "word verdicts": _intervals((word, word.verdict) for word in words),
        "phones": _intervals((phone, phone.phone) for phone in phones),
        "phone verdicts": _intervals((phone, phone.verdict) for phone in phones),
        "heard": _intervals((phone, phone.heard) for phone in phones if phone.heard),
        "insertions": [(extra.start, extra.end, " ".join(extra.heard)) for extra in assessment.insertions],
    }
    grid = textgrid.Textgrid(0, seconds)
    for name, intervals in tiers.items():
        grid.addTier(textgrid.IntervalTier(name, _in_sequence(intervals, seconds), 0, seconds))
    with TemporaryDirectory() as folder:  # praatio writes only to a named file
        draft = Path(folder, "take.TextGrid")
        grid.save(str(draft), format="long_textgrid", includeBlankSpaces=True)
        return draft.read_bytes()


def _intervals(labelled: Iterable[tuple[WordResult | PhoneResult, str]]) -> list[tuple[float, float, str]]:
    return [
        (part.start, part.end, label)
        for part, label in labelled
        if part.start is not None and part.end is not None
    ]


def _in_sequence(intervals: list[tuple[float, float, str]], seconds: float) -> list[tuple[float, float, str]]:
    """Praat allows no overlap and no empty interval, not even by a rounding error."""
    kept = []
    reached = 0.0
    for start, end, label in sorted(intervals):
        start, end = max(round(start, 4), reached), min(round(end, 4), seconds)
        if start < end:
            kept.append((start, end, label))
            reached = end
    return kept
