"""Which speakers each branch of the encoder never hears.

The scorer must learn from the posteriors of unfamiliar speakers, or it would take every new learner for
a poor one. So all learners and some natives are kept out of the base encoder, each of its branches then
hears all of them but one fold, and the shipped encoder is the mean of the branches.
"""

from zlib import crc32

from training.workspace import LEARNERS, PLANTED, WORLD_SPEECH

FOLDS = 2
_LATE_VOICE = PLANTED[-1]
_NATIVES_PER_LATE_ONE = 3


def fold_of(source: str, speaker: str) -> int | None:
    """None for a speaker whom the base encoder has heard."""
    if source in PLANTED:
        return 0 if source == _LATE_VOICE else None
    if source in (WORLD_SPEECH, "espeak"):
        return None
    fold = crc32(speaker.encode()) % (FOLDS if source == LEARNERS else FOLDS * _NATIVES_PER_LATE_ONE)
    return fold if fold < FOLDS else None
