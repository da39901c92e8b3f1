"""espeak-ng, from the espeakng-loader wheel: phonemes for words in no dictionary, and synthetic speech."""

import ctypes
import re
import threading
from functools import cache

import espeakng_loader
import numpy as np

from tutor.audio import SAMPLE_RATE, Samples
from tutor.errors import TutorError

# Constants of speak_lib.h.
_SYNCHRONOUS_OUTPUT = 2
_DO_NOT_EXIT = 0x8000  # without it, a bad data path ends the process
_UTF8_TEXT = 1
_BRACKETED_PHONEMES = 0x100
_IPA_OUTPUT = 2
_RATE_PARAMETER = 1
_CHARACTER_POSITION = 1

_SEPARATOR = "_"
_LANGUAGE_SWITCH = re.compile(r"\([a-z-]+\)")
_SampleCallback = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p
)
# espeak's state is process-wide.
_LOCK = threading.Lock()


class _Library:
    """The loaded library. Use it only while holding the lock."""

    def __init__(self) -> None:
        self.calls = ctypes.CDLL(espeakng_loader.get_library_path())
        self.calls.espeak_TextToPhonemes.restype = ctypes.c_char_p
        data_path = espeakng_loader.get_data_path()
        self.rate_hz: int = self.calls.espeak_Initialize(
            _SYNCHRONOUS_OUTPUT, 0, data_path.encode(), _DO_NOT_EXIT
        )
        if self.rate_hz <= 0:
            raise TutorError(f"espeak-ng cannot read {data_path}. Install the tutor under a shorter path.")
        self.blocks: list[bytes] = []
        self._voice: str | None = None
        self._callback = _SampleCallback(self._keep_block)  # held here so that it is not collected
        self.calls.espeak_SetSynthCallback(self._callback)

    def _keep_block(self, samples: int, count: int, _events: int) -> int:
        if count > 0:
            self.blocks.append(ctypes.string_at(samples, count * ctypes.sizeof(ctypes.c_short)))
        return 0

    def select(self, voice: str) -> None:
        if voice != self._voice:
            self._voice = None
            if self.calls.espeak_SetVoiceByName(voice.encode()) != 0:
                raise TutorError(f"espeak-ng has no voice called {voice!r}.")
            self._voice = voice


@cache
def _library() -> _Library:
    return _Library()


def _encoded(text: str) -> bytes:
    return text.replace("\0", " ").encode(errors="ignore")


def phonemes(text: str, voice: str) -> list[list[str]]:
    """The IPA phonemes of each word, with stress marks on their vowels. espeak joins some short words."""
    clauses = []
    with _LOCK:
        library = _library()
        library.select(voice)
        unread = ctypes.c_char_p(encoded := _encoded(text))
        while encoded and unread.value:
            clause = library.calls.espeak_TextToPhonemes(
                ctypes.byref(unread), _UTF8_TEXT, ord(_SEPARATOR) << 8 | _IPA_OUTPUT
            )
            clauses.append(clause.decode())
    words = _LANGUAGE_SWITCH.sub("", " ".join(clauses)).split()
    return [symbols for word in words if (symbols := [part for part in word.split(_SEPARATOR) if part])]


def speak(text: str, voice: str, words_per_minute: int = 150) -> Samples:
    """Synthetic speech at 16 kHz. The text may hold [[phonemes]] and the voice a variant, as in en-us+f3."""
    import soxr  # only speech needs it, and reading a prompt should start quickly

    encoded = _encoded(text)
    with _LOCK:
        library = _library()
        library.select(voice)
        library.calls.espeak_SetParameter(_RATE_PARAMETER, words_per_minute, 0)
        library.blocks.clear()
        flags = _UTF8_TEXT | _BRACKETED_PHONEMES
        size = ctypes.c_size_t(len(encoded) + 1)
        if library.calls.espeak_Synth(encoded, size, 0, _CHARACTER_POSITION, 0, flags, None, None) != 0:
            raise TutorError(f"espeak-ng could not say {text!r}.")
        pcm = np.frombuffer(b"".join(library.blocks), dtype=np.int16)
    speech = soxr.resample(pcm.astype(np.float32) / 32768, library.rate_hz, SAMPLE_RATE)
    return np.asarray(np.clip(speech, -1, 1), dtype=np.float32)
