import numpy as np
import pytest

from tutor.audio import SAMPLE_RATE
from tutor.audio.files import write_audio
from tutor.course.catalogue import load_catalogue
from tutor.course.lesson import Lesson, LessonFile, LessonPrompt
from tutor.course.model_speech import RECORDINGS, load_voice, model_speech, shipped_prompts
from tutor.course.synthesis import piper_phonemes, speak_with_espeak
from tutor.errors import TutorError


class SilentVoice:
    """Stands in for a Piper voice, which is too large to ship with the tests."""

    espeak_voice = "en"

    def __init__(self):
        self.said = []

    def speak(self, phonemes, length_scale):
        self.said.append(phonemes)
        return np.zeros(100, np.float32)


@pytest.mark.parametrize(
    ("language", "text"), [("en-US", "My own 3 words"), ("en-GB", "A car"), ("tt", "Тәэсир")]
)
def test_any_text_is_spoken_at_once(language, text):
    speech = model_speech(LessonPrompt(text=text), language)
    assert (speech.source, speech.synthetic) == ("espeak", True)
    assert 0.3 < len(speech.samples) / SAMPLE_RATE < 3
    assert np.abs(speech.samples).max() > 0.1


def test_a_lessons_own_recording_comes_first(tmp_path):
    write_audio(tmp_path / "own.wav", np.full(800, 0.25, np.float32))
    prompt = LessonPrompt(text="think", audio="own.wav")
    lesson = Lesson(title="Mine", language="en-US", prompts=[prompt])
    speech = model_speech(prompt, "en-US", LessonFile(id="a", path=tmp_path / "a.yaml", lesson=lesson))
    assert (speech.synthetic, len(speech.samples)) == (False, 800)


def test_a_chosen_voice_says_own_text_a_sentence_at_a_time_but_not_tatar():
    voice = SilentVoice()
    assert model_speech(LessonPrompt(text="Well, no. Why?"), "en-US", voice=voice).source == "piper"
    assert voice.said == ["wˈɛl, nˈəʊ.", "wˈaɪ?"]
    assert model_speech(LessonPrompt(text="Тәэсир"), "tt", voice=voice).source == "espeak"


@pytest.mark.parametrize(
    ("espeak_voice", "expected"),
    [("en", "ðeɪ ɹɪkˈɔːd ɐ ɹˈɛkəd."), ("en-us", "ðeɪ ɹɪkˈɔːɹd ɐ ɹˈɛkɚd.")],
)
def test_pins_reach_piper_in_the_symbols_it_was_trained_on(espeak_voice, expected):
    prompt = LessonPrompt(text="They record a record.", say={"record": ["ɹɪˈkɔɹd", "ˈɹɛkɚd"]})
    assert list(piper_phonemes(prompt, "en-US", espeak_voice)) == [expected]


def test_a_word_like_the_placeholder_does_not_take_a_pin():
    prompt = LessonPrompt(text="The puzzle I read", say={"read": "ɹɛd"})
    assert list(piper_phonemes(prompt, "en-US", "en")) == ["ðə pˈʌzəl aɪ ɹˈɛd."]


def test_pins_reach_espeak():
    plain = speak_with_espeak(LessonPrompt(text="cat"), "en-US")
    pinned = speak_with_espeak(LessonPrompt(text="cat", say={"cat": "ˈkætɚˌpɪlɚ"}), "en-US")
    assert len(pinned) > 1.4 * len(plain)


def test_a_missing_voice_says_what_is_needed(tmp_path):
    with pytest.raises(TutorError, match="no Piper voice"):
        load_voice(tmp_path)
    with pytest.raises(TutorError, match="could not be loaded"):
        load_voice(str(tmp_path / "gone.onnx"))


def test_every_shipped_prompt_has_a_recording_and_none_is_unused():
    wanted = {*shipped_prompts("en-US"), *shipped_prompts("tt")}
    assert set(RECORDINGS.rglob("*.opus")) == wanted
    assert sum(path.stat().st_size for path in wanted) < 8_000_000


def test_a_british_learner_hears_the_shipped_american_until_they_choose_a_voice():
    prompt = LessonPrompt(text="Think")
    shipped = model_speech(prompt, "en-GB")
    assert (shipped.source, shipped.language, shipped.synthetic) == ("shipped", "en-US", True)
    assert model_speech(prompt, "en-GB", voice=SilentVoice()).source == "piper"
    assert model_speech(prompt, "en-US", voice=SilentVoice()).source == "shipped"


def test_a_pinned_recording_plays_for_a_british_learner_too():
    prompt = load_catalogue().find("en/noun-or-verb").lesson.prompts[0]
    assert prompt.say_for("en-GB") != prompt.say
    assert model_speech(prompt, "en-GB").source == "shipped"
