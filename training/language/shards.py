"""Speech that has been through the encoder, kept on disk so that a corpus need not fit in memory."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.files import written_whole
from training.language.speech import Said
from tutor.acoustics.listener import Listener, Take
from tutor.audio import Samples


class Clip(NamedTuple):
    said: Said
    rows: slice  # of its shard's states
    stateless: Take


@dataclass(frozen=True)
class Shard:
    clips: list[Clip]
    states: NDArray[np.float16]

    @classmethod
    def cached(cls, path: Path, speech: Iterable[tuple[Said, Samples]], listener: Listener) -> "Shard":
        """The speech is consumed only if the path holds no shard yet."""
        if not path.exists():
            _encode(speech, listener, path)
        return cls(pickle.loads(path.read_bytes()), np.load(path.with_suffix(".npy"), mmap_mode="r"))

    def take(self, clip: Clip) -> Take:
        return replace(clip.stateless, states=np.array(self.states[clip.rows], np.float32))


def _encode(speech: Iterable[tuple[Said, Samples]], listener: Listener, path: Path) -> None:
    clips, blocks, start = [], [], 0
    for said, samples in speech:
        if take := listener.listen(samples):
            rows = slice(start, start := start + len(take.states))
            clips.append(Clip(said, rows, replace(take, states=np.empty(0, np.float32))))
            blocks.append(take.states.astype(np.float16))
    with written_whole(path) as draft:
        np.save(path.with_suffix(".npy"), np.concatenate(blocks) if blocks else np.empty(0, np.float16))
        draft.write_bytes(pickle.dumps(clips))
