from string import Formatter
from xml.etree import ElementTree

import pytest

from tutor import paths
from tutor.course.catalogue import load_catalogue
from tutor.course.checking import check_lessons
from tutor.course.lesson import KINDS
from tutor.course.mouth.pose import pose_of
from tutor.course.pairs import minimal_pairs
from tutor.course.sounds import SOUNDS, read_table, sound_guides
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt

LOCALES = {"en", "zh", "ru"}


@pytest.fixture(scope="module")
def course():
    return load_catalogue({"": paths.LESSONS})


def test_the_course_has_no_errors_or_warnings():
    assert [str(problem) for report in check_lessons() for problem in report.errors + report.warnings] == []


@pytest.mark.parametrize(("language", "lessons", "prompts"), [("en-US", 40, 500), ("tt", 10, 120)])
def test_the_course_is_whole(course, language, lessons, prompts):
    found = [file.lesson for file in course.for_language(language)]
    assert len(found) >= lessons
    assert len({prompt.text for lesson in found for prompt in lesson.prompts}) >= prompts
    assert all(
        lesson.level and lesson.explanation and set(lesson.translations) == {"zh", "ru"} for lesson in found
    )


def test_english_lessons_cover_every_kind_sound_and_first_language(course):
    pack, lessons = load_pack("en-US"), [file.lesson for file in course.for_language("en-US")]
    assert {lesson.kind for lesson in lessons} == set(KINDS) - {"other"}
    assert {phone for lesson in lessons for phone in lesson.focus} == set(pack.phones)
    served = {code for lesson in lessons if lesson.kind == "pairs" for code in lesson.first_languages}
    assert served == set(pack.first_languages)


def test_british_learners_can_say_every_pinned_prompt(course):
    pinned = [prompt for file in course.for_language("en-GB") for prompt in file.lesson.prompts if prompt.say]
    spoken = [read_prompt(prompt.text, load_pack("en-GB"), prompt.say_for("en-GB")) for prompt in pinned]
    assert pinned
    assert not any(token.heteronym for prompt in spoken for token in prompt.tokens)


def test_tatar_prompts_have_a_meaning_and_a_credit(course):
    for file in course.for_language("tt"):
        assert "Common Voice" in file.lesson.credit
        assert all(prompt.meaning("en") != prompt.meaning("ru_RU") for prompt in file.lesson.prompts)


def test_the_classic_errors_have_minimal_pairs(course):
    contrasts = {frozenset(pair.phones) for pair in minimal_pairs(course.lessons, "en-US")}
    classic = "ɛ/æ ɛ/aɪ i/eɪ i/ɪ ɑ/æ u/ʊ ɔ/aʊ ŋ/n θ/s ð/z v/w l/ɹ p/b"
    assert {frozenset(error.split("/")) for error in classic.split()} <= contrasts


@pytest.mark.parametrize("language", ["en-US", "en-GB", "tt"])
def test_every_sound_has_a_tip_true_examples_and_a_diagram(language):
    pack, guides = load_pack(language), sound_guides(language)
    assert list(guides) == list(pack.phones)
    for phone, guide in guides.items():
        assert set(guide.tip) == LOCALES
        assert guide.is_vowel == pack.phones[phone].vowel
        assert ElementTree.fromstring(guide.diagram()).get("viewBox") == "0 0 400 400"
        assert "nan" not in guide.diagram(dark=True)
        for word in guide.examples:
            assert phone in [sound.phone for sound in read_prompt(word, pack).tokens[0].readings[0].sounds], (
                word
            )


def test_no_two_english_sounds_share_a_diagram():
    guides = sound_guides("en-US")
    assert len({guide.diagram() for guide in guides.values()}) == len(guides)


def test_poses_follow_place_and_manner():
    pose = {phone: pose_of(guide.made) for phone, guide in sound_guides("en-US").items()}
    tip_x = {phone: each.tongue[1, 0] for phone, each in pose.items()}
    assert tip_x["θ"] < tip_x["s"] < tip_x["ʃ"] < tip_x["ɹ"]
    assert pose["i"].jaw < pose["ɛ"].jaw < pose["æ"].jaw
    assert [phone for phone in pose if pose[phone].nasal] == ["m", "n", "ŋ"]


def test_translated_advice_keeps_its_blanks():
    for name, texts in read_table(SOUNDS / "advice.yaml").items():
        blanks = {
            frozenset(part[1] for part in Formatter().parse(text) if part[1]) for text in texts.values()
        }
        assert (set(texts), len(blanks)) == (LOCALES, 1), name
