"""Speech from phonemes with a Piper voice, which is an ONNX file and its JSON description."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from tutor.acoustics.session import open_session
from tutor.audio import SAMPLE_RATE, Samples
from tutor.audio.resample import resample

_HUB_REPOSITORY = "rhasspy/piper-voices"
_START, _PAD, _END = "^", "_", "$"
_PEAK = 0.8


@dataclass(frozen=True)
class PiperVoice:
    session: onnxruntime.InferenceSession
    espeak_voice: str  # whose phonemes the voice was trained on
    rate_hz: int
    symbol_ids: dict[str, list[int]]
    noise_scale: float
    duration_noise_scale: float

    @classmethod
    def load(cls, onnx_path: Path) -> "PiperVoice":
        description = json.loads(Path(f"{onnx_path}.json").read_bytes())
        return cls(
            open_session(onnx_path),
            description["espeak"]["voice"],
            description["audio"]["sample_rate"],
            description["phoneme_id_map"],
            description["inference"]["noise_scale"],
            description["inference"]["noise_w"],
        )

    @classmethod
    def from_hub(cls, name: str) -> "PiperVoice":
        """Download a voice such as `en_US-ljspeech-medium`, unless it is in the hub's cache."""
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        locale, speaker, quality = name.split("-")
        path = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
        if isinstance(cached := try_to_load_from_cache(_HUB_REPOSITORY, path), str):
            return cls.load(Path(cached))  # a download would ask the hub for a newer copy first
        hf_hub_download(_HUB_REPOSITORY, f"{path}.json")
        return cls.load(Path(hf_hub_download(_HUB_REPOSITORY, path)))

    def speak(self, phonemes: str, length_scale: float = 1.0) -> Samples:
        """Say espeak's IPA, with spaces between words and any punctuation. A larger scale is slower."""
        known = "".join(symbol + _PAD for symbol in phonemes if symbol in self.symbol_ids)
        ids = [number for symbol in _START + _PAD + known + _END for number in self.symbol_ids[symbol]]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([self.noise_scale, length_scale, self.duration_noise_scale], np.float32),
        }
        if any(wanted.name == "sid" for wanted in self.session.get_inputs()):
            inputs["sid"] = np.zeros(1, np.int64)
        speech = self.session.run(None, inputs)[0].ravel()
        return resample(speech * (_PEAK / np.abs(speech).max()), self.rate_hz, SAMPLE_RATE)
