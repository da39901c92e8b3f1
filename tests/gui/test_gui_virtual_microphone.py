"""Speech played into a PulseAudio microphone, recorded through real sounddevice in the real window.

PortAudio and ALSA read their environment once for each process, so the test runs itself in a new one.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from gui_driver import Driver
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tutor.audio.files import read_audio, write_audio
from tutor.course.files import load_lesson
from tutor.gui.practice.trainer import EXAMPLE_LESSON, EXAMPLE_RECORDING
from tutor.gui.services import Services
from tutor.gui.window import MainWindow

_FOLDER_VARIABLE = "TUTOR_TEST_SOUND_SERVER"


class SoundServer:
    def __init__(self, qtbot, folder):
        self._qtbot, self._socket = qtbot, folder / "pulse.sock"

    def plug_in(self):
        self._socket.unlink(missing_ok=True)
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes --realtime=no"
        modules = (
            "module-null-sink sink_name=mic rate=48000 channels=1 norewinds=1",
            f"module-native-protocol-unix socket={self._socket}",
        )
        self._process = subprocess.Popen(
            ["pulseaudio", *options.split(), *(f"--load={each}" for each in modules)]
        )
        self._qtbot.waitUntil(self._socket.exists, timeout=20_000)

    def unplug(self):
        self._process.kill()
        self._process.wait()


def run_in_private_environment(test_id):
    with TemporaryDirectory() as folder:  # pytest's own folders are too long for a socket's path
        Path(folder, "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        environment = dict.fromkeys(
            (_FOLDER_VARIABLE, "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder
        ) | {
            "PULSE_SERVER": f"unix:{folder}/pulse.sock",
            "ALSA_CONFIG_PATH": f"{folder}/asound.conf",
            "JACK_NO_START_SERVER": "1",
            "JACK_DEFAULT_SERVER": "unused",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/none",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/none",
        }
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test_id]
        return subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True, timeout=300
        )


@pytest.mark.skipif(
    not shutil.which("pulseaudio"), reason="needs PulseAudio, which run.py installs on Debian"
)
def test_a_planted_mistake_is_marked_after_the_microphone_is_unplugged_and_back(qtbot, learner, request):
    if _FOLDER_VARIABLE not in os.environ:
        outcome = run_in_private_environment(f"{__file__}::{request.node.name}")
        assert outcome.returncode == 0, outcome.stdout + outcome.stderr
        return
    folder = Path(os.environ[_FOLDER_VARIABLE])
    server = SoundServer(qtbot, folder)
    window = MainWindow(Services())
    request.addfinalizer(window.close)
    window.services.prefer(interface_language="en")
    app, recorder = Driver(qtbot, window), window.services.recorder
    app.practise(load_lesson(EXAMPLE_LESSON).lesson.prompts[0].text)

    def start_recording():
        QTest.keyClick(app.page.record, Qt.Key.Key_Space)
        assert recorder.recording, app.notice
        app.until(lambda: len(recorder.so_far))

    app.press(Qt.Key.Key_Space)
    assert "No microphone was found" in app.notice

    server.plug_in()
    request.addfinalizer(server.unplug)
    start_recording()
    server.unplug()
    app.until(lambda: not recorder.recording)
    assert "stopped working" in app.notice

    server.plug_in()
    start_recording()
    write_audio(folder / "mistake.wav", read_audio(EXAMPLE_RECORDING))
    with subprocess.Popen(["paplay", "-d", "mic", folder / "mistake.wav"]):
        app.until(lambda: app.page.stage.wave.level > 0.1)
        app.until(lambda: app.trainer.take)  # it stops by itself
    app.settle()
    wrong = [
        (cell.text, cell.note)
        for cell in app.page.prompt.view.cells
        if cell.result and cell.result.verdict == "wrong"
    ]
    assert wrong == [("think", "θ → s")] and not app.notice

    # The speaker feeds this microphone, so recording it shows that playback is real too.
    said = app.trainer.take.samples
    window.services.prefer(auto_stop=False)
    start_recording()
    window.services.player.play(said)
    app.until(lambda: not window.services.player.playing)
    assert np.sum(recorder.so_far**2) == pytest.approx(np.sum(said**2), rel=0.1)
