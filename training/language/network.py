"""A language's head: the world head seen through the bridge, plus a correction that starts at nothing."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from numpy.random import Generator
from numpy.typing import NDArray
from onnx import compose, helper, numpy_helper

from training.files import written_whole
from training.language.bridge import Floats

_HIDDEN_WIDTH = 128


class Correction(NamedTuple):
    """One hidden layer, from the encoder's states to what is added to the log posteriors."""

    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    @classmethod
    def untrained(cls, state_width: int, unit_count: int, random: Generator) -> "Correction":
        shapes = (_HIDDEN_WIDTH, (_HIDDEN_WIDTH, unit_count), unit_count)
        first = random.normal(0, state_width**-0.5, (state_width, _HIDDEN_WIDTH)).astype(np.float32)
        return cls(first, *(np.zeros(shape, np.float32) for shape in shapes))

    def gradients(self, states: Floats, bridged: Floats, allowed: NDArray[np.bool_]) -> "Correction":
        """Of the mean negative log posterior of all that each frame is allowed to be."""
        hidden = np.maximum(states @ self.hidden_weights + self.hidden_bias, 0)
        added = hidden @ self.output_weights + self.output_bias
        odds = bridged * np.exp(added - added.max(axis=1, keepdims=True)) + 1e-20
        right = odds * allowed
        errors = (odds / odds.sum(axis=1, keepdims=True) - right / right.sum(axis=1, keepdims=True)) / len(
            odds
        )
        hidden_errors = errors @ self.output_weights.T * (hidden > 0)
        return Correction(
            states.T @ hidden_errors, hidden_errors.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)
        )


def write_head(path: Path, world: Path, bridge: Floats, correction: Correction | None = None) -> None:
    """The world head's own graph is copied in, so that the file stands alone."""
    model = compose.add_prefix(onnx.load(world), "world/", rename_inputs=False)
    graph, weights = model.graph, {"bridge": bridge}
    steps = [("MatMul", [graph.output.pop().name, "bridge"], "bridged" if correction else "posteriors")]
    if correction:
        weights |= correction._asdict()
        steps += [
            ("Log", ["bridged"], "log_bridged"),
            ("Gemm", ["states", "hidden_weights", "hidden_bias"], "summed"),
            ("Relu", ["summed"], "hidden"),
            ("Gemm", ["hidden", "output_weights", "output_bias"], "added"),
            ("Add", ["log_bridged", "added"], "logits"),
            ("Softmax", ["logits"], "posteriors"),
        ]
    graph.node.extend(helper.make_node(kind, inputs, [output]) for kind, inputs, output in steps)
    graph.initializer.extend(numpy_helper.from_array(values, name) for name, values in weights.items())
    graph.output.append(
        helper.make_tensor_value_info("posteriors", onnx.TensorProto.FLOAT, ["frames", bridge.shape[1]])
    )
    with written_whole(path) as draft:
        onnx.save(model, draft)
