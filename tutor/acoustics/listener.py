"""From a take's samples to everything that does not depend on its prompt or language."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tutor.acoustics import chunks, prosody
from tutor.acoustics.alignment import Span
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.acoustics.session import open_session
from tutor.audio import Samples

_BACKGROUND_RANGE = 10**-2.5  # of power: a chunk 25 dB under the take's vowels holds only the room


@dataclass(frozen=True)
class Take:
    """Frames from just before the first sound to just after the last, so that waiting changes nothing."""

    first_frame: int  # in the recording; negative where the sound starts at once
    encoded: NDArray[np.bool_]  # false in long silences, where the other arrays hold zeros
    states: NDArray[np.float32]
    band_powers: NDArray[np.float32]
    pitch_hz: NDArray[np.float32]

    def excerpt(self, rows: NDArray[np.intp]) -> "Take":
        """These frames, as a take of their own."""
        return Take(0, self.encoded[rows], self.states[rows], self.band_powers[rows], self.pitch_hz[rows])


@dataclass(frozen=True, eq=False)
class _Chunk:
    samples: Samples
    arrays: tuple[NDArray[np.float32], ...]  # its part of the take's states, band powers and pitch


class Listener:
    """Remembers the chunks of the latest take, so that a take heard while it grew costs little at its end."""

    def __init__(self, encoder: onnxruntime.InferenceSession) -> None:
        self._encoder = encoder
        self._remembered: dict[Span, _Chunk] = {}
        self._latest: Take | None = None

    @classmethod
    def load(cls, models: Path) -> "Listener":
        return cls(open_session(models / "encoder.onnx"))

    def listen_ahead(self, samples: Samples) -> Take | None:
        """The part of a take in progress that is likely to stay as it is."""
        plan = _plan(samples)
        is_pausing = bool(plan) and plan[-1][1].end * FRAME_SAMPLES <= len(samples)
        return self._take(samples, plan if is_pausing else plan[:-1])

    def listen(self, samples: Samples) -> Take | None:
        """None for a take of digital silence or of clicks alone.

        The latest take is given again if nothing but silence has been added to it.
        """
        return self._take(samples, _plan(samples))

    def _take(self, samples: Samples, plan: list[tuple[Span, Span]]) -> Take | None:
        if not plan:
            return None
        heard = {span: self._chunk(samples, span) for _, span in plan}
        if heard != self._remembered or self._latest is None:
            self._remembered, self._latest = heard, _joined(plan, [heard[span] for _, span in plan])
        return self._latest

    def _chunk(self, samples: Samples, span: Span) -> _Chunk:
        piece, known = chunks.excerpt(samples, span), self._remembered.get(span)
        if known and np.array_equal(known.samples, piece):
            return known
        (states,) = self._encoder.run(None, {"samples": piece})
        return _Chunk(piece, (states, prosody.band_powers(piece), prosody.pitch_hz(piece)))


def _joined(plan: list[tuple[Span, Span]], heard: list[_Chunk]) -> Take:
    first_frame, end_frame = plan[0][1].start, plan[-1][1].end
    encoded = np.zeros(end_frame - first_frame, np.bool_)
    arrays = [np.zeros((len(encoded), *part.shape[1:]), np.float32) for part in heard[0].arrays]
    for index, ((stretch, span), chunk) in enumerate(zip(plan, heard, strict=True)):
        start = max(stretch.start, span.start) if index else span.start  # where margins overlap
        place = slice(start - first_frame, span.end - first_frame)
        encoded[place] = True
        for whole, part in zip(arrays, chunk.arrays, strict=True):
            whole[place] = part[start - span.start :]
    return Take(first_frame, encoded, *arrays)


def _plan(samples: Samples) -> list[tuple[Span, Span]]:
    """Each stretch that has sound in it, and the span to encode for it."""
    powers = chunks.frame_powers(samples)
    if not len(powers):
        return []
    background = chunks.loud_power(powers) * _BACKGROUND_RANGE
    return [
        (stretch, Span(span.start, span.end + (span.end - span.start) % 2))  # the upper layers pair frames
        for stretch in chunks.cut(powers)
        if powers[slice(*stretch)].max() > background and (span := chunks.sounding(powers, stretch))
    ]
