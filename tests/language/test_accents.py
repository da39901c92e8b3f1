import pytest

from tutor.errors import TutorError
from tutor.language.ipa import show
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt


def shown(text, code="en-US", say=None, index=0):
    return [show(reading) for reading in read_prompt(text, load_pack(code), say).tokens[index].readings]


@pytest.mark.parametrize(
    ("word", "american", "british"),
    [
        ("car", "kɑɹ", "kɑː"),
        ("bird", "bɝd", "bɜːd"),
        ("water", "ˈwɔtɚ", "ˈwɔːtə"),
        ("bath", "bæθ", "bɑːθ"),
        ("hot", "hɑt", "hɒt"),
        ("father", "ˈfɑðɚ", "ˈfɑːðə"),
        ("caught", "kɔt", "kɔːt"),
        ("go", "ɡoʊ", "ɡəʊ"),
        ("near", "nɪɹ", "nɪə"),
        ("square", "skwɛɹ", "skweə"),
        ("tune", "tun", "tjuːn"),
        ("hurry", "ˈhɝi", "ˈhʌɹi"),
        ("dictionary", "ˈdɪkʃəˌnɛɹi", "ˈdɪkʃənəɹi"),
        ("tomato", "təˈmeɪˌtoʊ", "təˈmɑːtəʊ"),
        ("extra", "ˈɛkstɹə", "ˈɛkstɹə"),
    ],
)
def test_each_accent_shows_its_own_ipa(word, american, british):
    assert (shown(word)[0], shown(word, "en-GB")[0]) == (american, british)


def test_british_r_is_said_only_before_a_vowel():
    assert shown("far away", "en-GB") == ["fɑːɹ"]
    assert shown("far behind", "en-GB") == ["fɑː"]


def test_weak_forms_belong_to_sentences():
    assert {"kæn", "kən"} == set(shown("I can go", index=1))
    assert shown("can") == ["kæn"]
    assert "ɪm" in shown("tell him so", index=1)
    assert shown("a thing")[0] == "ə"


@pytest.mark.parametrize(
    ("word", "ipa"),
    [
        ("giraffe's", "dʒɚˈæfs"),
        ("ostrich's", "ˈɔstɹɪtʃɪz"),
        ("sandwiching", "ˈsændwɪtʃɪŋ"),
        ("teacher'll", "ˈtitʃɚl"),
    ],
)
def test_inflections_are_built_on_the_dictionary(word, ipa):
    assert ipa in shown(word)
    assert not read_prompt(word, load_pack("en-US")).tokens[0].guessed


@pytest.mark.parametrize("code", ["en-US", "en-GB"])
def test_an_unknown_word_is_guessed_and_its_stress_is_not_judged(code):
    (token,) = read_prompt("blimbostat", load_pack(code)).tokens
    assert token.guessed
    assert "".join(sound.phone for sound in token.readings[0].sounds).startswith("blɪmb")
    assert not any(reading.stress_known for reading in token.readings)


@pytest.mark.parametrize(
    ("word", "known"), [("banana", True), ("record", False), ("thirteen", False), ("25", False)]
)
def test_stress_is_judged_only_where_one_pattern_is_right(word, known):
    assert read_prompt(word, load_pack("en-US")).tokens[0].readings[0].stress_known == known


def test_a_heteronym_has_all_its_readings_until_it_is_pinned():
    pack = load_pack("en-US")
    assert shown("I read it", index=1) == ["ɹid", "ɹɛd"]
    assert [token.heteronym for token in read_prompt("I read either", pack).tokens] == [False, True, False]
    assert shown("I Read.", say={"read": "/red/"}, index=1) == ["ɹɛd"]
    assert not read_prompt("read", pack, {"READ": "ɹɛd"}).tokens[0].heteronym


def test_each_occurrence_takes_its_own_pin_with_its_stress():
    prompt = read_prompt("They record a record.", load_pack("en-US"), {"record": ["ɹɪˈkɔɹd", "'rɛkərd"]})
    pinned = [token.readings for token in prompt.tokens[1::2]]
    assert [[show(reading) for reading in readings] for readings in pinned] == [["ɹɪˈkɔɹd"], ["ˈɹɛkɚd"]]
    assert all(readings[0].stress_known for readings in pinned)


def test_a_pin_without_stress_marks_takes_the_dictionary_stress():
    assert shown("record", say={"record": "ɹɛkɚd"}) == ["ˈɹɛkɚd"]


@pytest.mark.parametrize(
    ("say", "cause"),
    [
        ({"read": "ɹ3d"}, "'3' in 'ɹ3d' is not a sound"),
        ({"read": ""}, "no sounds"),
        ({"write": "ɹaɪt"}, "no such word"),
        ({"read": ["ɹid", "ɹɛd"]}, "2 readings .* once"),
        ({"read": []}, "0 readings"),
    ],
)
def test_a_bad_pin_says_why(say, cause):
    with pytest.raises(TutorError, match=cause):
        read_prompt("I read it", load_pack("en-US"), say)
