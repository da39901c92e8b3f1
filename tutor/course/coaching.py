"""After a take: at most three things to fix, in plain words, each with something to practise."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from tutor.assessment.result import Assessment, WordResult
from tutor.comparison.pitch import PitchOverlay
from tutor.course.faults import Fault, FaultKind, find_faults
from tutor.course.lesson import LessonPrompt, Say
from tutor.course.pairs import MinimalPair, pairs_with
from tutor.course.sounds import SOUNDS, read_table, sound_guides, translated
from tutor.course.spelling import bare_word, without_punctuation
from tutor.language.pack import load_pack

MAX_ADVICE = 3
_MAX_OTHER_WORDS = 3
_QUESTION = re.compile(r"\?\W*$")
_PHRASE_KINDS = ("pause", "skipped")  # these are practised with the words around them
_WHOLE_PROMPT_KINDS = ("stopped", "added", "repeated", "rise", "fall")


@dataclass(frozen=True, slots=True)
class Advice:
    kind: FaultKind
    word: int  # index into the assessment's words
    problem: str  # plain text, never markup
    tip: str
    phone: str | None = None  # for its mouth diagram: `sound_guides(language)[phone]`
    heard: str | None = None
    drill: LessonPrompt | None = None  # the word or phrase by itself; None where it is the whole prompt
    pair: MinimalPair | None = None  # the word with the expected sound first


def coach(
    take: Assessment,
    locale: str = "en",
    *,
    say: Say | None = None,
    pairs: Sequence[MinimalPair] = (),
    melody: PitchOverlay | None = None,
) -> tuple[Advice, ...]:
    """The most important first; none for a faultless or unscored take.

    `say` is the prompt's pins, which a drill keeps. `pairs` come from `minimal_pairs`.
    """
    if take.status != "scored":
        return ()
    vowels = {symbol for symbol, phone in load_pack(take.language).phones.items() if phone.vowel}
    faults = find_faults(take, vowels)
    # A synthetic model often drifts up at the end of a statement, which is nothing to copy.
    if melody and melody.endings_differ and (melody.model_ending != "rise" or _QUESTION.search(take.text)):
        faults.append(Fault("rise" if melody.model_ending == "rise" else "fall", len(take.words) - 1))
        faults.sort(key=lambda fault: -fault.weight)
    return tuple(
        Advice(
            fault.kind,
            max(fault.word, 0),
            *_wording(fault, take, locale),
            phone=fault.phone,
            heard=fault.heard,
            drill=_drill(fault, take, say or {}),
            pair=_pair(fault, take, pairs),
        )
        for fault in faults[:MAX_ADVICE]
    )


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return read_table(SOUNDS / "advice.yaml")


def _wording(fault: Fault, take: Assessment, locale: str) -> tuple[str, str]:
    def written(index: int) -> str:
        return without_punctuation(take.words[min(max(index, 0), len(take.words) - 1)].text)

    word = take.words[fault.word]
    blanks = {"word": written(fault.word), "next": written(fault.word + 1), "phone": fault.phone}
    blanks["heard"] = fault.heard
    if fault.kind == "stress" and word.stress:
        blanks["expected"], blanks["heard"] = str(word.stress.expected + 1), str(word.stress.heard + 1)
        blanks["syllables"] = _syllables(word, word.stress.expected)

    def sentence(name: str, **more: str) -> str:
        return translated(_sentences()[name], locale).format(**blanks, **more)

    problem = sentence("added_first" if fault.word < 0 else fault.kind)
    if fault.phone is None:
        return problem, sentence(f"{fault.kind}_tip")
    others = dict.fromkeys(bare_word(written(index)) for index in fault.other_words)
    others.pop(bare_word(word.text), None)
    if others:
        problem += " " + sentence("also", words=", ".join(list(others)[:_MAX_OTHER_WORDS]))
    guide = sound_guides(take.language).get(fault.phone)
    return problem, guide.tip_in(locale) if guide else sentence("word_tip")


def _syllables(word: WordResult, stressed: int) -> str:
    return "·".join(
        ("ˈ" if number == stressed else "") + "".join(phone.phone for phone in phones)
        for number, phones in groupby(word.phones, key=lambda phone: phone.syllable)
    )


def _drill(fault: Fault, take: Assessment, say: Say) -> LessonPrompt | None:
    if fault.kind in _WHOLE_PROMPT_KINDS:
        return None
    first, end = fault.word, fault.word + 1
    if fault.kind in _PHRASE_KINDS:
        first, end = max(first - 1, 0), end + (2 if fault.kind == "pause" else 1)
    words = [bare_word(word.text) for word in take.words]
    if len(words[first:end]) == len(words):
        return None
    kept: Say = {}
    for written, pins in say.items():
        pinned = bare_word(written)
        if count := words[first:end].count(pinned):
            earlier = words[:first].count(pinned)
            kept[written] = pins if isinstance(pins, str) else pins[earlier : earlier + count] or pins[0]
    return LessonPrompt(
        text=without_punctuation(" ".join(word.text for word in take.words[first:end])), say=kept
    )


def _pair(fault: Fault, take: Assessment, pairs: Sequence[MinimalPair]) -> MinimalPair | None:
    """A pair for the very mistake where we know it, and with the learner's own word where there is one."""
    if fault.phone is None:
        return None
    known = fault.kind in ("substituted", "missing")
    fitting = [
        pair
        for pair in pairs_with(pairs, fault.phone)
        if (pair.phones[1] == fault.heard if known else pair.phones[1] is not None)
    ]
    word = bare_word(take.words[fault.word].text)
    return max(fitting, key=lambda pair: bare_word(pair.words[0]) == word, default=None)
