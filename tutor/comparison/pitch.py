"""The model's melody laid over the learner's."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from tutor.assessment.result import PITCH_STEP_SECONDS, Assessment
from tutor.comparison import Curve
from tutor.comparison.matching import matched_phones

Ending: TypeAlias = Literal["rise", "fall", "level"]

_ENDING_SECONDS = 0.5  # of voiced speech
_MIN_ENDING_FRAMES = 6
_MIN_RUN_FRAMES, _GLIDE_SEMITONES = 4, 3.0  # a run of voice moves less than this from frame to frame
_MOVEMENT_SEMITONES = 2.0  # less than this is not heard as a rise or a fall
_OCTAVE_JUMP_SEMITONES = 9.0  # no voice moves so far between frames; a tracker on a creaky voice does


@dataclass(frozen=True, slots=True)
class PitchOverlay:
    """Each curve is in semitones from its own speaker's median, so a child can be laid over an adult."""

    times: Curve  # seconds in the learner's take
    learner: Curve
    model: Curve  # stretched phone by phone onto the learner's timing
    learner_median_hz: float  # model in the learner's hertz: learner_median_hz * 2 ** (model / 12)
    learner_ending: Ending | None  # None where too little was voiced to tell
    model_ending: Ending | None

    @property
    def endings_differ(self) -> bool:
        """True where one voice rises at the end and the other does not."""
        endings = (self.learner_ending, self.model_ending)
        return None not in endings and endings.count("rise") == 1


def overlay_pitch(learner: Assessment, model: Assessment) -> PitchOverlay:
    """Compare two scored takes of the same prompt."""
    mine, theirs = semitones(learner), semitones(model)
    times = _frame_times(learner)
    stretched = np.full(len(times), np.nan)
    for phone, target in matched_phones(learner, model) if len(theirs) else ():
        frames = slice(*np.searchsorted(times, (phone.start, phone.end)))
        position = np.interp(times[frames], (phone.start, phone.end), (target.start, target.end))
        stretched[frames] = np.interp(position, _frame_times(model), theirs)
    return PitchOverlay(times, mine, stretched, median_pitch_hz(learner), ending(learner), ending(model))


def median_pitch_hz(take: Assessment) -> float:
    """0 for a take with no voice in it."""
    return _median(_spoken_hertz(take))


def semitones(take: Assessment) -> Curve:
    hertz = _spoken_hertz(take)
    return 12 * np.log2(hertz / (_median(hertz) or np.nan))


def ending(take: Assessment) -> Ending | None:
    """The voice's last clear movement, so that a fall-rise counts as a rise. None where it is in doubt."""
    if not take.words or take.words[-1].verdict == "skipped":
        return None
    curve = semitones(take)
    movement = _last_movement([curve[np.isfinite(curve)]])
    if movement != "rise":
        return movement
    # The pitch starts high after a voiceless consonant, and a fricative can leave a few stray frames.
    runs = np.split(curve, np.flatnonzero(~(np.abs(np.diff(curve)) < _GLIDE_SEMITONES)) + 1)
    return "rise" if _last_movement([run for run in runs if len(run) >= _MIN_RUN_FRAMES]) == "rise" else None


def _last_movement(runs: list[Curve]) -> Ending | None:
    """A step up from one run to the next does not count."""
    frames = round(_ENDING_SECONDS / PITCH_STEP_SECONDS)
    if sum(map(len, runs)) < _MIN_ENDING_FRAMES:
        return None
    steps = np.diff(np.concatenate(runs))
    steps[np.abs(steps) > _OCTAVE_JUMP_SEMITONES] = 0
    joins = np.cumsum([len(run) for run in runs])[:-1] - 1
    steps[joins] = np.minimum(steps[joins], 0)
    contour = np.concatenate([[0.0], np.cumsum(steps[1 - frames :])])
    smooth = np.median(np.lib.stride_tricks.sliding_window_view(contour, 5), axis=1)
    movements = smooth[-1] - smooth
    clear = movements[np.abs(movements) >= _MOVEMENT_SEMITONES]
    if not len(clear):
        return "level"
    return "rise" if clear[-1] > 0 else "fall"


def _median(hertz: Curve) -> float:
    return float(np.nanmedian(hertz)) if np.isfinite(hertz).any() else 0.0


def _frame_times(take: Assessment) -> Curve:
    return (np.arange(len(take.pitch_hz)) + 0.5) * PITCH_STEP_SECONDS


def _spoken_hertz(take: Assessment) -> Curve:
    """The pitch within the prompt's words, leaving out a hum or a cough around them."""
    times, hertz = _frame_times(take), np.array(take.pitch_hz, dtype=np.float64)
    spoken = np.zeros(len(times), dtype=bool)
    said = [(word.start, word.end) for word in take.words if word.start is not None and word.end is not None]
    for first, end in times.searchsorted(said).tolist():
        spoken[first:end] = True
    return np.where(spoken & (hertz > 0), hertz, np.nan)
