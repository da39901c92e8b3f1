"""Trains a language's model from a Common Voice folder. A stopped run goes on where it was."""

import argparse
import logging
import sys
from pathlib import Path

from training.language.stages import train_language
from tutor import paths
from tutor.errors import TutorError


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.language", description=__doc__)
    parser.add_argument("code", help="the language pack's code")
    parser.add_argument("corpus", type=Path, help="a folder that holds clips/, train.tsv and perhaps dev.tsv")
    parser.add_argument("--other-languages", type=Path, help="the common-voice folder of docs/training.md")
    parser.add_argument("--models", type=Path, default=paths.MODELS, help="where the encoder is")
    parser.add_argument("--out", type=Path, help="where to put the model; by default where the tutor looks")
    parser.add_argument(
        "--work", type=Path, help="a folder for the stages' results; 200 MB an hour of speech"
    )
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    try:
        print(train_language(**vars(arguments)))
    except (TutorError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
