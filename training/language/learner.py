"""From encoded speech to a head, aligning again after each step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from training.language.bridge import Floats, counted_bridge, guessed_bridge, inventory_of, same_sounds
from training.language.fit import Source, drawn, fit_correction
from training.language.labels import Labelled, labelled
from training.language.network import Correction, write_head
from training.language.shards import Shard
from training.language.speech import Said
from training.speech.units import WORLD
from tutor.acoustics.head import Head
from tutor.acoustics.session import open_session
from tutor.errors import TutorError
from tutor.language.pack import LanguagePack

Choice = Callable[[Said], bool]
_ROUNDS = 2  # of aligning and fitting the correction
_BRIDGE_FRAMES = 60_000
_SYNTHETIC_SHARE, _FOREIGN_SHARE = 0.1, 0.3  # of a batch; each speaker of the corpus adds 1
_MOST_CORPUS_SHARE = 20
_SHARED_CHANCE = 0.2  # another language's sound may be any unit that the bridge makes this likely


@dataclass(frozen=True)
class Learner:
    pack: LanguagePack
    world_path: Path
    corpus: list[Shard]
    synthetic: list[Shard]
    foreign: list[Shard]

    def head(self, path: Path, chosen: Choice) -> Head:
        """Learnt from the chosen clips of the corpus, unless the path holds it already."""
        if not path.exists():
            write_head(path, self.world_path, *self._learn(path.with_stem("aligner"), chosen))
        return self._open(path)

    def _learn(self, scratch: Path, chosen: Choice) -> tuple[Floats, Correction | None]:
        def aligner(bridge: Floats, correction: Correction | None = None) -> Head:
            write_head(scratch, self.world_path, bridge, correction)
            return self._open(scratch)

        random = np.random.default_rng(0)
        guess, correction = guessed_bridge(self.pack), None
        if not (labels := labelled(self.corpus, aligner(guess), chosen)):
            raise TutorError(f"The clips do not sound like their sentences, read as {self.pack.name}.")
        states, allowed = drawn(labels, min(sum(len(shard.rows) for shard in labels), _BRIDGE_FRAMES), random)
        bridge = counted_bridge(guess, self._world_posteriors(states), allowed)

        same = same_sounds(self.pack)
        meanings = same | (same.any(axis=1, keepdims=True) & (bridge > _SHARED_CHANCE))
        foreign = Source([shard.translated(meanings) for shard in self._foreign_labels], _FOREIGN_SHARE)
        speakers = {clip.said.speaker for shard in self.corpus for clip in shard.clips if chosen(clip.said)}
        for _ in range(_ROUNDS):
            head = aligner(bridge, correction)
            sources = [
                Source(labelled(self.corpus, head, chosen), min(len(speakers), _MOST_CORPUS_SHARE)),
                Source(labelled(self.synthetic, head), _SYNTHETIC_SHARE),
                foreign,
            ]
            correction = fit_correction(sources, lambda own: self._world_posteriors(own) @ bridge, random)
        return bridge, correction

    def _open(self, path: Path) -> Head:
        return Head(open_session(path), inventory_of(self.pack))

    @cached_property
    def _world(self) -> Head:
        return Head(open_session(self.world_path), WORLD)

    @cached_property
    def _foreign_labels(self) -> list[Labelled]:
        return labelled(self.foreign, self._world)

    def _world_posteriors(self, states: Floats) -> Floats:
        posteriors: Floats = self._world.session.run(None, {"states": states})[0]
        return posteriors
