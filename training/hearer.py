"""The runtime's own front end, as the later stages of the recipe use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.acoustics.head import Frames, Head
from tutor.acoustics.inventory import Inventory
from tutor.acoustics.listener import Listener, Take
from tutor.acoustics.session import open_session
from tutor.assessment.evidence import Evidence, aligner_for, gather_evidence, typical_errors
from tutor.audio import Samples
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Reading, Sound, Token


@dataclass(frozen=True)
class Hearer:
    listener: Listener
    head: Head
    pack: LanguagePack

    @classmethod
    def load(cls, models: Path, head: Path, inventory: Inventory, pack: LanguagePack) -> "Hearer":
        return cls(Listener.load(models), Head(open_session(head), inventory), pack)

    def hear(self, samples: Samples) -> tuple[Take, Frames] | None:
        take = self.listener.listen(samples)
        return (take, self.head.frames(take)) if take else None

    def evidence(
        self, tokens: Sequence[Token], heard: tuple[Take, Frames], *, may_stray: bool = True
    ) -> Evidence:
        errors = typical_errors(self.pack, None)
        aligner = aligner_for(tokens, self.head.inventory, self.pack, errors, may_stray=may_stray)
        return gather_evidence(tokens, *heard, aligner)


def with_sounds(token: Token, sounds: Sequence[Sound]) -> Token:
    """The token, to be read in this one way."""
    return replace(token, readings=(Reading(tuple(sounds), stress_known=False),))
