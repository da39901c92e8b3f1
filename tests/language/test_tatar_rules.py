import pytest

from tutor.errors import TutorError
from tutor.language.ipa import show
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

# Model-written from descriptions of the Kazan standard; no native speaker has checked them.
SOUNDS = {
    "plain letters": "әни æni, өй øj, үрдәк yrdæk, җир ʑir, чәй ɕæj, һәм hæm, хәл xæl, таң tɒŋ, эш eʃ",
    "harmony by syllable": "миңа miŋɑ, китап kitɑp, китапка kitɑpqɑ, көнбагыш kømbɑʁɤʃ",
    "к and г": "кара qɒrɑ, килгән kilgæn, агач ɒʁɑɕ, күк kyk, юк juq, вәгъдә wæʁdæ, нәкъ næq, пакь pæk",
    "older loans": "кардәш qærdæʃ, шагыйрь ʃɒʁir, сәгать sæʁæt, гомер ʁømør, гадәт ʁædæt, гаилә ʁæʔilæ",
    "в": "авыл ɒwɤl, вакыт wɒqɤt, вагон vɑgon, Әхмәтов æxmætof, Әхмәтова æxmætovɑ",
    "я ю е": "ял jɒl, юл jul, ел jɤl, яшь jæʃ, юнь jyn, яшәү jæʃæw, юләр jylær, сыер sɤjɤr, биек bijek, "
    "дөя døjæ, аяк ɒjɑq, аю ɒju, килүе kilywe, тел tel, ефәк jefæk",
    "ъ ь э": "ямь jæm, игълан iʁlɑn, мәсьәлә mæsʔælæ, тәэсир tæʔsir, маэмай mɒʔmɑj",
    "у and ү": "тау tɒw, сөйләү søjlæw, буа buwɑ, су su",
    "rounded а": "бара bɒrɑ, балалар bɒlɑlɑr",
    "lip harmony": "коры qoro, төнге tøŋgø, болыт bolot, көмеш kømøʃ",
    "assimilation": "унбер umber, иртәнге irtæŋge, тозсыз tossoz, абзар ɒbzɑr, мәктәб mæktæp",
    "Russian loans": "цирк tsirk, щи ɕːi, почта potɕtɑ, карта kɑrtɑ, авторлар ɑftɑrlɑr",
}
STRESS = {
    "китап": "kiˈtɑp",
    "китаплар": "kitɑpˈlɑr",
    "барасыңмы": "bɒrɑˈsɤŋmɤ",
    "кайда": "ˈqɒjdɑ",
    "нинди": "ˈnindi",
    "ләкин": "ˈlækin",
    "автор": "ˈɑftɑr",
    "институтлар": "institutˈlɑr",
}
UNJUDGED_STRESS = {
    "бармады": "ˈbɒrmɑdɤ",
    "укучымын": "uquˈɕɤmɤn",
    "киләбез": "kiˈlæbez",
    "татарча": "tɒˈtɑrɕɑ",
    "барыгыз": "ˈbɒrɤʁɤz",
    "эшлә": "eʃˈlæ",
    "алма": "ɒlˈmɑ",
    "өчен": "øˈɕøn",
    "ата-ана": "ɒˈtɑ ɒˈnɑ",
}


def token(text, index=0):
    return read_prompt(text, load_pack("tt")).tokens[index]


@pytest.mark.parametrize(
    ("word", "ipa"), [pair.split() for row in SOUNDS.values() for pair in row.split(", ")]
)
def test_letters_become_sounds(word, ipa):
    assert "".join(sound.phone for sound in token(word).readings[0].sounds) == ipa


@pytest.mark.parametrize(("word", "ipa"), [*STRESS.items(), *UNJUDGED_STRESS.items()])
def test_stress_is_placed_and_judged_only_where_it_is_sure(word, ipa):
    reading = token(word).readings[0]
    assert (show(reading), reading.stress_known) == (ipa, word in STRESS)


@pytest.mark.parametrize(
    ("word", "phone", "units"),
    [("коры", "o", {"o", "ɤ"}), ("вагон", "o", {"o", "u"}), ("вагон", "v", {"v", "w"}), ("бар", "ɒ", {"ɑ"})],
)
def test_each_form_that_correct_speakers_use_is_accepted(word, phone, units):
    assert units in [set(sound.units) for sound in token(word).readings[0].sounds if sound.phone == phone]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("15", "унбиш"),
        ("48", "кырык сигез"),
        ("2024", "ике мең егерме дүрт"),
        ("3нче", "өченче"),
        ("40-нчы", "кырыгынчы"),
        ("1990 елда", "мең тугыз йөз туксанынчы"),
        ("XX гасыр", "егерменче"),
        ("5%", "биш процент"),
    ],
)
def test_numbers_are_spelt_out(text, words):
    assert " ".join(token(text).words) == words


def test_look_alike_latin_letters_read_as_cyrillic():
    assert token("həм").readings == token("һәм").readings


def test_only_an_unlisted_loan_is_a_guess():
    assert [token(word).guessed for word in ("конференция", "вагонда", "тору")] == [True, False, False]


def test_english_is_refused():
    with pytest.raises(TutorError, match="Tatar has no letter"):
        token("good morning")
