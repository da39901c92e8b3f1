"""Batches as row numbers into the frame table: crops, lone words, and recordings with sounds exchanged.

Whisper's encoder hears the word that the sentence suggests. Splicing in the same speaker's other sounds,
and stringing fragments into nonsense, leaves it nothing to go by but the sound itself.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import IterableDataset

from training.encoder.frames import PADDING, Recording, Segment
from training.speech.units import NEIGHBOURS, WORLD
from training.workspace import LEARNERS, NOISE, RESTRESSED, WORLD_SPEECH
from tutor.acoustics.alignment import Span

_LENGTHS = (48, 80, 112, 144, 176, 208, 256, 320, 400, 512, 720)  # in frames; few shapes keep a GPU quick
_LONGEST_CROP = 600
_DONORS_TRIED = 12
Piece = tuple[list[int], bool]  # rows, and whether they are as they were spoken


class Batches(IterableDataset[tuple[NDArray[np.int64], NDArray[np.bool_]]]):
    def __init__(self, recordings: dict[str, list[Recording]], shares: dict[str, int], frames: int) -> None:
        self._recordings, self._batch_frames = recordings, frames
        self._shares = {source: share for source, share in shares.items() if source in recordings}
        self._donors: dict[tuple[str, str, str], list[Segment]] = defaultdict(list)
        for source, own in recordings.items():
            for recording in own:
                for segment in recording.segments:
                    self._donors[source, recording.speaker, segment.unit].append(segment)

    def __iter__(self) -> Iterator[tuple[NDArray[np.int64], NDArray[np.bool_]]]:
        random = Random(int(np.random.randint(2**31)))  # torch seeds numpy for each worker
        waiting: dict[int, list[Piece]] = defaultdict(list)
        while True:
            (source,) = random.choices(list(self._shares), list(self._shares.values()))
            rows, untouched = self._piece(source, random.choice(self._recordings[source]), random)
            rows = rows[: _LENGTHS[-1]]
            length = _LENGTHS[bisect_left(_LENGTHS, len(rows))]
            spare = length - len(rows)
            lead = random.randint(0, min(spare, 12))
            waiting[length].append(([PADDING] * lead + rows + [PADDING] * (spare - lead), untouched))
            if (len(waiting[length]) + 1) * length > self._batch_frames:
                batch_rows, flags = zip(*waiting.pop(length), strict=True)
                yield np.array(batch_rows), np.array(flags)

    def _piece(self, source: str, recording: Recording, random: Random) -> Piece:
        if source == NOISE:
            return list(range(*recording.span))[
                : random.randint(20, 250)
            ] if random.random() < 0.6 else [], True
        words, chance = recording.words, random.random()
        if chance < 0.07 and source != WORLD_SPEECH:
            word = max(random.choices(words, k=3), key=lambda span: span.end - span.start)
            return [PADDING] * 5 + list(range(*word)) + [PADDING] * 5, False
        span = _crop(recording, random, whole=source == LEARNERS)
        if source in (LEARNERS, RESTRESSED) or chance > 0.45:
            return list(range(*span)), True
        segments = [s for s in recording.segments if span.start <= s.span.start < span.end]
        if chance < 0.15:
            starts = [random.randrange(len(segments)) for _ in range(len(segments) // 3 + 1)]
            runs = [segments[start : start + random.randint(2, 4)] for start in starts]
            return [row for run in runs for row in range(run[0].span.start, run[-1].span.end)], False
        rows = list(range(*span))
        for segment in reversed(segments):
            if random.random() < 0.18:
                place = slice(segment.span.start - span.start, segment.span.end - span.start)
                rows[place] = range(*self._stand_in(source, recording.speaker, segment, random))
        return rows, False

    def _stand_in(self, source: str, speaker: str, segment: Segment, random: Random) -> Span:
        chance = random.random()
        if chance < 0.08:
            return Span(0, 0)
        kind = WORLD.vowels if segment.unit in WORLD.vowels else WORLD.consonants
        # Some sounds are exchanged for their own kind, so that a splice in itself proves nothing.
        unit = (
            segment.unit
            if chance < 0.25
            else random.choice(NEIGHBOURS.get(segment.unit, kind) if chance < 0.75 else kind)
        )
        donors = self._donors.get((source, speaker, unit)) or [segment]

        def fit(donor: Segment) -> float:
            length_ratio = (donor.span.end - donor.span.start + 1) / (
                segment.span.end - segment.span.start + 1
            )
            return (
                (donor.before == segment.before)
                + (donor.after == segment.after)
                - max(length_ratio, 1 / length_ratio)
            )

        return max(random.choices(donors, k=_DONORS_TRIED), key=fit).span


def _crop(recording: Recording, random: Random, *, whole: bool) -> Span:
    """Whole words, with some of the silence around them."""
    words, first, last = recording.words, 0, len(recording.words) - 1
    longest = random.randint(100, _LONGEST_CROP)
    if not whole and words[-1].end - words[0].start > max(longest, 250):
        first = random.randrange(max(sum(word.start + longest <= words[-1].end for word in words), 1))
        last = max([first, *(i for i, word in enumerate(words) if word.end <= words[first].start + longest)])
    earliest = words[first - 1].end if first else recording.span.start
    latest = words[last + 1].start if last + 1 < len(words) else recording.span.end
    return Span(
        max(earliest, words[first].start - random.randint(4, 30)),
        min(latest, words[last].end + random.randint(4, 30)),
    )
