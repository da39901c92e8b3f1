"""Stand-ins for the engine and the sound devices, for tests of the window's own logic."""

import threading
from dataclasses import replace
from itertools import accumulate

import numpy as np

from tutor.assessment.result import Assessment, Measures, PhoneResult, Scores, Stress, WordResult
from tutor.audio import SAMPLE_RATE
from tutor.language.pack import load_pack
from tutor.language.reader import read_prompt


class ScriptedEngine:
    """Spreads the prompt's sounds evenly over the take. Each key of `said` is heard as its value."""

    def __init__(self):
        self.said = {}
        self.edit = lambda assessment, samples: assessment
        self.calls = []
        self.heard_ahead = []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def listen_ahead(self, samples, text, **settings):
        self.heard_ahead.append(len(samples))

    def assess(self, samples, text, *, language, say, **settings):
        assert threading.current_thread() is not threading.main_thread()
        assert self.may_answer.wait(10)
        self.calls.append({"text": text, "language": language, "length": len(samples), **settings})
        readings = {token: token.readings[0] for token in read_prompt(text, load_pack(language), say).tokens}
        seconds = len(samples) / SAMPLE_RATE
        step = 0.8 * seconds / sum(len(reading.sounds) for reading in readings.values())
        words, start = [], 0.1 * seconds
        for token, reading in readings.items():
            words.append(self._word(token, reading.sounds, start, step))
            start = words[-1].end
        overall = float(np.mean([word.score for word in words]))
        assessment = Assessment(
            text,
            language,
            "scored",
            scores=Scores(overall, overall, 81.0, 74.0, 100.0),
            grade="good" if all(word.verdict == "good" for word in words) else "fair",
            measures=Measures(0.25, 0.9, 3.5, 0, 71.0, 82.0, 74.0, 8),
            words=tuple(words),
            pitch_hz=tuple(200 + 30 * np.sin(np.arange(int(seconds * 50)) / 9 + len(samples))),
        )
        return self.edit(assessment, samples)

    def _word(self, token, sounds, start, step):
        syllables = [count - 1 for count in accumulate(sound.starts_syllable for sound in sounds)]
        phones = []
        for place, sound in enumerate(sounds):
            heard = self.said.get(sound.phone)
            score, verdict = (20.0, "wrong") if heard else (95.0, "good")
            times = start + place * step, start + (place + 1) * step
            phones.append(PhoneResult(sound.phone, *times, score, verdict, heard, syllables[place]))
        stressed = next((n for n, sound in zip(syllables, sounds, strict=True) if sound.stress == 1), 0)
        score, verdict = (50.0, "wrong") if any(phone.heard for phone in phones) else (95.0, "good")
        stress = Stress(stressed, stressed, "good") if syllables[-1] else None
        times = start, phones[-1].end
        return WordResult(
            token.text, token.offset, *times, score, verdict, tuple(phones), False, stress, None, 0.9
        )


def with_word(assessment, index, **changes):
    words = list(assessment.words)
    words[index] = replace(words[index], **changes)
    return replace(assessment, words=tuple(words))


def with_skipped(assessment, index):
    unheard = (
        replace(each, start=None, end=None, verdict="missing") for each in assessment.words[index].phones
    )
    return with_word(
        assessment, index, start=None, end=None, verdict="skipped", phones=tuple(unheard), stress=None
    )


class FedMicrophone:
    """Gives what has been put in `waiting`, half a second at each read, so that long takes pass quickly."""

    def __init__(self):
        self.waiting = np.zeros(0, np.float32)
        self.start_error = self.read_error = self.device = None

    def feed(self, *pieces):
        self.waiting = np.concatenate([self.waiting, *pieces])

    def start(self, device):
        self.device = device
        if self.start_error:
            raise self.start_error

    def read(self):
        if self.read_error:
            raise self.read_error
        block, self.waiting = np.split(self.waiting, [SAMPLE_RATE // 2])
        return block

    def stop(self):
        rest, self.waiting = self.waiting, self.waiting[:0]
        return rest


class KeepingSpeaker:
    position, finished = 0.0, True

    def __init__(self):
        self.played = []

    def play(self, samples, device):
        self.played.append(samples)

    def stop(self):
        pass


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 0.001, round(seconds * SAMPLE_RATE)).astype(np.float32)


class ListedDevices:
    def __init__(self):
        self.plugged_in = ["Built-in", "Headset"]

    def names(self, direction):
        return self.plugged_in
