"""The engine's and the course's codes, in words that a learner knows."""

from PySide6.QtCore import QCoreApplication, QLocale

from tutor.assessment.result import Assessment
from tutor.audio.devices import DeviceError

translate = QCoreApplication.translate


def interface_language() -> str:
    """`en`, `ru` or `zh`: the language for tips and lesson titles."""
    return QLocale().name().partition("_")[0]


def verdict_text(verdict: str) -> str:
    return {
        "good": translate("Wording", "Good"),
        "accented": translate("Wording", "Almost"),
        "wrong": translate("Wording", "Needs work"),
        "missing": translate("Wording", "Not heard"),
        "skipped": translate("Wording", "Skipped"),
    }[verdict]


def grade_text(grade: str) -> str:
    return {
        "good": translate("Wording", "Good"),
        "fair": translate("Wording", "Fair"),
        "poor": translate("Wording", "Poor"),
    }[grade]


def level_text(level: str) -> str:
    return {
        "beginner": translate("Wording", "Beginner"),
        "intermediate": translate("Wording", "Intermediate"),
        "advanced": translate("Wording", "Advanced"),
    }[level]


def kind_text(kind: str) -> str:
    return {
        "placement": translate("Wording", "Start here"),
        "vowels": translate("Wording", "Vowels"),
        "consonants": translate("Wording", "Consonants"),
        "pairs": translate("Wording", "Similar words"),
        "clusters": translate("Wording", "Clusters and endings"),
        "stress": translate("Wording", "Word stress"),
        "weak_forms": translate("Wording", "Weak forms"),
        "phrasing": translate("Wording", "Phrasing and pauses"),
        "intonation": translate("Wording", "Intonation"),
        "everyday": translate("Wording", "Everyday talk"),
        "passage": translate("Wording", "Passages"),
        "other": translate("Wording", "More lessons"),
    }[kind]


def language_text(code: str, pack_name: str = "") -> str:
    """A language's name. One that we have no translation for goes by its pack's name, or by its own."""
    known = {
        "en-US": translate("Wording", "American English"),
        "en-GB": translate("Wording", "British English"),
        "tt": translate("Wording", "Tatar"),
        "ar": translate("Wording", "Arabic"),
        "en": translate("Wording", "English"),
        "es": translate("Wording", "Spanish"),
        "hi": translate("Wording", "Hindi"),
        "ja": translate("Wording", "Japanese"),
        "ko": translate("Wording", "Korean"),
        "ru": translate("Wording", "Russian"),
        "zh": translate("Wording", "Chinese"),
    }
    return known.get(code) or pack_name or QLocale(code).nativeLanguageName() or code


def seconds_text(seconds: float) -> str:
    return translate("Wording", "{seconds} s").format(seconds=QLocale().toString(float(seconds), "f", 1))


def warning_text(warning: str) -> str:
    return {
        "clipping": translate("Wording", "The recording is too loud. Move back from the microphone."),
        "low_level": translate("Wording", "The recording is very quiet. Move closer to the microphone."),
        "noise": translate("Wording", "There is a lot of noise. A quieter place gives fairer scores."),
        "narrow_band": translate(
            "Wording", "This sounds like a phone call, which hides some sounds. Try another microphone."
        ),
    }[warning]


def refusal_text(assessment: Assessment) -> tuple[str, str]:
    """A heading and what to do, for a take that has no scores."""
    if assessment.status == "no_speech":
        return (
            translate("Wording", "We heard no speech"),
            translate("Wording", "Move closer to the microphone, press Space and read the text aloud."),
        )
    if assessment.status == "wrong_text":
        return (
            translate("Wording", "That sounded like other words"),
            translate("Wording", "Listen to the model, then read the text exactly as it is written."),
        )
    return translate("Wording", "This take could not be scored"), assessment.message or ""


def device_problem_text(error: DeviceError) -> str:
    if error.problem == "no_library":
        return translate(
            "Wording", "Sound needs the PortAudio library. On Debian or Ubuntu, install libportaudio2."
        )
    if error.direction == "output":
        return translate(
            "Wording", "Sound cannot be played. Plug in speakers or headphones, or choose others in Settings."
        )
    return {
        "missing": translate("Wording", "No microphone was found. Plug one in and try again."),
        "busy": translate(
            "Wording",
            "The microphone cannot be opened. Close other programs that use it, "
            "or choose another microphone in Settings.",
        ),
        "lost": translate("Wording", "The microphone stopped working. Check its plug and try again."),
        "silent": translate(
            "Wording",
            "The microphone gives only silence. Check its mute switch, and that your computer's "
            "privacy settings let this app use it.",
        ),
    }[error.problem]
