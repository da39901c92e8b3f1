"""Whether a take holds speech at all, and whether that speech is a reading of the prompt."""

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.head import Frames
from tutor.acoustics.inventory import SILENCE
from tutor.assessment.evidence import Evidence

_FEWEST_SPEECH_FRAMES = 4
_FRAMES_PER_STRAY_SOUND = 5
_RECOGNISED_MATCH = 0.15


def has_speech(frames: Frames) -> bool:
    return bool((frames.posteriors[:, SILENCE] < 0.2).sum() >= _FEWEST_SPEECH_FRAMES)


def is_word_or_its_minimal_pair(evidence: Evidence) -> bool:
    """In so short a take, one wrong sound can outweigh all the rest."""
    return bool(
        len(evidence.tokens) == 1
        and len(evidence.sounds) > 1
        and np.count_nonzero(evidence.match < _RECOGNISED_MATCH) <= 1
        and evidence.alignment.stray_frames <= evidence.durations.sum()
    )


def relevance_features(evidence: Evidence) -> NDArray[np.float32]:
    """A free alignment finds a few of the prompt's words in any speech; these tell that from a reading."""
    meant, said = evidence.frames.meant, evidence.alignment.said
    correct = evidence.correct_share(meant)
    match = np.sqrt(evidence.averaged(correct))
    speech_frames = (1 - evidence.frames.posteriors[:, SILENCE]).sum()
    prompt_sounds = sum(len(token.readings[0].sounds) for token in evidence.tokens)
    stray_sounds = evidence.alignment.stray_frames / _FRAMES_PER_STRAY_SOUND
    jumps = np.count_nonzero(np.diff([-1, *(attempt.word for attempt in said)]) != 1)
    clear = match > 0.5
    counts = [match.sum(), (1 - match).sum(), stray_sounds, prompt_sounds, jumps]
    counts.append((clear[:-2] & clear[1:-1] & clear[2:]).sum())
    # The decision is learnt on sentences, so more speech is counted as a long sentence of the same kind.
    scale = min(1, 120 / max(len(match) + stray_sounds, 1))
    peaks = evidence.pooled(np.maximum, correct)
    same_kind = (evidence.heard * (evidence.inventory.is_vowel == evidence.is_vowel[:, None]))[:, 1:].sum(
        axis=1
    )
    shares = [
        (evidence.durations == 1).mean(),  # a text forced onto other speech has many squeezed sounds
        np.log(evidence.durations).std(),
        np.clip(np.log(speech_frames / prompt_sounds / _FRAMES_PER_STRAY_SOUND), -1, 2),
        np.log(peaks + 0.003).mean() / 2,
        (peaks < 0.01).mean(),
        same_kind.mean(),
        match.mean(),
        np.sqrt(evidence.match).mean(),
        np.log(correct + 0.003).mean() / 2,
        min(correct.sum() / speech_frames, 1),
        meant.max(axis=1) @ (1 - meant[:, SILENCE]) / (1 - meant[:, SILENCE]).sum(),
        min(match @ evidence.durations / speech_frames, 1),
        min(match.sum() / prompt_sounds, 1),
        evidence.alignment.stray_frames / len(evidence.frames.posteriors),
        evidence.log_posterior.mean() / 5,
        evidence.frames.native.max(axis=1) @ (1 - evidence.frames.native[:, SILENCE]) / speech_frames,
    ]
    return np.array(
        [*shares, *evidence.agreement, *np.log1p(np.minimum(np.array(counts) * scale, 200))], np.float32
    )
