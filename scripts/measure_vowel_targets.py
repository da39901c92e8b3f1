"""Measure the vowel chart's targets in the model voices.

`python -m scripts.measure_vowel_targets [LANGUAGE...]`; with none named, every language is measured.
"""

import json
import sys
from collections import defaultdict
from statistics import median

from benchmarks.lesson_audio import assess
from tutor.assessment.engine import Engine
from tutor.comparison.vowels import TARGETS_FILE, Formants, measure_vowels
from tutor.course.catalogue import load_catalogue
from tutor.course.model_speech import model_speech
from tutor.course.synthesis import speak_with_espeak
from tutor.language.pack import available_languages, load_pack
from tutor.paths import LESSONS

_MIN_EXAMPLES = 4


def measure(language: str, engine: Engine) -> dict[str, list[int]]:
    """The median F1 and F2 of each vowel, over the lessons on vowels and consonants."""
    vowels = [symbol for symbol, phone in load_pack(language).phones.items() if phone.vowel]
    examples: dict[str, list[Formants]] = defaultdict(list)
    for file in load_catalogue({"": LESSONS}).for_language(language):
        for prompt in file.lesson.prompts if file.lesson.kind in ("vowels", "consonants") else ():
            model = model_speech(prompt, language)
            samples = model.samples if model.language == language else speak_with_espeak(prompt, language)
            take = assess(engine, samples, prompt, language)
            for vowel, formants in measure_vowels(samples, take, vowels).items():
                examples[vowel.phone].append(formants)
    return {
        vowel: [round(median(each.f1_hz for each in found)), round(median(each.f2_hz for each in found))]
        for vowel in vowels
        if len(found := examples[vowel]) >= _MIN_EXAMPLES
    }


def main() -> None:
    engine, targets = Engine.load(), json.loads(TARGETS_FILE.read_bytes())
    targets |= {language: measure(language, engine) for language in sys.argv[1:] or available_languages()}
    lines = (
        f'  "{language}": {json.dumps(vowels, ensure_ascii=False)}' for language, vowels in targets.items()
    )
    TARGETS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
