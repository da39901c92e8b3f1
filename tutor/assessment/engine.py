"""The Python API: samples and a prompt in, one `Assessment` out."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor import paths
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.acoustics.listener import Listener, Take
from tutor.assessment.evidence import gather_evidence, typical_errors
from tutor.assessment.judging import judge
from tutor.assessment.model import LanguageModel
from tutor.assessment.recording import recording_warnings
from tutor.assessment.relevance import has_speech, is_word_or_its_minimal_pair, relevance_features
from tutor.assessment.result import Assessment, Strictness
from tutor.assessment.verdicts import LENIENCY
from tutor.audio import MAX_TAKE_SECONDS, SAMPLE_RATE, Samples
from tutor.errors import TutorError
from tutor.language.choices import listed
from tutor.language.pack import LanguagePack, load_pack
from tutor.language.pins import Pins
from tutor.language.prompt import Prompt
from tutor.language.reader import read_prompt

NO_SPEECH = (
    "No speech was heard. Check that the microphone is on and close to you, and read the prompt aloud."
)
WRONG_TEXT = "That did not sound like the prompt. Check the prompt and its language, and read it again."


class _Question(NamedTuple):
    prompt: Prompt
    pack: LanguagePack
    first_language: str | None
    strictness: Strictness


class Engine:
    """Runs on one core. Use an engine from one thread at a time."""

    def __init__(self, listener: Listener, models: Path) -> None:
        self._listener, self._folder = listener, models
        self._models: dict[str, LanguageModel] = {}
        # A take that was assessed in the silence before Stop need not be assessed again.
        self._latest: tuple[Take, _Question, Assessment] | None = None

    @classmethod
    def load(cls, models: Path | None = None) -> "Engine":
        """From a folder laid out like the shipped one. A language's own files load at its first take."""
        folder = Path(models or paths.MODELS)
        return cls(Listener.load(folder), folder)

    def listen_ahead(self, samples: Samples) -> None:
        """Given a take that is still being recorded, do now what `assess` would have to do at its end."""
        self._listener.listen_ahead(_checked(samples))

    def assess(
        self,
        samples: Samples,
        text: str,
        *,
        language: str = "en-US",
        first_language: str | None = None,
        say: Pins | None = None,
        strictness: Strictness = "normal",
    ) -> Assessment:
        """Assess mono 16 kHz samples as a reading of the text. Bad arguments raise `TutorError`."""
        if strictness not in LENIENCY:
            raise TutorError(f"Unknown strictness {strictness!r}. Choose one of: {', '.join(LENIENCY)}.")
        samples, pack = _checked(samples), load_pack(language)
        pins = tuple((word, tuple(listed(readings))) for word, readings in (say or {}).items())
        question = _Question(_prompt(text, pack, pins), pack, first_language, strictness)
        typical_errors(pack, first_language)  # an unknown first language is an error even for silence
        model, take = self.model_for(pack), self._listener.listen(samples)
        if take is None:
            return Assessment(text, pack.code, "no_speech", NO_SPEECH)
        if not (self._latest and self._latest[0] is take and self._latest[1] == question):
            self._latest = take, question, _answer(question, take, model, len(samples) / SAMPLE_RATE)
        result = self._latest[2]
        if result.status == "no_speech":
            return result
        return replace(result, warnings=recording_warnings(samples, take), pitch_hz=_pitch_hz(take, samples))

    def model_for(self, pack: LanguagePack) -> LanguageModel:
        """A pack may bring its own model; otherwise it is in the engine's folder."""
        if pack.code not in self._models:
            own = pack.folder / f"{pack.model}.json"
            model = LanguageModel.load(own if own.exists() else self._folder / own.name)
            if unknown := set(pack.units) - set(model.head.inventory.units):
                raise TutorError(
                    f"The model for {pack.name} lacks {' '.join(sorted(unknown))}. Train it again."
                )
            self._models[pack.code] = model
        return self._models[pack.code]


@lru_cache(maxsize=1)
def _prompt(text: str, pack: LanguagePack, pins: tuple[tuple[str, tuple[str, ...]], ...]) -> Prompt:
    return read_prompt(text, pack, dict(pins))


def _answer(question: _Question, take: Take, model: LanguageModel, take_seconds: float) -> Assessment:
    prompt, pack, first_language, strictness = question
    if not has_speech(frames := model.head.frames(take)):
        return Assessment(prompt.text, pack.code, "no_speech", NO_SPEECH)
    errors = typical_errors(pack, first_language)
    evidence = gather_evidence(prompt.tokens, take, frames, model.head.inventory, pack, errors)
    if not evidence.words or not (
        is_word_or_its_minimal_pair(evidence) or model.relevance(relevance_features(evidence)) > 0
    ):
        return Assessment(prompt.text, pack.code, "wrong_text", WRONG_TEXT)
    return judge(evidence, prompt, pack, model, errors, LENIENCY[strictness], take_seconds)


def _checked(samples: Samples) -> Samples:
    samples = np.asarray(samples, np.float32)
    if samples.ndim != 1 or not np.isfinite(samples).all():
        raise TutorError("The samples must be one channel of finite numbers, at 16 kHz.")
    if len(samples) > MAX_TAKE_SECONDS * SAMPLE_RATE:
        raise TutorError(f"The take is longer than {MAX_TAKE_SECONDS // 60} minutes. Use a shorter one.")
    return samples


def _pitch_hz(take: Take, samples: Samples) -> tuple[float, ...]:
    frames = len(samples) // FRAME_SAMPLES
    track = np.pad(take.pitch_hz[max(-take.first_frame, 0) :], (max(take.first_frame, 0), frames))[:frames]
    return tuple(track.astype(float).round(1).tolist())
