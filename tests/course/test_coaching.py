from dataclasses import replace

import numpy as np
import pytest

from tutor.assessment.result import Assessment, Insertion, Pause, PhoneResult, Scores, Stress, WordResult
from tutor.comparison.pitch import PitchOverlay
from tutor.course.catalogue import load_catalogue
from tutor.course.coaching import coach
from tutor.course.pairs import MinimalPair, contrast, minimal_pairs
from tutor.course.placement import place_learner, placement_lesson
from tutor.course.quiz import Quiz
from tutor.errors import TutorError
from tutor.language.pack import load_pack

THINK, THICK = MinimalPair(("think", "sink"), ("θ", "s")), MinimalPair(("sick", "thick"), ("s", "θ"))


def word(text, phones="ə", **changes):
    """In `phones`, θ>s is a substitution, θ! wrong, θ~ accented and θ- missing."""
    results = []
    for written in phones.split():
        phone, _, heard = written.partition(">")
        verdict = "wrong" if heard else {"!": "wrong", "~": "accented", "-": "missing"}.get(phone[-1], "good")
        results.append(PhoneResult(phone.rstrip("!~-"), 0, 0, 50, verdict, heard or None))
    red = any(phone.verdict in ("wrong", "missing") for phone in results)
    return replace(WordResult(text, 0, 0, 0, 50, "wrong" if red else "good", tuple(results)), **changes)


def take(*words, overall=60, insertions=()):
    timed = tuple(replace(each, start=number, end=number + 0.5) for number, each in enumerate(words))
    scores = Scores(overall, overall, None, None, 100)
    text = " ".join(each.text for each in words)
    return Assessment(text, "en-US", "scored", scores=scores, words=timed, insertions=insertions)


def test_a_substitution_gets_its_tip_word_and_pair():
    (advice,) = coach(take(word("I"), word("think.", "θ>s ɪ ŋ k")), pairs=[THICK, THINK])
    assert advice.problem == "In “think” you said /s/ instead of /θ/."
    assert "between your teeth" in advice.tip
    assert (advice.word, advice.drill.text, advice.pair) == (1, "think", THINK)


def test_a_pair_puts_the_expected_sound_first():
    (advice,) = coach(take(word("path", "p æ θ>s")), pairs=[THICK])
    assert advice.pair.words == ("thick", "sick")


def test_nothing_is_said_of_a_faultless_or_refused_take():
    assert coach(take(word("a"))) == coach(Assessment("a", "en-US", "no_speech")) == ()


def test_three_things_at_most_and_the_worst_first():
    advice = coach(
        take(
            word("we", "w~ i", pause_after=Pause(0.8, misplaced=True)),
            word("begin", stress=Stress(1, 0, "wrong")),
            word("a", verdict="skipped"),
            word("thing", "θ>s ɪ ŋ"),
        )
    )
    assert [each.kind for each in advice] == ["substituted", "skipped", "stress"]


def test_a_habit_is_one_piece_of_advice_and_outranks_a_slip():
    words = word("very", "v>w ɛ ɹ i"), word("the", "ð>z ə"), word("mother", "m ʌ ð>z ɚ"), word("The", "ð! ə")
    first, second = coach(take(*words))
    assert first.problem == "In “mother” you said /z/ instead of /ð/. The same sound needs work in: the."
    assert second.phone == "v"


def test_a_garbled_word_is_not_blamed_on_one_sound():
    assert [each.kind for each in coach(take(word("think", "θ! ɪ! ŋ- k")))] == ["word"]


def test_stopping_early_is_one_thing():
    (advice,) = coach(take(word("one"), word("two", verdict="skipped"), word("three", verdict="skipped")))
    assert advice.problem == "The recording ends before “two”."


def test_a_drill_keeps_the_pin_of_its_own_occurrence():
    words = word("They"), word("record"), word("a"), word("record.", stress=Stress(0, 1, "wrong"))
    (advice,) = coach(take(*words), say={"record": ["ɹɪˈkɔɹd", "ˈɹɛkɚd"]})
    assert advice.problem == "In “record” stress syllable 1, not syllable 2."
    assert (advice.drill.text, advice.drill.say) == ("record", {"record": ["ˈɹɛkɚd"]})


def test_an_added_vowel_belongs_to_the_word_it_touches():
    (advice,) = coach(take(word("my"), word("school"), insertions=(Insertion(0, 0.9, 1.0, ("ɛ",)),)))
    assert advice.problem == "You added /ɛ/ to “school”."


def test_the_melody_is_coached_when_it_differs():
    nothing = np.zeros(0)
    (advice,) = coach(
        take(word("Ready?")), melody=PitchOverlay(nothing, nothing, nothing, 200, "fall", "rise")
    )
    assert advice.kind == "rise"
    statement = take(word("Ready."))
    assert not coach(statement, melody=PitchOverlay(nothing, nothing, nothing, 200, "fall", "rise"))
    assert coach(statement, melody=PitchOverlay(nothing, nothing, nothing, 200, "rise", "fall"))


@pytest.mark.parametrize(("locale", "letter"), [("en", "e"), ("zh_CN", "。"), ("ru", "«"), ("fr", "e")])
def test_every_other_fault_is_put_in_words(locale, letter):
    takes = {
        "missing": take(word("seat", "s i t-")),
        "unclear": take(word("seat", "s! i t")),
        "accented": take(word("seat", "s i~ t")),
        "repeated": take(word("a", repeated=True)),
        "pause": take(word("a", pause_after=Pause(1, misplaced=True)), word("seat")),
        "added": take(word("a"), insertions=(Insertion(-1, 0, 0, ("s", "oʊ")),)),
    }
    for kind, faulty in takes.items():
        (advice,) = coach(faulty, locale)
        assert advice.kind == kind
        assert letter in advice.problem
        assert advice.tip


@pytest.mark.parametrize(
    ("words", "phones"),
    [
        (("think", "sink"), ("θ", "s")),
        (("seat", "see"), ("t", None)),
        (("see", "sea"), None),
        (("a", "dog"), None),
    ],
)
def test_a_pair_differs_in_exactly_one_sound(words, phones):
    assert contrast(words, load_pack("en-US")) == (phones and MinimalPair(words, phones))


def test_pairs_take_the_learners_accent():
    pairs = minimal_pairs(load_catalogue().lessons, "en-GB")
    assert MinimalPair(("ship", "sheep"), ("ɪ", "iː")) in pairs


def test_a_quiz_asks_a_missed_pair_once_more_and_scores_first_tries():
    quiz, asked = Quiz([THINK, THICK], length=6, seed=1), []
    while question := quiz.question:
        asked.append(question)
        wrong = len(asked) == 1 or question.is_retry
        assert quiz.answer(1 - question.spoken if wrong else question.spoken) is not wrong
    assert [question.is_retry for question in asked] == [False] * 3 + [True] + [False] * 3
    assert (quiz.correct, quiz.answered, quiz.missed) == (5, 6, [asked[3].pair])
    assert {question.spoken for question in asked} == {0, 1}


def test_a_quiz_needs_pairs():
    with pytest.raises(TutorError, match="no pairs"):
        Quiz([])


def test_placement_recommends_one_lesson_for_each_weakness():
    lessons = load_catalogue().lessons
    takes = [take(word("think", "θ>s ɪ ŋ k"), overall=75)] * 2 + [take(word("very", "v>w ɛ ɹ i"), overall=75)]
    placement = place_learner(takes, lessons, "zh")
    assert placement.level == "intermediate"
    assert [tally.phone for tally in placement.weak_sounds] == ["θ", "v"]
    assert [file.id for file in placement.lessons[:2]] == ["en/think-or-sink", "en/west-or-vest"]
    assert placement_lesson(lessons, "en-GB").id == "en/placement"


@pytest.mark.parametrize(("overall", "level"), [(40, "beginner"), (95, "advanced")])
def test_placement_without_mistakes_goes_by_level(overall, level):
    placement = place_learner([take(word("a"), overall=overall)], load_catalogue().lessons)
    assert {file.lesson.level for file in placement.lessons} == {placement.level} == {level}


def test_placement_needs_a_scored_take():
    assert place_learner([Assessment("a", "en-US", "no_speech")], ()) is None
