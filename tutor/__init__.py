"""An offline pronunciation tutor. The Python API is in `tutor.assessment`."""

import os

# onnxruntime reads this once, as it loads, and otherwise reports usage over the network.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
