"""Takes as the runtime measures them, each through the branch that has not heard its speaker."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray

from training.conditions import in_rough_conditions
from training.files import written_whole
from training.folds import FOLDS, fold_of
from training.hearer import Hearer
from training.scorer.targets import Change, Targets, changed_prompt, targets_of
from training.speech.shelf import Spoken, Utterance
from training.speech.units import ENGLISH, bare
from training.workspace import LEARNERS, NOISE, PLANTED, RESTRESSED, Workspace
from tutor.acoustics.alignment import SaidWord, Span
from tutor.acoustics.chunks import excerpt
from tutor.assessment import rhythm
from tutor.assessment.evidence import Evidence
from tutor.assessment.relevance import relevance_features
from tutor.assessment.scorer import ScorerInputs, scorer_inputs
from tutor.assessment.stress import stress_choices, stress_features
from tutor.audio import Samples
from tutor.language.pack import LanguagePack, load_pack
from tutor.language.prompt import Prompt
from tutor.language.reader import read_prompt

_ROUGH_COPIES = {LEARNERS: 2}  # of other sources, every third take has one
_SOURCES = (LEARNERS, "librispeech", "voices", "an4", RESTRESSED, *PLANTED, "espeak")
_FAMILIAR_TAKES = 120  # for each branch, of each synthetic voice that the base encoder has heard
_LATE_VOICE_TAKES = 1600
_PHRASE_GAP_FRAMES = 6
_UNLIKE_POSTERIOR = 0.05  # a word with a sound under this would be recognised as another


@dataclass(frozen=True)
class StressedWord:
    features: NDArray[np.float32]  # syllables by features
    allowed: list[int]
    stressed: int


@dataclass
class Example:
    source: str
    name: str  # shared by a take's rough copies
    speaker: str
    fold: int | None  # None where the encoder knows the voice, so that it may not be used for checking
    rough: bool
    changes: list[Change]
    inputs: ScorerInputs
    targets: Targets
    said_share: float
    log_posterior: NDArray[np.float32]
    durations: NDArray[np.intp]
    paper_measures: list[float] = field(default_factory=list)
    stressed_words: list[StressedWord] = field(default_factory=list)
    related: list[NDArray[np.float32]] = field(default_factory=list)  # relevance features
    unrelated: list[NDArray[np.float32]] = field(default_factory=list)


def examples_of_fold(fold: int, work: Workspace) -> list[Example]:
    path = work.folder / "examples" / f"fold{fold}.pickle"
    if not path.exists():
        torch.set_num_threads(1)
        torch.manual_seed(fold)
        with written_whole(path) as draft:
            draft.write_bytes(pickle.dumps(list(_Maker(fold, work).examples())))
    examples: list[Example] = pickle.loads(path.read_bytes())
    return examples


class _Maker:
    def __init__(self, fold: int, work: Workspace) -> None:
        self._fold, self._work, self._random = fold, work, Random(fold)
        models = work.models(fold)
        self._hearer = Hearer.load(models, models / "en.onnx", ENGLISH, load_pack("en-US"))
        self._noises, self._classmates = work.shelf(NOISE), work.shelf(LEARNERS)

    def examples(self) -> Iterator[Example]:
        for source in _SOURCES:
            takes = list(self._takes(source))
            texts: dict[int, list[str]] = {}
            for utterance, _ in takes:
                texts.setdefault(len(utterance.words), []).append(utterance.text)
            for number, (utterance, samples) in enumerate(takes):
                rivals = texts[self._random.choice([len(utterance.words)] * len(texts) * 2 + list(texts))]
                for copy in range(1 + _ROUGH_COPIES.get(source, number % 3 == 0)):
                    sound = (
                        in_rough_conditions(samples, self._noises, self._classmates, self._random)
                        if copy
                        else samples
                    )
                    yield from self._examples_of_take(
                        source, utterance, sound, self._random.choice(rivals), copy
                    )

    def _takes(self, source: str) -> Iterator[Spoken]:
        shelf = self._work.shelf(source)
        pairs = [
            pair for pair in zip(shelf.utterances, self._work.labels("scout", source), strict=True) if pair[1]
        ]
        if source in (*PLANTED[:-1], "espeak"):
            pairs = self._random.sample(pairs[self._fold :: FOLDS], _FAMILIAR_TAKES)
        else:
            pairs = [pair for pair in pairs if fold_of(source, pair[0].speaker) == self._fold]
            pairs = self._random.sample(pairs, min(len(pairs), _LATE_VOICE_TAKES))
        for utterance, said in pairs:
            samples = shelf.samples(utterance)
            if source in ("librispeech", "voices") and self._random.random() < 0.85:
                # Whole, they are so much longer than the learners' that length alone would tell a native.
                yield from (_part(utterance, samples, phrase) for phrase in _phrases(said))
            else:
                yield utterance, samples
            if source in (LEARNERS, "an4") and self._random.random() < 0.25:
                yield _part(
                    utterance, samples, [max(said, key=lambda word: word.span.end - word.span.start)], said
                )

    def _examples_of_take(
        self, source: str, utterance: Utterance, samples: Samples, other_text: str, copy: int
    ) -> Iterator[Example]:
        hearer = self._hearer
        prompt, heard = read_prompt(utterance.text, hearer.pack), hearer.hear(samples)
        tokens = prompt.tokens
        if heard is None or len(tokens) != len(utterance.words):
            return
        evidence = hearer.evidence(tokens, heard)
        if not evidence.words:
            return
        example = self._example(source, utterance, evidence, [], rough=copy > 0)
        example.stressed_words = list(_stressed_words(utterance, evidence))
        example.related.append(relevance_features(evidence))
        example.paper_measures = _paper_measures(evidence, prompt, hearer.pack)
        yield example
        if source == RESTRESSED:
            return
        if not {word.text for word in utterance.words if len(word.text) > 3} & set(other_text.split()):
            unrelated = hearer.evidence(read_prompt(other_text, hearer.pack).tokens, heard)
            if unrelated.words and other_text != utterance.text:
                example.unrelated.append(relevance_features(unrelated))
            if len(tokens) > 2 and self._random.random() < 0.3:  # a reader who stops early
                longer = read_prompt(f"{utterance.text} {other_text}", hearer.pack).tokens
                if (begun := hearer.evidence(longer, heard)).words:
                    example.related.append(relevance_features(begun))
        if copy > 1:
            return
        changed_tokens, changes = changed_prompt(utterance, evidence, self._random)
        is_wanted = source not in PLANTED or (len(tokens) == 1 and not utterance.words[0].fault)
        if changes and is_wanted and (changed := hearer.evidence(changed_tokens, heard)).words:
            example.related.append(relevance_features(changed))
            yield self._example(source, utterance, changed, changes, rough=copy > 0)

    def _example(
        self, source: str, utterance: Utterance, evidence: Evidence, changes: list[Change], *, rough: bool
    ) -> Example:
        return Example(
            source,
            utterance.name,
            utterance.speaker,
            fold_of(source, utterance.speaker),
            rough,
            changes,
            scorer_inputs(evidence, stress_features(evidence)),
            targets_of(utterance, evidence, changes),
            len(evidence.words) / len(evidence.tokens),
            evidence.log_posterior,
            evidence.durations,
        )


def _phrases(said: list[SaidWord]) -> Iterator[list[SaidWord]]:
    start = 0
    for end in range(1, len(said) + 1):
        if end == len(said) or said[end].span.start - said[end - 1].span.end >= _PHRASE_GAP_FRAMES:
            yield said[start:end]
            start = end


def _part(
    utterance: Utterance, samples: Samples, part: list[SaidWord], among: list[SaidWord] | None = None
) -> Spoken:
    """Some words alone, with what silence there is around them."""
    start, end, reach = part[0].span.start, part[-1].span.end, _PHRASE_GAP_FRAMES - 2
    start = max([start - reach, *(other.span.end for other in among or [] if other.span.end <= start)])
    end = min([end + reach, *(other.span.start for other in among or [] if other.span.start >= end)])
    words = [utterance.words[said.word] for said in part]
    scores = {aspect: score for aspect, score in words[0].scores.items() if aspect != "stress"}
    return replace(utterance, name=f"{utterance.name}@{start}", words=words, scores=scores), excerpt(
        samples, Span(start, end)
    )


def _stressed_words(utterance: Utterance, evidence: Evidence) -> Iterator[StressedWord]:
    features = stress_features(evidence)
    for index, said in enumerate(evidence.words):
        word, choices = utterance.words[said.word], stress_choices(evidence, index)
        if choices is None or min(word.scores.get("stress", 10), word.scores.get("accuracy", 10)) < 8:
            continue
        rows, allowed = choices
        vowels = [place for place, phone in enumerate(word.readings[0]) if phone != bare(phone)]
        if word.fault != "stress":
            yield StressedWord(features[rows], allowed, allowed[0])
        elif len(vowels) == len(rows) and word.place in vowels and vowels.index(word.place) not in allowed:
            yield StressedWord(features[rows], allowed, vowels.index(word.place))


def _paper_measures(evidence: Evidence, prompt: Prompt, pack: LanguagePack) -> list[float]:
    """What Shi et al. give their SVM: word error rate, word posterior, stress, rhythm and fluency."""
    unlike = sum(
        evidence.match[rows.start : rows.stop].min() < _UNLIKE_POSTERIOR for rows in evidence.word_rows
    )
    departures = len(prompt.tokens) + len(evidence.alignment.said) - 2 * len(evidence.words)
    cues = stress_features(evidence).sum(axis=1)
    choices = filter(None, (stress_choices(evidence, index) for index in range(len(evidence.words))))
    rhythm_score = rhythm.rhythm_score(rhythm.pauses(evidence, prompt, pack, 1), len(evidence.words))
    return [
        (unlike + departures + len(evidence.alignment.extras)) / len(prompt.tokens),
        float(
            np.mean(
                [np.exp(evidence.log_posterior[rows.start : rows.stop].mean()) for rows in evidence.word_rows]
            )
        ),
        float(np.mean([cues[rows].argmax() in allowed for rows, allowed in choices] or 1)),
        rhythm_score,
        rhythm.fluency_score(rhythm.syllables_per_second(evidence), rhythm_score),
    ]
