"""Networks to the ONNX files that the tutor loads."""

import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from training.encoder.network import STATE_WIDTH, Encoder, EnglishHead, Network
from training.encoder.spectrogram import Spectrogram
from training.files import written_whole
from tutor.acoustics.inventory import FRAME_SAMPLES

_LONGEST_CHUNK_FRAMES = 800


class _WholeEncoder(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.spectrogram, self.encoder = Spectrogram(), encoder

    def forward(self, samples: Tensor) -> Tensor:
        return self.encoder(self.spectrogram(samples[None]))[0]  # type: ignore[no-any-return]


class _EnglishOutputs(nn.Module):
    def __init__(self, head: EnglishHead) -> None:
        super().__init__()
        self.head = head

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        logits = self.head(states)
        ratings = torch.cat([logits.phone_ratings, logits.word_rating, logits.sentence_ratings], dim=1)
        ears = (ear.softmax(1) for ear in (logits.accented, logits.meant, logits.native))
        return *ears, logits.stress[:, 0], ratings


def export(
    module: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    path: Path,
    free_axes: dict[str, int] | None = None,
) -> None:
    """The first axis of every input and output may have any length, or as many axes as `free_axes` says."""
    axes = {name: range((free_axes or {}).get(name, 1)) for name in [*inputs, *outputs]}
    with written_whole(path) as draft, warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            draft,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {axis: f"{name}{axis}" for axis in own} for name, own in axes.items()},
            opset_version=17,
            dynamo=False,
        )


def export_int8(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, written_whole(path) as draft:
        export(module, inputs, outputs, exact := Path(scratch) / path.name)
        # Without reduce_range, int8 overflows on the many older processors that lack VNNI.
        quantize_dynamic(exact, draft, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)


def export_network(network: Network, folder: Path) -> None:
    states, samples = {"states": torch.zeros(4, STATE_WIDTH)}, {"samples": torch.zeros(20 * FRAME_SAMPLES)}
    outputs = ["posteriors", "meant", "native", "stress", "ratings"]
    export_int8(_EnglishOutputs(network.english), states, outputs, folder / "en.onnx")
    export(nn.Sequential(network.world, nn.Softmax(1)), states, ["posteriors"], folder / "world.onnx")
    whisper = network.encoder.whisper
    whisper.positions = whisper.positions[:_LONGEST_CHUNK_FRAMES].clone()
    export_int8(_WholeEncoder(network.encoder), samples, ["states"], folder / "encoder.onnx")
