"""The trained scorer: how experts would rate each sound, word and sentence, and which sounds were others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tutor.assessment.evidence import FLOOR, Evidence
from tutor.assessment.retrial import retrial

SENTENCE_ASPECTS = ("accuracy", "fluency", "prosody", "overall")
_LONGEST_PAUSE_FRAMES = 150
_SURE_DOUBT = 3.5  # log odds
_WRONG_SOUND_SCORE, _WRONG_WORD_SCORE, _WRONG_SENTENCE_SCORE = 40, 70, 60


class Ratings(NamedTuple):
    """Scores are 0 to 100."""

    sounds: NDArray[np.float32]
    doubts: NDArray[np.float32]  # log odds that another sound was said, or none
    words: NDArray[np.float32]
    sentence: NDArray[np.float32]  # by SENTENCE_ASPECTS

    @classmethod
    def joined(cls, pieces: Sequence["Ratings"]) -> "Ratings":
        *rows, sentences = zip(*pieces, strict=True)
        sounds, doubts, words = map(np.concatenate, rows)
        return cls(sounds, doubts, words, np.average(sentences, 0, [len(piece.sounds) for piece in pieces]))

    def as_shown(self, word_of_sound: NDArray[np.int64]) -> "Ratings":
        """However well the rest sounds, a sound that was surely another one must show in every score."""
        sure = (1 + np.tanh(self.doubts - _SURE_DOUBT)) / 2
        spoilt = np.minimum(np.bincount(word_of_sound, sure), 1).astype(np.float32)
        # Squared, because the scorer already counts one bad word in a sentence about as the experts do.
        spoilt_share = spoilt[word_of_sound].mean() ** 2 * np.isin(SENTENCE_ASPECTS, ("accuracy", "overall"))
        return self._replace(
            sounds=self.sounds - sure * np.maximum(self.sounds - _WRONG_SOUND_SCORE, 0),
            words=self.words - spoilt * np.maximum(self.words - _WRONG_WORD_SCORE, 0),
            sentence=self.sentence - spoilt_share * np.maximum(self.sentence - _WRONG_SENTENCE_SCORE, 0),
        )


class ScorerInputs(NamedTuple):
    """A row for each sound."""

    units: NDArray[np.int64]  # the expected unit and its rival
    contest: NDArray[np.float32]  # how the two compare
    heard: NDArray[np.float32]  # log mean posteriors
    delivery: NDArray[np.float32]  # timing, pitch, loudness, the head's ratings and the take's clarity
    words: NDArray[np.int64]  # which said word it belongs to


def scorer_inputs(evidence: Evidence, stress_features: NDArray[np.float32]) -> ScorerInputs:
    frames, durations, sounds = evidence.frames, evidence.durations, evidence.sounds
    lengths = np.array([len(rows) for rows in evidence.word_rows])
    words = evidence.word_of_sound
    is_first, is_last = np.diff(words, prepend=-1) > 0, np.diff(words, append=len(lengths)) > 0
    stresses = np.array([-1 if sound.stress is None else sound.stress for sound in sounds])
    syllables = np.bincount(words, evidence.is_vowel)[words]

    posteriors = [evidence.match, evidence.of_rival(evidence.heard)]
    for ear in (frames.posteriors, frames.meant, frames.native):
        for share in (evidence.correct_share(ear), evidence.rival_share(ear)):
            posteriors += [evidence.averaged(share), evidence.pooled(np.maximum, share)]
    logs = np.log(np.array(posteriors) + FLOOR) / 4
    place = [np.log(durations), durations == 1, is_first, is_last, np.log(lengths)[words], syllables > 1]
    place += [stresses == 0, stresses == 1, stresses == 2, evidence.optional]
    rival = [evidence.of_rival(evidence.typical), evidence.of_rival(evidence.neighbours)]
    again = retrial(evidence)
    lead = np.maximum(again.rival, again.left_out)
    leads = np.arcsinh(np.array([*again, lead, lead / durations, again.anything / (durations + 4)]) / 3)
    contest = np.vstack(
        [posteriors, logs, evidence.log_posterior / 4, leads, place, rival], dtype=np.float32
    ).T

    # A pause at punctuation costs nothing.
    pauses = [
        0 if evidence.tokens[said.word].before_punctuation else evidence.pause_frames.get(said.word, 0)
        for said in evidence.words
    ]
    pause = np.minimum(pauses, _LONGEST_PAUSE_FRAMES)[words] * is_last
    attempts = np.bincount([said.word for said in evidence.alignment.said], minlength=len(evidence.tokens))
    extra_frames = np.zeros(len(evidence.tokens) + 1)
    for extra in evidence.alignment.extras:
        extra_frames[evidence.alignment.word_before(extra)] += extra.span.end - extra.span.start
    said_words = np.array([said.word for said in evidence.words])[words]
    ratings, unit_count = evidence.mean(frames.ratings) / 3, len(evidence.inventory.units)
    own_rating = np.where(evidence.accepted & ~evidence.neighbours, ratings[:, :unit_count], -np.inf).max(1)
    own_rating = np.maximum(own_rating, ratings[np.arange(len(words)), evidence.expected])
    timing = [durations.clip(max=40) / 10, np.log1p(pause), pause / 25, attempts[said_words] > 1]
    timing.append(np.log1p(extra_frames[said_words]) * is_last)
    prominence = stress_features * evidence.is_vowel[:, None] * [1, 3, 0.25, 0.25]
    clarity = np.tile([evidence.agreement.begun / 3, 2 * evidence.agreement.begun_per_sound], (len(words), 1))
    cues = [*timing, prominence, own_rating, ratings[:, unit_count:], clarity]
    delivery = np.column_stack(cues).astype(np.float32)

    units = np.column_stack([evidence.expected, evidence.rival]).astype(np.int64)
    heard = np.log(evidence.heard + FLOOR) / 4 + 1
    return ScorerInputs(units, contest, heard, delivery, words)


def word_membership(words: NDArray[np.int64]) -> NDArray[np.float32]:
    """Sounds by words."""
    return np.equal.outer(words, np.arange(words[0], words[-1] + 1)).astype(np.float32)


@dataclass(frozen=True)
class Scorer:
    session: onnxruntime.InferenceSession

    def rate(self, evidence: Evidence, stress_features: NDArray[np.float32]) -> Ratings:
        inputs = scorer_inputs(evidence, stress_features)
        feed = inputs._asdict() | {"words": word_membership(inputs.words)}
        sounds, doubts, words, (sentence,) = self.session.run(None, feed)
        return Ratings(sounds, doubts, words, sentence)
