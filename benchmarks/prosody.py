"""The stress and rhythm experiments of Shi et al., on native readers whom no model has heard.

    python -m benchmarks.prosody LIBRISPEECH_FOLDER

The paper's Gaussian classifier is fitted here, on the corpus's other readers.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

from training.hearer import Hearer
from training.speech.corpora import REPORTING_READERS, librispeech_reader, librispeech_sentences
from tutor import paths
from tutor.acoustics.listener import Listener
from tutor.assessment.engine import Engine
from tutor.assessment.stress import FEATURES, stress_choices, stress_features
from tutor.audio import SAMPLE_RATE
from tutor.audio.files import read_audio
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

_FEATURE_SETS = (("duration",), ("loudness",), ("duration", "loudness"), ("duration", "loudness", "semitone"))
_ADDED_PAUSE_SECONDS = 0.6
Sentences = list[tuple[Path, str]]
StressedWord = tuple[NDArray[np.float32], int]  # syllables by features, and the dictionary's stress


def stressed_words(sentences: Sentences, hearer: Hearer) -> Iterator[StressedWord]:
    for path, text in sentences:
        if heard := hearer.hear(read_audio(path)):
            evidence = hearer.evidence(read_prompt(text, hearer.pack).tokens, heard)
            features = stress_features(evidence)
            choices = filter(None, (stress_choices(evidence, index) for index in range(len(evidence.words))))
            yield from ((features[rows], allowed[0]) for rows, allowed in choices)


def print_stress(training: Sentences, reporting: Sentences, engine: Engine) -> None:
    pack = load_pack("en-US")
    model = engine.model_for(pack)
    hearer = Hearer(Listener.load(paths.MODELS), model.head, pack)
    fitted, tested = list(stressed_words(training, hearer)), list(stressed_words(reporting, hearer))
    syllable_count = sum(len(features) for features, _ in tested)

    def print_row(name: str, prominences: list[NDArray[np.float32]]) -> None:
        misses = sum(own.argmax() != stressed for own, (_, stressed) in zip(prominences, tested, strict=True))
        # A miss is two wrong syllables: the one chosen and the one passed over.
        print(f"| {name} | {1 - 2 * misses / syllable_count:.1%} | {1 - misses / len(tested):.1%} |")

    print(f"| Classifier | Of {syllable_count} syllables | Of {len(tested)} words |\n|---|--:|--:|")
    syllables = np.concatenate([features for features, _ in fitted])
    is_stressed = np.concatenate([np.arange(len(features)) == stressed for features, stressed in fitted])
    for names in _FEATURE_SETS:
        columns = [FEATURES.index(name) for name in names]
        gaussians = QuadraticDiscriminantAnalysis().fit(syllables[:, columns], is_stressed)
        print_row(
            f"Gaussian: {', '.join(names)}", [gaussians.decision_function(f[:, columns]) for f, _ in tested]
        )
    print_row("Shipped", [model.stress.prominence(features) for features, _ in tested])


def print_rhythm(sentences: Sentences, engine: Engine) -> None:
    """Each sentence gets one pause, at a random place where its reader ran two words together."""
    random, found, flagged = Random(0), 0, 0
    for path, text in sentences:
        samples = read_audio(path)
        words = engine.assess(samples, text).words
        place = random.choice(
            [i for i in range(len(words) - 1) if words[i].end and words[i].end == words[i + 1].start]
        )
        cut = round((words[place].end or 0) * SAMPLE_RATE)
        paused = np.insert(samples, cut, np.zeros(round(_ADDED_PAUSE_SECONDS * SAMPLE_RATE)))
        misplaced = [
            bool(w.pause_after and w.pause_after.misplaced) for w in engine.assess(paused, text).words
        ]
        found, flagged = found + misplaced[place], flagged + sum(misplaced)
    precision, recall = found / flagged, found / len(sentences)
    print(f"\n{len(sentences)} pauses: precision {precision:.1%}, recall {recall:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    sentences, engine = list(librispeech_sentences(parser.parse_args().corpus)), Engine.load()
    reporting = [(path, text) for path, text in sentences if librispeech_reader(path) in REPORTING_READERS]
    print_stress([sentence for sentence in sentences if sentence not in reporting][::5], reporting, engine)
    print_rhythm(reporting, engine)


if __name__ == "__main__":
    main()
