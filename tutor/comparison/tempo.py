"""Slower speech at the same pitch, through FFmpeg's overlap-add filter."""

from contextlib import suppress
from fractions import Fraction

import av
import av.filter
import numpy as np

from tutor.audio import SAMPLE_RATE, Samples

_FLUSH_SAMPLES = SAMPLE_RATE // 5  # the filter drops its last window, so it is fed silence to drop


def slow_down(samples: Samples, speed: float = 0.65) -> Samples:
    """`speed` is from 0.5 to 1. A moment at t seconds comes at t / speed."""
    graph = av.filter.Graph()
    time_base = Fraction(1, SAMPLE_RATE)
    source = graph.add_abuffer(sample_rate=SAMPLE_RATE, format="flt", layout="mono", time_base=time_base)
    graph.link_nodes(source, graph.add("atempo", str(speed)), graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(
        np.pad(samples, (0, _FLUSH_SAMPLES))[None], format="flt", layout="mono"
    )
    frame.sample_rate, frame.pts = SAMPLE_RATE, 0
    graph.push(frame)
    graph.push(None)
    blocks = []
    with suppress(av.EOFError):
        while True:
            blocks.append(graph.pull().to_ndarray().ravel())
    return np.concatenate(blocks, dtype=np.float32)[: round(len(samples) / speed)]
