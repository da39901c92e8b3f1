"""How often recording would stop by itself: after whole readings, and in a pause before the last words.

    python -m benchmarks.auto_stop SPEECHOCEAN762_FOLDER

Every fourth test sentence is assessed whole, and again cut where its last word or two were found to begin.
"""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np

from training.speech.corpora import speechocean
from tutor.assessment.engine import Engine
from tutor.audio import SAMPLE_RATE
from tutor.gui.practice.ending import quiet_needed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    engine, quiet = Engine.load(), np.zeros(SAMPLE_RATE, np.float32)
    waits: dict[str, Counter[float | None]] = {"Whole": Counter(), "Cut short": Counter()}
    sentences = islice(speechocean(parser.parse_args().corpus, "test"), 0, None, 4)
    for number, (utterance, samples) in enumerate(sentences):
        whole = engine.assess(np.concatenate([samples, quiet]), utterance.text)
        waits["Whole"][quiet_needed(whole)] += 1
        if len(whole.words) > 2 and (cut := whole.words[-1 - number % 2].start):
            begun = np.concatenate([samples[: round(cut * SAMPLE_RATE)], quiet])
            waits["Cut short"][quiet_needed(engine.assess(begun, utterance.text))] += 1
    for name, counts in waits.items():
        stops = ", ".join(f"{counts[wait]} stop after {wait:g} s" for wait in sorted(filter(None, counts)))
        print(f"{name}: of {counts.total()}, {stops or 'none stop'}")


if __name__ == "__main__":
    main()
