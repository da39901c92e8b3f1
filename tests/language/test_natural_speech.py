import pytest

from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

DROPPED = "dropped"

# The rule, a prompt, the token, its phone, and what else is correct there.
AMERICAN = [
    ("flapped-t", "get it", 0, "t", "d"),
    ("flapped-t-of-to", "go to bed", 1, "t", "d"),
    ("flapped-d", "ladder", 0, "d", "t"),
    ("glottal-t", "button", 0, "t", DROPPED),
    ("nt-as-n", "winter", 0, "t", DROPPED),
    ("stop-before-stop", "big dog", 0, "ɡ", DROPPED),
    ("d-before-nasal-or-th", "good morning", 0, "d", DROPPED),
    ("t-or-d-between-consonants", "last night", 0, "t", DROPPED),
    ("k-or-p-between-consonants", "asked", 0, "k", DROPPED),
    ("th-before-s", "months", 0, "θ", DROPPED),
    ("same-consonant-twice", "bus stop", 0, "s", DROPPED),
    ("did-you", "would you", 0, "d", "dʒ"),
    ("dont-you", "don't you", 0, "t", "tʃ"),
    ("miss-you", "miss you", 0, "s", "ʃ"),
    ("as-you", "as you", 0, "z", "ʒ"),
    ("j-merged-into-the-last-word", "did you", 1, "j", DROPPED),
    ("tr-as-chr", "tree", 0, "t", "tʃ"),
    ("dr-as-jr", "dream", 0, "d", "dʒ"),
    ("n-before-lips", "ten boys", 0, "n", "m"),
    ("n-before-k-or-g", "ten girls", 0, "n", "ŋ"),
    ("the-after-n", "in the box", 1, "ð", "n"),
    ("z-before-voiceless", "these things", 0, "z", "s"),
    ("v-before-voiceless", "have to", 0, "v", "f"),
    ("z-ending-before-a-pause", "dogs", 0, "z", "s"),
    ("d-ending-after-a-fricative", "moved", 0, "d", "t"),
    ("weak-i-as-schwa", "music", 0, "ɪ", "ʌ"),
    ("schwa-as-weak-i", "lemon", 0, "ə", "ɪ"),
    ("weak-prefix", "repay", 0, "i", "ɪ"),
    ("weak-i-in-a-prefix", "believe", 0, "ɪ", "i"),
    ("weak-e-as-i", "enjoy", 0, "ɛ", "ɪ"),
    ("weak-full-vowel-as-schwa", "obey", 0, "oʊ", "ʌ"),
    ("weak-u-after-j", "popular", 0, "ə", "ʊ"),
    ("syllabic-consonant", "listen", 0, "ə", DROPPED),
    ("schwa-before-dark-l", "table", 0, "ə", "ʊ"),
    ("happy-tensing", "happy", 0, "i", "ɪ"),
    ("weak-i-before-a-vowel", "radio", 0, "i", "j"),
    ("weak-ing", "running", 0, "ɪ", "i"),
    ("a-before-ng", "bank", 0, "æ", "eɪ"),
    ("cot-caught-merger", "caught", 0, "ɔ", "ɑ"),
    ("cot-as-caught", "cot", 0, "ɑ", "ɔ"),
    ("near-vowel", "near", 0, "ɪ", "i"),
    ("square-vowel", "care", 0, "ɛ", "eɪ"),
    ("marry-merry-merger", "marry", 0, "ɛ", "æ"),
    ("force-vowel", "more", 0, "ɔ", "oʊ"),
    ("cure-vowel", "sure", 0, "ʊ", "ɝ"),
    ("o-before-dark-l", "cold", 0, "oʊ", "ɔ"),
    ("r-coloured-schwa", "around", 0, "ɚ", "ɹ"),
    ("schwa-before-r", "the road", 0, "ə", "ɝ"),
    ("r-after-a-vowel", "care", 0, "ɹ", "ɝ"),
]
BRITISH = [
    ("linking-r", "far away", 0, "ɹ", DROPPED),
    ("intrusive-r", "law and order", 0, "ɔː", "ɹ"),
    ("open-final-schwa", "sofa", 0, "ə", "ɑ"),
    ("schwa-lost-before-r", "memory", 0, "ə", DROPPED),
    ("smoothing", "tower", 0, "ə", DROPPED),
    ("tune-as-chune", "tune", 0, "t", "tʃ"),
    ("dune-as-june", "duty", 0, "d", "dʒ"),
    ("j-merged-into-t-or-d", "tune", 0, "j", DROPPED),
    ("vocalised-l", "milk", 0, "l", "ʊ"),
]
TATAR = [
    ("short-vowel-dropped", "кеше", 0, "e", DROPPED),
    ("rounded-short-vowel-dropped", "төшә", 0, "ø", DROPPED),
    ("vowel-before-a-vowel", "бара алам", 0, "ɑ", DROPPED),
    ("same-consonant-twice", "ак кар", 0, "q", DROPPED),
    ("t-between-consonants", "дуст", 0, "t", DROPPED),
    ("n-before-lips", "мин барам", 0, "n", "m"),
    ("n-before-k-or-g", "мин киләм", 0, "n", "ŋ"),
    ("z-before-a-hushing-sound", "сүзчән", 0, "s", "ɕ"),
    ("q-as-a-fricative", "акча", 0, "q", "x"),
    ("voiced-final-p", "китап ал", 0, "p", "b"),
    ("voiced-final-k", "бик әйбәт", 0, "k", "g"),
    ("voiced-final-q", "ак ат", 0, "q", "ʁ"),
    ("devoiced-b", "клуб", 0, "b", "p"),
    ("devoiced-d", "завод", 0, "d", "t"),
    ("devoiced-g", "биолог", 0, "g", "k"),
    ("devoiced-gh", "мәгъсум", 0, "ʁ", "q"),
    ("devoiced-v", "актив", 0, "v", "f"),
    ("devoiced-z", "кыз", 0, "z", "s"),
    ("devoiced-zh", "гараж", 0, "ʒ", "ʃ"),
    ("devoiced-zj", "таҗ", 0, "ʑ", "ɕ"),
    ("voiced-t", "ат бар", 0, "t", "d"),
    ("voiced-s", "ис бар", 0, "s", "z"),
    ("voiced-sh", "эш бар", 0, "ʃ", "ʒ"),
]
EXAMPLES = {"en-US": AMERICAN, "en-GB": BRITISH, "tt": TATAR}


def allowed(sound):
    return {*sound.units, *[DROPPED] * sound.optional}


@pytest.mark.parametrize(
    ("code", "rule", "text", "index", "phone", "also"),
    [(code, *example) for code, examples in EXAMPLES.items() for example in examples],
)
def test_natural_speech_is_correct_speech(code, rule, text, index, phone, also):
    sounds = read_prompt(text, load_pack(code)).tokens[index].readings[0].sounds
    assert any(also in allowed(sound) for sound in sounds if sound.phone == phone)


@pytest.mark.parametrize("code", EXAMPLES)
def test_every_rule_has_an_example(code):
    # A sound that is gone has no example here; test_accents.py covers the silent r.
    rules = load_pack(code).own_file("speech").keys() - {"without", "no-final-r"}
    assert rules == {example[0] for example in EXAMPLES[code]}


@pytest.mark.parametrize(
    ("word", "phone", "mistake"),
    [
        ("bed", "ɛ", "æ"),
        ("get", "ɛ", "ɪ"),
        ("kept", "ɛ", "æ"),
        ("red", "ɛ", "aɪ"),
        ("sheep", "i", "ɪ"),
        ("feel", "i", "ɪ"),
        ("meet", "i", "eɪ"),
        ("ship", "ɪ", "i"),
        ("thing", "ɪ", "i"),
        ("hot", "ɑ", "æ"),
        ("catch", "æ", "ɛ"),
        ("man", "æ", "ɑ"),
        ("pool", "u", "ʊ"),
        ("roof", "u", "ʊ"),
        ("full", "ʊ", "u"),
        ("good", "ʊ", "ɪ"),
        ("law", "ɔ", "aʊ"),
        ("sing", "ŋ", "n"),
        ("going", "ŋ", "n"),
        ("think", "θ", "s"),
        ("path", "θ", "s"),
        ("this", "ð", "z"),
        ("very", "v", "w"),
        ("west", "w", "v"),
        ("light", "l", "ɹ"),
        ("bed", "d", DROPPED),
        ("last", "t", DROPPED),
    ],
)
def test_typical_errors_stay_detectable_in_every_reading(word, phone, mistake):
    first, *others = read_prompt(f"say {word} again", load_pack("en-US")).tokens[1].readings
    place = [sound.phone for sound in first.sounds].index(phone)
    for reading in (first, *others):
        assert len(reading.sounds) == len(first.sounds)
        assert mistake not in allowed(reading.sounds[place])


def test_rules_do_not_reach_across_the_end_of_a_sentence():
    last_sound = read_prompt("Stop it. Amy can.", load_pack("en-US")).tokens[1].readings[0].sounds[-1]
    assert allowed(last_sound) == {"t"}
