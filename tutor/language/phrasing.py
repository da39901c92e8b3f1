"""Where a fluent reader may pause."""

from tutor.language.pack import LanguagePack
from tutor.language.prompt import Prompt

MISPLACED_BELOW = 0.2  # a long silence at a less likely boundary is a misplaced pause


def break_probabilities(prompt: Prompt, pack: LanguagePack) -> tuple[float, ...]:
    """For each token, the probability that a phrase ends after it."""
    leaning = pack.file("words").get("proclitics", "").split()
    return tuple(
        1.0 if token.before_punctuation else 0.0 if token.words[-1] in leaning else 0.3
        for token in prompt.tokens
    )
