"""The first five layers of Whisper's encoder, the upper three at half rate, and the heads on top."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.encoder.spectrogram import BANDS
from training.speech.units import ENGLISH, WORLD

WHISPER = "openai/whisper-base"
WHISPER_WIDTH, STATE_WIDTH = 512, 384
LAYERS, FULL_RATE_LAYERS = 5, 2
SENTENCE_ASPECTS = ("accuracy", "fluency", "prosodic", "total")
_HEADS, _POSITIONS, _HEAD_WIDTH = 8, 1500, 256
_DROPOUT = 0.1


def with_neighbours(frames: Tensor, stride: int = 1) -> Tensor:
    """Each frame beside the ones around it: a linear layer on this is a convolution that int8 speeds up."""
    padded = functional.pad(frames, (0, 0, 1, 1))
    return torch.cat([padded[:, :-2:stride], padded[:, 1:-1:stride], padded[:, 2::stride]], dim=2)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.self_attn_layer_norm = nn.LayerNorm(WHISPER_WIDTH)
        self.qkv = nn.Linear(WHISPER_WIDTH, 3 * WHISPER_WIDTH)
        self.out_proj = nn.Linear(WHISPER_WIDTH, WHISPER_WIDTH)
        self.final_layer_norm = nn.LayerNorm(WHISPER_WIDTH)
        self.fc1 = nn.Linear(WHISPER_WIDTH, 4 * WHISPER_WIDTH)
        self.fc2 = nn.Linear(4 * WHISPER_WIDTH, WHISPER_WIDTH)
        self.dropout = nn.Dropout(
            _DROPOUT * torch.cuda.is_available()
        )  # a processor's run is too short to overfit

    def forward(self, frames: Tensor) -> Tensor:
        batch = frames.shape[0]
        parts = self.qkv(self.self_attn_layer_norm(frames)).reshape(
            batch, -1, 3 * _HEADS, WHISPER_WIDTH // _HEADS
        )
        query, key, value = parts.transpose(1, 2).split(_HEADS, dim=1)
        attended = functional.scaled_dot_product_attention(query, key, value)
        frames = frames + self.dropout(
            self.out_proj(attended.transpose(1, 2).reshape(batch, -1, WHISPER_WIDTH))
        )
        widened = functional.gelu(self.fc1(self.final_layer_norm(frames)))
        return frames + self.dropout(self.fc2(widened))  # type: ignore[no-any-return]


class WhisperLayers(nn.Module):
    positions: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Linear(3 * BANDS, WHISPER_WIDTH)
        self.conv2 = nn.Linear(3 * WHISPER_WIDTH, WHISPER_WIDTH)
        self.register_buffer("positions", torch.zeros(_POSITIONS, WHISPER_WIDTH))
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))

    def load_whisper(self, weights: dict[str, Tensor]) -> None:
        """From the hub's `model.safetensors`."""
        theirs = {
            name.removeprefix("model.encoder.").replace("self_attn.", ""): w.float()
            for name, w in weights.items()
        }
        theirs["positions"] = theirs["embed_positions.weight"]
        for name in ("conv1.weight", "conv2.weight"):
            theirs[name] = theirs[name].transpose(1, 2).flatten(1)
        for layer in range(LAYERS):
            theirs[f"layers.{layer}.k_proj.bias"] = torch.zeros(WHISPER_WIDTH)
            for kind in ("weight", "bias"):
                parts = [theirs[f"layers.{layer}.{part}_proj.{kind}"] for part in "qkv"]
                theirs[f"layers.{layer}.qkv.{kind}"] = torch.cat(parts)
        self.load_state_dict({name: theirs[name] for name in self.state_dict()})

    def forward(self, mel: Tensor, *, halve: bool) -> tuple[Tensor, Tensor]:
        """The last full-rate layer's output, and the top layer's."""
        frames = functional.gelu(self.conv1(with_neighbours(mel)))
        frames = functional.gelu(self.conv2(with_neighbours(frames, stride=2)))
        frames = frames + self.positions[: frames.shape[1]]
        for index, layer in enumerate(self.layers):
            if index == FULL_RATE_LAYERS:
                lower = frames
                frames = (frames[:, ::2] + frames[:, 1::2]) / 2 if halve else frames
            frames = layer(frames)
        return lower, frames


class Encoder(nn.Module):
    """Log-mel steps of an even number of frames to one state a frame."""

    def __init__(self) -> None:
        super().__init__()
        self.whisper = WhisperLayers()
        self.from_lower = nn.Sequential(nn.LayerNorm(WHISPER_WIDTH), nn.Linear(WHISPER_WIDTH, STATE_WIDTH))
        self.from_top = nn.Sequential(nn.LayerNorm(WHISPER_WIDTH), nn.Linear(WHISPER_WIDTH, 2 * STATE_WIDTH))
        self.blend = nn.Linear(3 * STATE_WIDTH, STATE_WIDTH)
        self.norm = nn.LayerNorm(STATE_WIDTH, elementwise_affine=False)

    def forward(self, mel: Tensor) -> Tensor:
        lower, top = self.whisper(mel, halve=True)
        joined = self.from_lower(lower) + self.from_top(top).reshape(mel.shape[0], -1, STATE_WIDTH)
        return self.norm(joined + self.blend(with_neighbours(functional.gelu(joined))))  # type: ignore[no-any-return]


def frame_head(outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Dropout(_DROPOUT), nn.Linear(STATE_WIDTH, _HEAD_WIDTH), nn.GELU(), nn.Linear(_HEAD_WIDTH, outputs)
    )


class EnglishLogits(NamedTuple):
    meant: Tensor  # units, by an ear that has heard all that the learners tried to say, however it came out
    accented: Tensor  # units, by an ear that has also heard learners' well-rated sounds
    native: Tensor  # units, by an ear that has heard natives alone
    stress: Tensor  # that the frame's vowel has its word's main stress
    phone_ratings: Tensor  # for each unit, the experts' rating if that unit was expected
    word_rating: Tensor
    sentence_ratings: Tensor


class EnglishHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        units = len(ENGLISH.units)
        self.sizes = [units, units, units, 1, units, 1, len(SENTENCE_ASPECTS)]
        self.accented = frame_head(2 * units)
        self.native = frame_head(units + 1)
        self.ratings = frame_head(sum(self.sizes[4:]))

    def forward(self, states: Tensor) -> EnglishLogits:
        logits = torch.cat([self.accented(states), self.native(states), self.ratings(states)], dim=-1)
        return EnglishLogits(*torch.split(logits.float(), self.sizes, dim=-1))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.english = EnglishHead()
        self.world = frame_head(len(WORLD.units))
        self.to_teacher = nn.Linear(STATE_WIDTH, WHISPER_WIDTH)
