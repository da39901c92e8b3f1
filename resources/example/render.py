"""Renders the example's two recordings with Piper's public-domain LJSpeech voice, from the model hub.

Run it as `python resources/example/render.py`. Piper varies a little from run to run.
"""

from pathlib import Path

import numpy as np

from tutor.audio import SAMPLE_RATE
from tutor.audio.files import write_audio
from tutor.audio.piper import PiperVoice
from tutor.course.files import load_lesson
from tutor.course.lesson import LessonPrompt
from tutor.course.synthesis import speak_with_piper

FOLDER = Path(__file__).parent


def main() -> None:
    voice = PiperVoice.from_hub("en_US-ljspeech-medium")
    lesson = load_lesson(FOLDER / "example.yaml").lesson
    right = lesson.prompts[0].text
    for name, text in (("model.opus", right), ("mistake.opus", right.replace("think", "sink"))):
        speech = speak_with_piper(LessonPrompt(text=text), lesson.language, voice, length_scale=1.2)
        write_audio(FOLDER / name, np.pad(speech, SAMPLE_RATE // 4), bit_rate=40_000)


if __name__ == "__main__":
    main()
