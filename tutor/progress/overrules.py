"""An assessment as it stands after a teacher's review."""

from dataclasses import replace

from tutor.assessment.result import Assessment, PhoneResult, WordResult, WordVerdict
from tutor.progress.records import Overrule, Review


def with_overrules(assessment: Assessment, review: Review | None) -> Assessment:
    """The teacher's verdicts in place of the model's, in the order given. Scores stay the model's."""
    if review is None:
        return assessment
    words = list(assessment.words)
    for overrule in review.overrules:
        if overrule.word < len(words):
            words[overrule.word] = _overruled_word(words[overrule.word], overrule)
    return replace(assessment, words=tuple(words))


def _overruled_word(word: WordResult, overrule: Overrule) -> WordResult:
    if overrule.phone is not None:
        phones = tuple(
            _overruled_phone(phone, overrule.verdict) if index == overrule.phone else phone
            for index, phone in enumerate(word.phones)
        )
        return replace(word, phones=phones, verdict=_worst_verdict(phones))
    if overrule.verdict != "good":
        return replace(word, verdict=overrule.verdict)  # this does not say which sound was at fault
    stress = word.stress and replace(word.stress, heard=word.stress.expected, verdict="good")
    phones = tuple(_overruled_phone(phone, "good") for phone in word.phones)
    return replace(word, verdict="good", phones=phones, stress=stress)


def _overruled_phone(phone: PhoneResult, verdict: WordVerdict) -> PhoneResult:
    if verdict == "skipped":
        return replace(phone, verdict="missing", heard=None)
    return replace(phone, verdict=verdict, heard=None if verdict == "good" else phone.heard)


def _worst_verdict(phones: tuple[PhoneResult, ...]) -> WordVerdict:
    verdicts = {phone.verdict for phone in phones}
    if verdicts == {"good"}:
        return "good"
    return "wrong" if verdicts & {"wrong", "missing"} else "accented"
