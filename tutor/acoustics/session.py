"""The one place where an ONNX file becomes a session."""

from pathlib import Path

import onnxruntime

from tutor.errors import TutorError

onnxruntime.disable_telemetry_events()  # the older Windows back end ignores ORT_DISABLE_TELEMETRY


def open_session(path: Path) -> onnxruntime.InferenceSession:
    """A single-threaded session that holds no memory between runs."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # the arena would keep the peak of the longest take
    options.log_severity_level = 3
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's exceptions have no common base of their own
        raise TutorError(f"The model {path} is missing or damaged: {error}") from error
