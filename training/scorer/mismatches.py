"""Natives' whole sentences under other prompts, which the examples lack: theirs are cut into phrases."""

from random import Random

from training.calibration import Floats
from training.folds import fold_of
from training.hearer import Hearer
from training.speech.units import ENGLISH
from training.workspace import NATIVE_READERS, Workspace
from tutor.assessment.relevance import relevance_features
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

_TAKES_PER_SOURCE, _PROMPTS_PER_TAKE = 45, 5
_RIVAL_TEXTS = 40  # of about the take's own length


def native_mismatches(fold: int, work: Workspace) -> list[Floats]:
    """Relevance features."""
    models, random, features = work.models(fold), Random(fold), []
    hearer = Hearer.load(models, models / "en.onnx", ENGLISH, load_pack("en-US"))
    for shelf in map(work.shelf, NATIVE_READERS):
        unheard = [u for u in shelf.utterances if fold_of(shelf.source, u.speaker) == fold]
        for utterance in random.sample(unheard, min(len(unheard), _TAKES_PER_SOURCE)):
            others = [other for other in shelf.utterances if other is not utterance]
            others.sort(key=lambda other: abs(len(other.words) - len(utterance.words)))
            if heard := hearer.hear(shelf.samples(utterance)):
                for other in random.sample(others[:_RIVAL_TEXTS], _PROMPTS_PER_TAKE):
                    evidence = hearer.evidence(read_prompt(other.text, hearer.pack).tokens, heard)
                    features += [relevance_features(evidence)] if evidence.words else []
    return features
