from dataclasses import replace

import numpy as np
import parselmouth
import pytest

from tutor.assessment.result import PITCH_STEP_SECONDS, Assessment, PhoneResult, WordResult
from tutor.audio import SAMPLE_RATE
from tutor.comparison.pitch import ending, overlay_pitch
from tutor.comparison.spectrogram import DYNAMIC_RANGE_DB, spectrogram
from tutor.comparison.tempo import slow_down
from tutor.comparison.vowels import measure_vowels


def sung(*phones):
    """A one-word take from (phone, the pitch of each of its frames)."""
    results, pitch = [], []
    for phone, hertz in phones:
        start = len(pitch) * PITCH_STEP_SECONDS
        pitch += list(hertz)
        results.append(PhoneResult(phone, start, len(pitch) * PITCH_STEP_SECONDS, 90, "good"))
    word = WordResult("word", 0, 0, results[-1].end, 90, "good", tuple(results))
    return Assessment("word", "en-US", "scored", words=(word,), pitch_hz=tuple(pitch))


def vowel(pitch_hz, formants_hz, seconds=0.3):
    """Harmonics shaped by resonances, as a vocal tract shapes them."""
    harmonics = np.arange(pitch_hz, SAMPLE_RATE / 2, pitch_hz)
    response = 1 / harmonics + 0j
    for hertz in formants_hz:
        response /= 1 - (harmonics / hertz) ** 2 + 1j * harmonics * 90 / hertz**2
    times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    wave = (response @ np.exp(2j * np.pi * np.outer(harmonics, times))).real
    return (0.5 * wave / np.abs(wave).max()).astype(np.float32)


def test_the_same_melody_coincides_across_voices_and_timings():
    child = sung(("m", [300] * 15), ("i", [400] * 5))
    man = sung(("m", [105] * 6), ("i", [140] * 4))
    overlay = overlay_pitch(child, man)
    assert overlay.learner[[7, 17]] == pytest.approx([0, 4.98], abs=0.01)
    assert overlay.model[[7, 17]] == pytest.approx(overlay.learner[[7, 17]])
    assert not overlay.endings_differ


def test_different_readings_are_matched_by_their_sounds():
    learner = sung(("æ", [100] * 5), ("n", [100] * 5), ("d", [100] * 5))
    overlay = overlay_pitch(learner, sung(("ə", [100] * 8), ("n", [200] * 4)))
    assert overlay.model[[2, 7]] == pytest.approx([0, 12])
    assert np.isnan(overlay.model[10:]).all()


@pytest.mark.parametrize(
    ("hertz", "expected"),
    [
        (np.linspace(200, 300, 20), "rise"),
        (np.linspace(260, 170, 20), "fall"),
        ([*np.linspace(280, 170, 12), *np.linspace(170, 230, 10)], "rise"),
        ([*np.linspace(180, 280, 12), *np.linspace(280, 190, 10)], "fall"),
        (np.linspace(200, 205, 20), "level"),
        ([*np.linspace(220, 170, 15), 336, 334, 330, 328], "fall"),  # the tracker jumps an octave
        ([*np.linspace(240, 199, 15), 65, 65, 69], "fall"),  # creak, at a third of the pitch
        ([*np.linspace(200, 195, 15), 0, 0, 0, 0, 250, 248, 247, 247, 246], None),  # after a consonant
        ([200, 210, 0, 0, 0, 0, 0, 0], None),
    ],
)
def test_the_ending_is_the_last_clear_movement(hertz, expected):
    assert ending(sung(("ɑ", hertz))) == expected


def test_a_fall_for_a_rise_differs_and_a_whisper_says_nothing():
    rise, fall = sung(("ɑ", np.linspace(200, 300, 20))), sung(("ɑ", np.linspace(300, 200, 20)))
    whisper = sung(("ɑ", [0] * 20))
    assert overlay_pitch(fall, rise).endings_differ
    assert not overlay_pitch(whisper, rise).endings_differ
    assert np.isnan(overlay_pitch(rise, replace(rise, words=(), pitch_hz=())).model).all()


@pytest.mark.parametrize(("pitch_hz", "ratio"), [(115, 1.0), (205, 1.15), (270, 1.28)])
@pytest.mark.parametrize(("f1", "f2"), [(580, 1800), (700, 1200)])
def test_a_vowel_lands_in_one_place_whoever_says_it(pitch_hz, ratio, f1, f2):
    samples = vowel(pitch_hz, ratio * np.array([f1, f2, 2500, 3500, 4500]))
    (measured,) = measure_vowels(samples, sung(("ɛ", [pitch_hz] * 15)), {"ɛ"}).values()
    assert (measured.f1_hz, measured.f2_hz) == pytest.approx((f1, f2), rel=0.1)


def test_a_vowel_too_short_to_measure_is_left_out():
    assert measure_vowels(vowel(120, [500, 1500, 2500]), sung(("ə", [120] * 2)), {"ə"}) == {}


@pytest.mark.parametrize("speed", [0.5, 0.65, 1.0])
def test_slow_speech_keeps_its_pitch_and_its_end(speed):
    slow = slow_down(vowel(150, [500, 1500, 2500], seconds=1), speed)
    pitch = parselmouth.Sound(slow.astype(float), SAMPLE_RATE).to_pitch().selected_array["frequency"]
    assert len(slow) == round(SAMPLE_RATE / speed)
    assert np.median(pitch) == pytest.approx(150, rel=0.01)
    assert np.abs(slow[-2000:-1000]).max() > 0.2


def test_a_spectrogram_puts_a_tone_at_its_time_and_frequency():
    times = np.arange(SAMPLE_RATE) / SAMPLE_RATE
    picture = spectrogram((np.sin(2 * np.pi * 2000 * times) * (times > 0.5)).astype(np.float32))
    columns, rows = picture.levels_db.shape
    assert picture.levels_db[columns * 3 // 4].argmax() / (rows - 1) * picture.max_hz == 2000
    assert (picture.levels_db.max(axis=1) > -10).argmax() / columns == pytest.approx(0.5, abs=0.005)


@pytest.mark.parametrize("length", [0, 10, 60 * SAMPLE_RATE])
def test_a_spectrogram_of_silence_is_blank_and_bounded(length):
    levels = spectrogram(np.zeros(length, np.float32), max_columns=500).levels_db
    assert 1 <= len(levels) <= 500
    assert np.allclose(levels, -DYNAMIC_RANGE_DB)
