"""Whether a reading has reached its last word. The aligner is apt to find that word in the one before it."""

from tutor.assessment.result import Assessment

QUIET_SECONDS = 1.0
_QUIET_SECONDS_IN_DOUBT = 5.0
_SHORTEST_SOUND_SECONDS, _DRAWN_OUT_SOUND_SECONDS = 0.045, 0.08  # a true last word is drawn out
_FAINT_POSTERIOR, _CLEAR_POSTERIOR = 0.1, 0.3


def quiet_needed(assessment: Assessment) -> float | None:
    """The seconds of silence that should end this take; None while the reader may have more to read."""
    if assessment.status != "scored":
        return None
    *earlier, last = assessment.words
    unheard = sum(phone.verdict in ("wrong", "missing") for phone in last.phones)
    if last.start is None or last.end is None or 2 * unheard > len(last.phones):
        return None
    if not earlier:  # nobody pauses inside a syllable
        is_whole = not unheard or not last.phones[-1].syllable
        return QUIET_SECONDS if is_whole else _QUIET_SECONDS_IN_DOUBT
    if 3 * sum(word.verdict == "skipped" for word in earlier) > len(assessment.words):
        return None
    if any((word.end or 0) > last.start for word in earlier):
        return None
    sound_seconds, before = (last.end - last.start) / len(last.phones), earlier[-1].posterior or 0
    if sound_seconds < _SHORTEST_SOUND_SECONDS or before < _FAINT_POSTERIOR:
        return None
    if (last.posterior or 0) < _CLEAR_POSTERIOR:
        return None
    is_sure = (
        sound_seconds >= _DRAWN_OUT_SOUND_SECONDS
        and before >= _CLEAR_POSTERIOR
        and not unheard
        and all(word.verdict != "skipped" for word in earlier[-3:])
    )
    return QUIET_SECONDS if is_sure else _QUIET_SECONDS_IN_DOUBT
