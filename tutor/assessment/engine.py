"""The Python API: samples and a prompt in, one `Assessment` out."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tutor import paths
from tutor.acoustics.alignment import Aligner
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.acoustics.listener import Listener, Take
from tutor.assessment.evidence import aligner_for, gather_evidence, typical_errors
from tutor.assessment.judging import judge
from tutor.assessment.model import LanguageModel
from tutor.assessment.pieces import PIECE_WORDS, Cutter, is_reading
from tutor.assessment.recording import recording_warnings
from tutor.assessment.relevance import has_speech, is_word_or_its_minimal_pair
from tutor.assessment.result import Assessment, Strictness
from tutor.assessment.verdicts import LENIENCY
from tutor.audio import MAX_TAKE_SECONDS, SAMPLE_RATE, Samples
from tutor.errors import TutorError
from tutor.language.choices import listed
from tutor.language.pack import LanguagePack, load_pack
from tutor.language.phrasing import break_probabilities
from tutor.language.pins import Pins
from tutor.language.prompt import Prompt, TypicalErrors
from tutor.language.reader import read_prompt

NO_SPEECH = (
    "No speech was heard. Check that the microphone is on and close to you, and read the prompt aloud."
)
WRONG_TEXT = "That did not sound like the prompt. Check the prompt and its language, and read it again."


@dataclass
class _Task:
    """A prompt with all that has been made ready for it."""

    asked: object  # the arguments that it was made from
    prompt: Prompt
    pack: LanguagePack
    errors: TypicalErrors
    model: LanguageModel
    aligner: Aligner
    cutter: Cutter
    followed: Take | None = None  # the latest that was heard ahead
    # A take that was assessed in the silence before Stop need not be assessed again.
    latest: tuple[Take, Strictness, Assessment] | None = None


class Engine:
    """Runs on one core. Use an engine from one thread at a time."""

    def __init__(self, listener: Listener, models: Path) -> None:
        self._listener, self._folder = listener, models
        self._models: dict[str, LanguageModel] = {}
        self._task: _Task | None = None

    @classmethod
    def load(cls, models: Path | None = None) -> "Engine":
        """From a folder laid out like the shipped one. A language's own files load at its first take."""
        folder = Path(models or paths.MODELS)
        return cls(Listener.load(folder), folder)

    def listen_ahead(
        self,
        samples: Samples,
        text: str,
        *,
        language: str = "en-US",
        first_language: str | None = None,
        say: Pins | None = None,
    ) -> None:
        """Given a take that is still being recorded, do now what `assess` would have to do at its end."""
        samples, task = _checked(samples), self._task_for(text, language, first_language, say)
        break_probabilities(task.prompt, task.pack)
        take = self._listener.listen_ahead(samples)
        if take and take is not task.followed:
            task.followed = take
            if len(task.prompt.tokens) > PIECE_WORDS:
                _answer(task, take, "normal", len(samples) / SAMPLE_RATE)  # rates the finished pieces
            else:
                task.aligner.follow(task.model.head.frames(take).meant)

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
        samples, task = _checked(samples), self._task_for(text, language, first_language, say)
        if (take := self._listener.listen(samples)) is None:
            return Assessment(text, task.pack.code, "no_speech", NO_SPEECH)
        if not (task.latest and task.latest[0] is take and task.latest[1] == strictness):
            task.latest = take, strictness, _answer(task, take, strictness, len(samples) / SAMPLE_RATE)
        result = task.latest[2]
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

    def _task_for(self, text: str, language: str, first_language: str | None, say: Pins | None) -> _Task:
        pack = load_pack(language)
        asked = text, pack, first_language, {word: list(listed(pins)) for word, pins in (say or {}).items()}
        if not self._task or self._task.asked != asked:
            prompt, errors = read_prompt(text, pack, say), typical_errors(pack, first_language)
            model = self.model_for(pack)
            aligner = aligner_for(prompt.tokens, model.head.inventory, pack, errors)
            self._task = _Task(asked, prompt, pack, errors, model, aligner, Cutter(model))
        return self._task


def _answer(task: _Task, take: Take, strictness: Strictness, take_seconds: float) -> Assessment:
    prompt, pack, model = task.prompt, task.pack, task.model
    if not has_speech(frames := model.head.frames(take)):
        return Assessment(prompt.text, pack.code, "no_speech", NO_SPEECH)
    evidence = gather_evidence(prompt.tokens, take, frames, task.aligner)
    pieces = task.cutter.pieces(evidence)
    if not evidence.words or not (is_word_or_its_minimal_pair(evidence) or is_reading(pieces)):
        return Assessment(prompt.text, pack.code, "wrong_text", WRONG_TEXT)
    return judge(evidence, pieces, prompt, pack, model, task.errors, LENIENCY[strictness], take_seconds)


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
