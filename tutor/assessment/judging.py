"""From the evidence of a take that is a reading of its prompt to the finished record."""

import math

import numpy as np

from tutor.assessment import rhythm, verdicts
from tutor.assessment.evidence import Evidence
from tutor.assessment.model import LanguageModel
from tutor.assessment.norms import NormScores
from tutor.assessment.pieces import Piece
from tutor.assessment.result import Assessment, Insertion, Measures, Scores, Stress, WordResult
from tutor.assessment.retrial import retrial
from tutor.assessment.scorer import Ratings
from tutor.assessment.words import Recorder
from tutor.language.pack import LanguagePack
from tutor.language.prompt import Prompt, TypicalErrors

_LONE_WORD_LEAD, _LONE_WORD_ABSENCE = 5.0, 3.0  # log odds
_OVERALL_WEIGHTS = (0.7, 0.15, 0.15)  # of accuracy, fluency and prosody, where no experts' ratings say better


def judge(
    evidence: Evidence,
    pieces: list[Piece],
    prompt: Prompt,
    pack: LanguagePack,
    model: LanguageModel,
    errors: TypicalErrors,
    leniency: float,
    take_seconds: float,
) -> Assessment:
    prominence, norms = np.concatenate([piece.prominence for piece in pieces]), model.norms.score(evidence)
    rate = rhythm.syllables_per_second(evidence)
    if rated := [piece.ratings for piece in pieces if piece.ratings]:
        ratings = Ratings.joined(rated)
        if len(evidence.tokens) == 1:  # the scorer allows for slurring, but a lone word is said with care
            lead = verdicts.contest(evidence) - _LONE_WORD_LEAD
            absence = np.where(evidence.optional, lead, retrial(evidence).left_out - _LONE_WORD_ABSENCE)
            ratings = ratings._replace(doubts=np.max([ratings.doubts, lead, absence], axis=0))
    else:
        usual_rhythm = rhythm.rhythm_score(rhythm.pauses(evidence, prompt, pack, 1), len(evidence.words))
        ratings = _rated_by_norms(
            evidence, norms, model.stress.judge(evidence, prominence, 1), rate, usual_rhythm
        )
    droppable = np.zeros(len(evidence.sounds), np.bool_)
    finals = [rows[-1] for rows in evidence.word_rows]
    droppable[finals] = [evidence.sounds[row].phone in errors.dropped_finals for row in finals]
    marks = verdicts.marks(evidence, ratings.sounds, ratings.doubts, model.thresholds, leniency, droppable)
    if model.scorer:
        ratings = ratings.as_shown(evidence.word_of_sound)
    pauses = rhythm.pauses(evidence, prompt, pack, leniency)
    recorder = Recorder(evidence, pack, take_seconds)
    words = recorder.words(ratings, norms, marks, model.stress.judge(evidence, prominence, leniency), pauses)
    insertions = recorder.insertions()

    said_share = len(evidence.words) / len(words)
    accuracy, fluency, prosody, overall = ratings.sentence.tolist()
    is_phrase = len(words) > 1
    scores = Scores(
        overall * completeness_factor(said_share),
        accuracy,
        fluency if is_phrase else None,
        prosody if is_phrase else None,
        100 * said_share,
    )
    weighted = float(norms.weighted.mean())
    measures = Measures(
        word_error_rate=_word_errors(words, insertions) / len(words),
        word_posterior=float(np.mean([word.posterior for word in words if word.posterior is not None] or 0)),
        syllables_per_second=rate,
        misplaced_pauses=sum(pause.misplaced for pause in pauses.values()),
        acoustic_score=float(norms.acoustic.mean()),
        duration_score=float(norms.duration.mean()),
        weighted_score=weighted,
        ten_point_grade=max(math.floor(weighted * said_share / 10 + 0.5), 1),
    )
    return Assessment(
        prompt.text,
        pack.code,
        "scored",
        scores=scores,
        grade=verdicts.grade(scores.overall, words),
        measures=measures,
        words=words,
        insertions=insertions,
    )


def completeness_factor(said_share: float) -> float:
    """One skipped word costs little more than a wrong one; half a reading loses a third of its score."""
    return float(1 - (1 - said_share) ** 1.6)


def _rated_by_norms(
    evidence: Evidence, norms: NormScores, stresses: list[Stress | None], rate: float, rhythm_score: float
) -> Ratings:
    judged = [stress.verdict != "wrong" for stress in stresses if stress]
    prosody = (rhythm_score + (100 * sum(judged) / len(judged) if judged else rhythm_score)) / 2
    aspects = [float(norms.weighted.mean()), rhythm.fluency_score(rate, rhythm_score), prosody]
    overall = np.dot(_OVERALL_WEIGHTS, aspects) if len(evidence.tokens) > 1 else aspects[0]
    words = np.array([norms.weighted[rows.start : rows.stop].mean() for rows in evidence.word_rows])
    return Ratings(norms.weighted, verdicts.contest(evidence), words, np.array([*aspects, overall]))


def _word_errors(words: tuple[WordResult, ...], insertions: tuple[Insertion, ...]) -> int:
    """A word counts as another word when one of its sounds is red."""
    unlike = sum(any(phone.verdict in ("wrong", "missing") for phone in word.phones) for word in words)
    return unlike + sum(word.repeated for word in words) + sum(len(extra.heard) > 1 for extra in insertions)
