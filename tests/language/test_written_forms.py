import unicodedata

import pytest

from tutor.errors import TutorError
from tutor.language.pack import load_pack
from tutor.language.reader import MAX_WORDS, read_prompt


def accepts(written, spoken, code="en-US"):
    """Whether some choice of the written prompt's readings allows the spelt-out words' usual sounds."""
    pack = load_pack(code)
    said = [sound for token in read_prompt(spoken, pack).tokens for sound in token.readings[0].sounds]
    places = {0}
    for token in read_prompt(written, pack).tokens:
        reached = set()
        for reading in token.readings:
            here = places
            for sound in reading.sounds:
                matched = {at + 1 for at in here if at < len(said) and said[at].units[0] in sound.units}
                here = matched | here if sound.optional else matched
            reached |= here
        places = reached
    return len(said) in places


NATURAL_READINGS = {
    "42": ["forty two"],
    "115": ["one hundred fifteen", "a hundred and fifteen", "one fifteen"],
    "1,500": ["one thousand five hundred", "fifteen hundred"],
    "2,000,003": ["two million and three"],
    "3.14": ["three point one four"],
    "0.5": ["zero point five", "point five", "nought point five"],
    "-7": ["minus seven", "negative seven"],
    "007": ["double oh seven", "zero zero seven"],
    "in 1984": ["in nineteen eighty four"],
    "in 2005": ["in two thousand and five", "in twenty oh five"],
    "in 1900": ["in nineteen hundred"],
    "the 1960s": ["the nineteen sixties"],
    "the ’80s": ["the eighties"],
    "my 23rd try": ["my twenty third try"],
    "100th": ["one hundredth"],
    "at 7:05": ["at seven oh five", "at five past seven"],
    "at 6:45": ["at six forty five", "at a quarter to seven"],
    "at 8:00": ["at eight", "at eight o'clock"],
    "at 17:30": ["at seventeen thirty", "at five thirty"],
    "9am": ["nine A. M."],
    "at 9 p.m.": ["at nine P. M."],
    "March 3, 2021": ["March third twenty twenty one", "March the third two thousand and twenty one"],
    "on 4 July": ["on the fourth of July"],
    "12/25/1999": ["December twenty fifth nineteen ninety nine"],
    "25/12/1999": ["the twenty fifth of December nineteen ninety nine"],
    "$5.50": ["five dollars and fifty cents", "five fifty"],
    "$1": ["one dollar", "a dollar"],
    "£0.99": ["ninety nine pence"],
    "€20": ["twenty euros"],
    "$5 million": ["five million dollars"],
    "$2.5bn": ["two point five billion dollars"],
    "a $5 bill": ["a five dollar bill"],
    "3/4": ["three quarters", "three fourths"],
    "2 1/2": ["two and a half"],
    "1½": ["one and a half"],
    "12.5%": ["twelve point five percent"],
    "10–20": ["ten to twenty"],
    "1990-95": ["nineteen ninety to ninety five"],
    "555-0123": ["five five five oh one two three", "five five five zero one two three"],
    "Henry VIII": ["Henry the eighth"],
    "World War II": ["World War two"],
    "I mix": ["eye mix"],
    "5 km": ["five kilometers"],
    "1 kg": ["one kilogram"],
    "a 10kg bag": ["a ten kilogram bag"],
    "72°F": ["seventy two degrees fahrenheit"],
    "60 mph": ["sixty miles an hour"],
    "Dr. Lee of Elm St.": ["Doctor Lee of Elm Street"],
    "St. Paul": ["Saint Paul"],
    "pens, etc.": ["pens et cetera"],
    "e.g. this": ["for example this", "E. G. this"],
    "No. 5": ["number five"],
    "the U.S.": ["the you S."],
    "in the US": ["in the you S."],
    "an XKCD strip": ["an X. K. C. D. strip"],
    "two DVDs": ["two dee vee dee's"],
    "R&D": ["are and dee"],
    "2 + 2 = 4": ["two plus two equals four"],
    "salt & pepper": ["salt and pepper"],
    "he/she": ["he or she", "he she"],
    "me@home.com": ["me at home dot com"],
    "a 10-year-old": ["a ten year old"],
    "well—maybe…": ["well maybe"],
    "“Don’t,” I said": ["don't I said"],
    "Mon–Fri": ["Monday to Friday"],
    "gate 12B": ["gate twelve bee"],
    "at 5. Ms. Lee": ["at five Ms. Lee"],
    "8 a.m.–5 p.m.": ["eight A. M. to five P. M."],
    "MP3": ["M. P. three"],
}


@pytest.mark.parametrize(
    ("written", "spoken"), [(written, form) for written, forms in NATURAL_READINGS.items() for form in forms]
)
def test_each_natural_reading_is_accepted(written, spoken):
    assert accepts(written, spoken)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("15", "fifty"),
        ("$5", "five dollar"),
        ("5 km", "five kilometer"),
        ("3rd", "three"),
        ("TELL US", "tell you S."),
    ],
)
def test_a_wrong_reading_is_not_accepted(written, spoken):
    assert not accepts(written, spoken)


def test_written_forms_are_read_in_a_british_accent_too():
    assert accepts("£3.40", "three pounds forty", "en-GB")
    assert accepts("Z", "zed", "en-GB")


def test_capitals_throughout_are_plain_words():
    tokens = read_prompt("I AM SURE IT IS A GIFT FOR US", load_pack("en-US")).tokens
    assert " ".join(word for token in tokens for word in token.words) == "i am sure it is a gift for us"


def test_tokens_are_the_pieces_that_have_a_pronunciation():
    text = "Well — it’s  $5.50, ★ “sir”. Go"
    tokens = read_prompt(text, load_pack("en-US")).tokens
    assert [token.text for token in tokens] == ["Well", "it’s", "$5.50,", "“sir”.", "Go"]
    assert all(text.startswith(token.text, token.offset) for token in tokens)
    assert [token.before_punctuation for token in tokens] == [True, False, True, True, True]
    assert [token.ends_sentence for token in tokens] == [False, False, False, True, True]


def test_the_point_of_an_abbreviation_is_no_break():
    tokens = read_prompt("Mr. Lee came at 5 p.m. today, or 6 p.m. Then left", load_pack("en-US")).tokens
    assert [token.text for token in tokens if token.ends_sentence] == ["p.m.", "left"]
    assert not tokens[0].before_punctuation


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_do_not_hide_a_dictionary_word(form):
    tokens = read_prompt(unicodedata.normalize(form, "naïve café"), load_pack("en-US")).tokens
    assert [(token.words, token.guessed) for token in tokens] == [(("naive",), False), (("cafe",), False)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing to say"),
        ("— … !", "nothing to say"),
        ("hello мир", "no letter 'м'"),
        ("你好", "no letter"),
        ("go " * (MAX_WORDS + 1), "limit is 3,000"),
        ("a" * 101, "more than 100 characters"),
    ],
    ids=["empty", "punctuation", "cyrillic", "chinese", "too many words", "too long a word"],
)
def test_an_unreadable_prompt_says_why(text, cause):
    with pytest.raises(TutorError, match=cause):
        read_prompt(text, load_pack("en-US"))


@pytest.mark.parametrize(
    "text", ["123456789012", "1-800-555-0100", "$1,234,567.89", "the-and-of-to-a-for-was"]
)
def test_readings_stay_few(text):
    assert 1 <= len(read_prompt(text, load_pack("en-US")).tokens[0].readings) <= 16
