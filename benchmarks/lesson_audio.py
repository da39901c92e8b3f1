"""Assess every English model recording: `python -m benchmarks.lesson_audio`. Exits 1 if any has a flaw."""

import sys
from collections import Counter
from statistics import median

from rich.console import Console
from rich.progress import track

from tutor.assessment.engine import Engine
from tutor.assessment.result import Assessment
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.files import read_audio
from tutor.comparison.pitch import ending
from tutor.course.lesson import LessonPrompt
from tutor.course.model_speech import RECORDINGS, shipped_prompts

LANGUAGE = "en-US"


def assess(engine: Engine, samples: Samples, prompt: LessonPrompt, language: str = LANGUAGE) -> Assessment:
    return engine.assess(samples, prompt.text, language=language, say=prompt.say_for(language))


def flaws(take: Assessment, prompt: LessonPrompt) -> list[str]:
    """What makes a recording unfit to be a model: a refusal, anything red, or the wrong melody."""
    if take.status != "scored":
        return [take.status]
    found = [
        f"red word {word.text}"
        for word in take.words
        if word.verdict in ("wrong", "skipped")
        or any(phone.verdict in ("wrong", "missing") for phone in word.phones)
        or (word.stress and word.stress.verdict == "wrong")
    ]
    if prompt.ending and ending(take) != prompt.ending:
        found.append(f"no final {prompt.ending}")
    return found


def main() -> None:
    engine, prompts = Engine.load(), shipped_prompts(LANGUAGE)
    verdicts: Counter[str] = Counter()
    scores, seconds, flawed = [], 0.0, 0
    for path, prompt in track(prompts.items(), "Assessing", console=Console(stderr=True)):
        samples = read_audio(path)
        take = assess(engine, samples, prompt)
        seconds += len(samples) / SAMPLE_RATE
        verdicts.update(word.verdict for word in take.words)
        scores.append(take.scores.overall if take.scores else 0)
        if found := flaws(take, prompt):
            flawed += 1
            print(f"{path.name}  {prompt.text}  {', '.join(found)}")
    megabytes = sum(path.stat().st_size for path in RECORDINGS.rglob("*.opus")) / 1e6
    print(f"{len(prompts)} English recordings, {seconds / 60:.1f} minutes; {flawed} with a flaw")
    print(f"Words: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.most_common())}")
    print(f"Overall score: median {median(scores):.1f}, lowest {min(scores):.1f}")
    print(f"The recordings of all languages take {megabytes:.2f} MB")
    sys.exit(1 if flawed else 0)


if __name__ == "__main__":
    main()
