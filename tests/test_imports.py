"""What the engine and the commands may load, each seen in a fresh interpreter."""

import json
import os
import subprocess
import sys

WATCHER = """
import importlib, json, os, sys
seen = {"telemetry_off": None, "network": []}

class Watcher:
    def find_spec(self, name, path=None, target=None):
        if name == "onnxruntime" and seen["telemetry_off"] is None:
            seen["telemetry_off"] = os.environ.get("ORT_DISABLE_TELEMETRY") == "1"

sys.meta_path.insert(0, Watcher())
sys.addaudithook(lambda event, _: event.startswith("socket.") and seen["network"].append(event))
exec(sys.argv[1])
print(json.dumps(seen | {"packages": sorted({name.partition(".")[0] for name in sys.modules})}))
"""
WINDOW_AND_TRAINING = {"PySide6", "pyqtgraph", "sounddevice", "torch", "transformers", "sklearn", "training"}


def watch(code):
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", WATCHER, code]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_the_engine_loads_no_window_or_sound_card_and_turns_telemetry_off_first():
    seen = watch("import tutor.assessment.engine")
    assert seen["telemetry_off"] is True
    assert not WINDOW_AND_TRAINING & set(seen["packages"])


def test_only_the_window_loads_qt_and_no_module_opens_a_connection():
    seen = watch("""
import pkgutil, tutor
for module in pkgutil.walk_packages(tutor.__path__, "tutor."):
    if not module.name.startswith("tutor.gui."):
        importlib.import_module(module.name)
""")
    assert {"onnxruntime", "sqlite3", "fsrs"} <= set(seen["packages"])
    assert not WINDOW_AND_TRAINING & set(seen["packages"])
    assert seen["network"] == []


def test_the_commands_are_parsed_before_anything_heavy_loads():
    assert not {"numpy", "onnxruntime", "av", "pydantic"} & set(
        watch("import tutor.cli.commands")["packages"]
    )


def test_an_assessment_opens_no_connection_and_loads_only_what_it_needs():
    seen = watch("""
from tutor import paths
from tutor.cli.commands import app
recording = str(paths.RESOURCES / "example" / "model.opus")
assert not app(["assess", recording, "--text", "I think we should leave.", "--json"], standalone_mode=False)
""")
    assert seen["network"] == []
    assert not (WINDOW_AND_TRAINING | {"sqlite3", "huggingface_hub", "openpyxl"}) & set(seen["packages"])
