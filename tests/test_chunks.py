"""Where a take is cut, on made-up frame powers."""

import numpy as np
import pytest

from tutor.acoustics.chunks import cut, frame_powers, loud_power

ROOM = 1e-6


def powers(*stretches):
    """From (frames, power) pairs."""
    return np.concatenate([np.full(frames, power, np.float32) for frames, power in stretches])


def test_a_long_sentence_is_heard_whole():
    assert list(cut(powers((300, 1), (50, ROOM), (350, 1)))) == [(0, 700)]


def test_a_passages_chunk_ends_in_its_first_pause_once_speech_follows_but_not_for_a_breath():
    begun = [(520, 1), (30, ROOM), (280, 1), (30, ROOM), (280, 1), (30, ROOM), (250, 1), (30, ROOM)]
    assert len(list(cut(powers(*begun, (20, 0.01))))) == 4
    *_, last = cut(powers(*begun, (20, 1)))
    assert 1420 < last.start < 1450


@pytest.mark.parametrize("seed", range(10))
def test_finished_chunks_stay_as_they_are_while_the_take_grows(seed):
    random = np.random.default_rng(seed)
    levels = random.choice([1, 1, 1, 0.3, 0.01, ROOM], 150).repeat(random.integers(3, 30, 150))
    take = (levels * random.uniform(0.5, 1.5, len(levels))).astype(np.float32)
    final = list(cut(take))
    assert [span.start for span in final] == [0, *(span.end for span in final[:-1])]
    assert final[-1].end == len(take) and len(final) > 3
    for length in range(1, len(take), 7):
        finished = list(cut(take[:length]))[:-1]
        assert finished == final[: len(finished)]


def test_powers_ignore_an_offset_and_the_loud_level_ignores_waiting():
    samples = np.random.default_rng(0).normal(0.3, 0.01, 320 * 500 + 7).astype(np.float32)
    measured = frame_powers(samples)
    assert measured == pytest.approx(samples[:-7].reshape(500, -1).var(axis=1), rel=1e-4)
    assert loud_power(np.pad(measured, 900)) == pytest.approx(np.quantile(measured, 0.75))
