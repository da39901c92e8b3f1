"""Render the shipped lessons' model recordings: `python -m scripts.render_recordings`.

A recording that is there and passes is left as it is, so the same command serves after a change of lessons
or of models. To render everything afresh, delete lessons/recordings first.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import parselmouth
from parselmouth.praat import call
from rich.console import Console
from rich.progress import track

from benchmarks.lesson_audio import LANGUAGE, assess, flaws
from tutor.assessment.engine import Engine
from tutor.assessment.result import Assessment
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import decode_audio, encode_audio
from tutor.audio.piper import PiperVoice
from tutor.comparison.pitch import ending, median_pitch_hz
from tutor.course.catalogue import load_catalogue
from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import RECORDINGS, shipped_prompts
from tutor.course.spelling import bare_word
from tutor.course.synthesis import speak_with_espeak, speak_with_piper
from tutor.paths import LESSONS
from tutor.saving import save_bytes

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")  # both public domain
BITS_PER_SECOND = 24_000
TAKES_PER_VOICE = 10
_LENGTH_SCALES = (1.1, 1.2, 1.3)
_WORD_LENGTH_SCALES = (1.15, 1.25, 1.35, 1.45)
_CARRIER = "He wrote the word,"
_CUT_STEP_SAMPLES = SAMPLE_RATE // 100
_MARGIN_SECONDS = 0.1  # of silence at each end: some players swallow the first moment
_MELODY_SEMITONES = {"rise": (-1.5, 7.0), "fall": (3.0, -4.5)}  # from the voice's median


@dataclass(frozen=True, slots=True)
class Take:
    """Judged as it will be heard, after the codec."""

    opus: bytes
    assessment: Assessment
    flaws: list[str]

    @classmethod
    def of(cls, opus: bytes, prompt: LessonPrompt, engine: Engine) -> "Take":
        assessment = assess(engine, decode_audio(opus), prompt)
        return cls(opus, assessment, flaws(assessment, prompt))

    @property
    def blemishes(self) -> tuple[int, int]:
        """Flaws, then lesser things that the window would mark."""
        words = self.assessment.words
        amber = sum(phone.verdict != "good" for word in words for phone in word.phones)
        pauses = sum(word.pause_after.misplaced for word in words if word.pause_after)
        return len(self.flaws), amber + pauses + len(self.assessment.insertions)


def encoded(samples: Samples) -> bytes:
    return encode_audio(samples, ".opus", bit_rate=BITS_PER_SECOND)


def with_margins(samples: Samples) -> Samples:
    return np.pad(samples, round(_MARGIN_SECONDS * SAMPLE_RATE))


def with_ending(samples: Samples, take: Assessment, melody: str) -> Samples:
    """Redraw the pitch from the last word's stressed syllable on. The voices seldom rise for a question."""
    word = take.words[-1]
    stressed = word.stress.expected if word.stress else 0
    start = next((phone.start for phone in word.phones if phone.syllable == stressed and phone.start), None)
    if start is None or word.end is None:
        return samples
    sound = parselmouth.Sound(samples.astype(np.float64), SAMPLE_RATE)
    manipulation = call(sound, "To Manipulation", 0.01, 65, 500)
    tier = call(manipulation, "Extract pitch tier")
    call(tier, "Remove points between", start, sound.duration)
    for share, semitones in zip((0.15, 0.95), _MELODY_SEMITONES[melody], strict=True):
        call(
            tier,
            "Add point",
            start + share * (word.end - start),
            median_pitch_hz(take) * 2 ** (semitones / 12),
        )
    call([manipulation, tier], "Replace pitch tier")
    return np.asarray(call(manipulation, "Get resynthesis (overlap-add)").values[0], dtype=np.float32)


def best_take(prompt: LessonPrompt, voices: list[PiperVoice], engine: Engine) -> Take:
    """The first take with no blemish, or else the one with the fewest. Piper's takes all differ."""
    takes: list[Take] = []
    for number in range(TAKES_PER_VOICE * len(voices)):
        # Every other take gives the words that failed as our own phonemes, in case espeak misread them.
        failed = takes[-1].assessment.words if number % 2 else ()
        spelt_out = {bare_word(word.text) for word in failed if word.verdict != "good"}
        voice, length_scale = voices[number // TAKES_PER_VOICE], _LENGTH_SCALES[number % len(_LENGTH_SCALES)]
        samples = with_margins(speak_with_piper(prompt, LANGUAGE, voice, length_scale, spelt_out))
        take = Take.of(encoded(samples), prompt, engine)
        if prompt.ending and take.assessment.words and ending(take.assessment) != prompt.ending:
            take = Take.of(encoded(with_ending(samples, take.assessment, prompt.ending)), prompt, engine)
        takes.append(take)
        # The second voice is a last resort, so that a lesson does not keep changing its speaker.
        best = min(takes, key=lambda take: take.blemishes)
        if not any(best.blemishes) or (len(takes) >= TAKES_PER_VOICE and not best.flaws):
            break
    return best


def cut_from_sentence(word: LessonPrompt, voice: PiperVoice, length_scale: float, engine: Engine) -> Samples:
    """The voices learnt from audiobooks and mumble a lone word, so it is said at the end of a sentence."""
    sentence = word.model_copy(update={"text": f"{_CARRIER} {word.text}."})
    samples = speak_with_piper(sentence, LANGUAGE, voice, length_scale)
    words = assess(engine, samples, sentence).words
    if not words or words[-1].start is None:
        return samples
    nearby = np.arange(-8, 2) * _CUT_STEP_SAMPLES + round(words[-1].start * SAMPLE_RATE)
    cut = min(nearby, key=lambda start: np.abs(samples[start : start + _CUT_STEP_SAMPLES]).sum())
    samples[cut : cut + _CUT_STEP_SAMPLES] *= np.linspace(0, 1, _CUT_STEP_SAMPLES)
    return samples[cut:]


def clearest_word(word: LessonPrompt, voices: list[PiperVoice], engine: Engine) -> Take:
    """Of all the takes, the one least like the other words of its minimal pairs: the quiz depends on that."""
    pairs = (pair for file in load_catalogue({"": LESSONS}).lessons for pair in file.lesson.pairs)
    rivals = {other for pair in pairs if word.text in pair for other in pair if other != word.text}

    def weakest_sound(take: Assessment) -> float:
        return min((phone.score for each in take.words for phone in each.phones), default=0.0)

    def clarity(take: Take) -> tuple[int, float]:
        samples = decode_audio(take.opus)
        likeness = (weakest_sound(assess(engine, samples, LessonPrompt(text=rival))) for rival in rivals)
        return -len(take.flaws), weakest_sound(take.assessment) - max(likeness, default=0.0)

    cuts = (
        cut_from_sentence(word, voice, scale, engine) for voice in voices for scale in _WORD_LENGTH_SCALES
    )
    return max((Take.of(encoded(with_margins(cut)), word, engine) for cut in cuts), key=clarity)


def render_english(prompts: dict[Path, LessonPrompt]) -> int:
    """Returns how many recordings still have a flaw."""
    engine, voices = Engine.load(), [PiperVoice.from_hub(name) for name in VOICES]
    rendered = flawed = 0
    for path, prompt in track(prompts.items(), "Rendering", console=Console(stderr=True)):
        if path.is_file() and not Take.of(path.read_bytes(), prompt, engine).flaws:
            continue
        take = (best_take if " " in prompt.text else clearest_word)(prompt, voices, engine)
        save_bytes(path, take.opus)
        rendered += 1
        if take.flaws:
            flawed += 1
            print(f"Reword this, as no take passed: {prompt.text}  ({', '.join(take.flaws)})", flush=True)
    print(f"Rendered {rendered} of {len(prompts)} English recordings; {flawed} have a flaw.")
    return flawed


def main() -> None:
    english, tatar = shipped_prompts(LANGUAGE), shipped_prompts("tt")
    for unused in set(RECORDINGS.rglob("*.opus")) - english.keys() - tatar.keys():
        unused.unlink()
    # espeak is quick, and says the same each time: only a change of the Tatar rules changes a file.
    for path, prompt in tatar.items():
        save_bytes(path, encoded(with_margins(speak_with_espeak(prompt, "tt"))))
    sys.exit(1 if render_english(english) else 0)


if __name__ == "__main__":
    main()
