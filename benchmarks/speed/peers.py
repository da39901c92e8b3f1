"""Plain int8 ONNX exports of the models that the tutor is timed against."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoModelForCTC

from training.encoder.export import export_int8
from training.encoder.network import WHISPER
from training.encoder.spectrogram import Spectrogram
from tutor.audio import SAMPLE_RATE


class _WhisperEncoder(nn.Module):
    """All six layers, on the take's own length and not on a padded 30 seconds."""

    def __init__(self) -> None:
        super().__init__()
        self.spectrogram = Spectrogram()
        self.encoder: Any = AutoModel.from_pretrained(WHISPER).encoder

    def forward(self, samples: Tensor) -> Tensor:
        encoder, mel = self.encoder, self.spectrogram(samples[None]).transpose(1, 2)
        frames = functional.gelu(encoder.conv2(functional.gelu(encoder.conv1(mel)))).transpose(1, 2)
        frames = frames + encoder.embed_positions.weight[: frames.shape[1]]
        for layer in encoder.layers:
            frames = layer(frames, None)
        states: Tensor = encoder.layer_norm(frames)[0]
        return states


class _Wav2Vec2(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model: Any = AutoModelForCTC.from_pretrained("facebook/wav2vec2-base-960h")

    def forward(self, samples: Tensor) -> Tensor:
        logits: Tensor = self.model(samples[None]).logits[0]
        return logits


def export_peers(folder: Path) -> None:
    for name, module in (("whisper", _WhisperEncoder), ("wav2vec2", _Wav2Vec2)):
        if not (path := folder / f"{name}.onnx").exists():
            export_int8(module(), {"samples": torch.zeros(SAMPLE_RATE)}, ["states"], path)
