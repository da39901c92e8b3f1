"""A language's trained parts: its head, its scorer if it has one, and the figures in its description."""

import json
from dataclasses import dataclass
from pathlib import Path

from tutor.acoustics.head import Head
from tutor.acoustics.inventory import Inventory
from tutor.acoustics.session import open_session
from tutor.assessment.dense import Dense
from tutor.assessment.norms import NativeNorms
from tutor.assessment.scorer import Scorer
from tutor.assessment.stress import StressJudge
from tutor.assessment.verdicts import Thresholds
from tutor.errors import TutorError


@dataclass(frozen=True)
class LanguageModel:
    head: Head
    scorer: Scorer | None  # without one, sounds are scored against the native norms
    norms: NativeNorms
    relevance: Dense  # the log odds that a take is a reading of its prompt
    stress: StressJudge
    thresholds: Thresholds

    @classmethod
    def load(cls, path: Path) -> "LanguageModel":
        """From the JSON description, beside which the ONNX files lie."""
        try:
            description = json.loads(path.read_bytes())
            inventory = Inventory(tuple(description["vowels"]), tuple(description["consonants"]))
            scorer, stress = description.get("scorer"), description["stress"]
            return cls(
                Head(open_session(path.with_suffix(".onnx")), inventory),
                Scorer(open_session(path.with_name(scorer))) if scorer else None,
                NativeNorms.from_json(description["norms"]),
                Dense.from_json(description["relevance"]),
                StressJudge(Dense.from_json(stress["prominence"]), stress["wrong_margin"]),
                Thresholds(**description["thresholds"]),
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise TutorError(f"The model description {path} is missing or damaged: {error}") from error
