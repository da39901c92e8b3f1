"""Real voices with the stress moved to another syllable, by changing length, pitch and loudness."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
import parselmouth
from parselmouth.praat import call

from training.speech.shelf import Labels, Shelf, Spoken, Utterance, Word
from tutor.acoustics.alignment import SaidWord, Span
from tutor.acoustics.chunks import excerpt
from tutor.acoustics.inventory import FRAME_SECONDS
from tutor.audio import SAMPLE_RATE, Samples

_PHRASE_WORDS = 7
_RAMP_SECONDS = 0.02


def restressed(shelves: list[tuple[Shelf, Labels]], count: int) -> Iterator[Spoken]:
    random = Random(0)
    phrases = [
        (shelf, utterance, said[start : start + _PHRASE_WORDS])
        for shelf, labels in shelves
        for utterance, said in zip(shelf.utterances, labels, strict=True)
        for start in range(0, len(said) - 3, _PHRASE_WORDS)
    ]
    random.shuffle(phrases)
    made = (_with_moved_stress(shelf.samples(u), u, said, random) for shelf, u, said in phrases)
    for _, spoken in zip(range(count), filter(None, made), strict=False):
        yield spoken


def _with_moved_stress(
    samples: Samples, utterance: Utterance, said: list[SaidWord], random: Random
) -> Spoken | None:
    first_frame = said[0].span.start
    words: list[Word] = []
    changes: list[tuple[Span, float]] = []  # a vowel, and how much stronger or weaker to make it
    for attempt in said:
        reading = list(utterance.words[attempt.word].readings[attempt.reading])
        words.append(replace(utterance.words[attempt.word], readings=[reading]))
        spans = [Span(start - first_frame, end - first_frame) for start, end in attempt.sounds]
        strong = [i for i, phone in enumerate(reading) if phone.endswith("1")]
        weak = [
            i for i, phone in enumerate(reading) if phone[-1] in "02" and spans[i].end - spans[i].start > 2
        ]
        if len(strong) != 1 or not weak:
            continue
        old, new = strong[0], random.choice(weak)
        if random.random() < 0.65:
            reading[old], reading[new] = reading[old][:-1] + "0", reading[new][:-1] + "1"
            words[-1].fault, words[-1].place = "stress", new
            changes += [(spans[new], random.uniform(0.8, 1.2)), (spans[old], -random.uniform(0.8, 1.2))]
        else:  # the same treatment with the stress left in place, so that its traces prove nothing
            changes += [(spans[old], random.uniform(0, 0.7)), (spans[new], -random.uniform(0, 0.7))]
    if not any(word.fault for word in words):
        return None
    phrase = excerpt(samples, Span(first_frame, said[-1].span.end))
    name = f"{utterance.name}-{first_frame}"
    return Utterance(name, utterance.speaker, words), _resynthesised(phrase, changes)


def _resynthesised(samples: Samples, changes: list[tuple[Span, float]]) -> Samples:
    corners = sorted(
        corner
        for (start, end), strength in changes
        for corner in (
            (start * FRAME_SECONDS - _RAMP_SECONDS + 1e-4, 0.0),
            (start * FRAME_SECONDS + _RAMP_SECONDS / 2, strength),
            (end * FRAME_SECONDS - _RAMP_SECONDS / 2, strength),
            (end * FRAME_SECONDS + _RAMP_SECONDS, 0.0),
        )
    )
    times, strengths = np.array(corners).T
    gain_db = 4 * np.interp(np.arange(len(samples)) / SAMPLE_RATE, times, strengths)
    sound = parselmouth.Sound(samples * 10 ** (gain_db / 20), SAMPLE_RATE)
    manipulation = call(sound, "To Manipulation", 0.01, 70, 450)
    pitch = sound.to_pitch(0.01, 70, 450)
    hertz = pitch.selected_array["frequency"]
    pitch_tier = call("Create PitchTier", "pitch", 0, sound.duration)
    if hertz.any():
        usual, voiced_times = np.log2(np.median(hertz[hertz > 0])), pitch.xs()[hertz > 0][::2]
        octaves, strength = np.log2(hertz[hertz > 0][::2]), np.interp(voiced_times, times, strengths)
        pull = np.minimum(np.abs(strength), 1)
        target = usual + np.where(strength > 0, 0.3 * strength, 0.1 * strength)
        for time, octave in zip(voiced_times, octaves * (1 - pull) + target * pull, strict=True):
            call(pitch_tier, "Add point", time, 2**octave)
        call([pitch_tier, manipulation], "Replace pitch tier")
    duration_tier = call("Create DurationTier", "duration", 0, sound.duration)
    for time, own_strength in corners:
        call(duration_tier, "Add point", time, (1.8 if own_strength > 0 else 1.5) ** own_strength)
    call([duration_tier, manipulation], "Replace duration tier")
    speech = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    return np.pad(speech * (0.7 / np.abs(speech).max()), SAMPLE_RATE // 10).astype(np.float32)
