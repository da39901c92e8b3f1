import pytest

from tutor.language.pack import load_pack
from tutor.language.phrasing import MISPLACED_BELOW, break_probabilities
from tutor.language.reader import read_prompt


def probability_at_slash(text, code="en-US"):
    pack = load_pack(code)
    prompt = read_prompt(text.replace("/ ", ""), pack)
    probabilities = break_probabilities(prompt, pack)
    assert len(probabilities) == len(prompt.tokens)
    return probabilities[text.split().index("/") - 1]


@pytest.mark.parametrize(
    "text",
    [
        "We walked to the / station in the rain.",
        "We walked to / the station in the rain.",
        "Tomorrow she will / bring her brother.",
        "Tomorrow she will bring her / brother.",
        "After dinner they / washed the dishes.",
        "He bought a small / house by the river.",
        "The children opened / their presents.",
        "WE WALKED TO THE / STATION IN THE RAIN",
    ],
)
def test_a_pause_inside_a_phrase_is_misplaced(text):
    assert probability_at_slash(text) < MISPLACED_BELOW


@pytest.mark.parametrize(
    "text",
    [
        "WE WAITED AT THE STATION / BUT THE TRAIN NEVER CAME",
        "WHEN THE RAIN HAD STOPPED / THEY WENT OUT TO PLAY",
        "We waited for an hour at the station / but the train never came.",
    ],
)
def test_a_pause_between_clauses_is_allowed(text):
    assert probability_at_slash(text) >= MISPLACED_BELOW


def test_punctuation_is_always_a_break():
    assert probability_at_slash("The, / well, the end.") == 1


def test_an_unmarked_place_is_less_likely_in_punctuated_text():
    text = "we waited at the station / for an hour"
    assert probability_at_slash(text + ".") < probability_at_slash(text)


def test_a_language_without_a_tagger_goes_by_its_clitics():
    assert probability_at_slash("Мин / дә киләм", "tt") < MISPLACED_BELOW
    assert probability_at_slash("Көн бик / матур", "tt") < MISPLACED_BELOW
    assert probability_at_slash("Көн / бик матур", "tt") >= MISPLACED_BELOW
