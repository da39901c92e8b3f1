"""The window: its start, the wait after Stop, stalls, idling and memory."""

import mmap
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.speed.measuring import interleaved, print_row, python, seconds
from benchmarks.speed.reader import Reader
from benchmarks.speed.speech import PASSAGE_READERS, Reading, passage
from training.speech.corpora import speechocean
from tutor.acoustics.session import open_session

_SENTENCES, _TAKES_IN_A_ROW, _IDLE_SECONDS = 25, 200, 5
_BARE_WINDOW = """
import os, pyqtgraph
from PySide6.QtCore import QTimer
app, plot = pyqtgraph.mkQApp(), pyqtgraph.PlotWidget()
plot.resize(1366, 768)
plot.show()
QTimer.singleShot(0, lambda: (app.processEvents(), os._exit(0)))
app.exec()
"""
OUR_WINDOW = """
import os, sys, tutor.cli
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
def leave_when_ready():
    if any(hasattr(w, "practice") and w.practice.record.isEnabled() for w in QApplication.topLevelWidgets()):
        QApplication.processEvents()
        os._exit(0)
def watched(app, run=QApplication.exec):
    timer = QTimer(app, interval=2, timeout=leave_when_ready)
    timer.start()
    return run()
QApplication.exec = watched
tutor.cli.main()
"""


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def time_window(corpora: Path, peers: Path, rounds: int) -> None:
    ours, bare = interleaved(3 * rounds, lambda: python("-c", OUR_WINDOW), lambda: python("-c", _BARE_WINDOW))
    print_row("Window ready to record", f"{ours:.2f} s, {ours / bare:.2f}× a bare one", "≤ 1.5×")

    spoken = islice(speechocean(corpora / "speechocean762", "test"), 0, 20 * _SENTENCES, 20)
    sentences = [Reading(samples, utterance.text.capitalize()) for utterance, samples in spoken]
    whisper = open_session(peers / "whisper.onnx")
    reader = Reader()
    reader.longest_stall = 0
    waits, ratios = [], []
    for sentence in sentences:
        waits.append(reader.read(sentence))
        ratios.append(waits[-1] / seconds(partial(whisper.run, None, {"samples": sentence.samples})))
    measured = f"{1000 * median(waits):.0f} ms, {median(ratios):.2f}× a whisper-base pass"
    print_row("Stop to drawn feedback, a sentence", measured, "≤ 1.2×")
    long_waits = [reader.read(passage(corpora / "librispeech", 180, name)) for name in PASSAGE_READERS]
    each = ", ".join(f"{1000 * wait:.0f}" for wait in long_waits)
    measured = f"{each} ms: the median is {median(long_waits) / median(waits):.1f}× the sentence's"
    print_row("The same, a three-minute passage", measured, "≤ 5×")
    for factor in [1.6] * 8 + [1 / 1.6] * 14:
        QTimer.singleShot(0, partial(reader.window.practice.stage.timeline.zoom, factor))
        reader.wait(0.05)
    print_row("Longest stall in all that, and in zooming", f"{1000 * reader.longest_stall:.0f} ms", "≤ 50 ms")
    measured = f"{1000 * reader.microphone.longest_delay:.0f} ms"
    print_row("Longest delay of the microphone's callback", measured, "under its buffer of 100 ms")

    reader.wait(_IDLE_SECONDS)  # for the garbage collection that follows the work
    idle, start = QEventLoop(), time.process_time()
    QTimer.singleShot(1000 * _IDLE_SECONDS, idle.quit)
    idle.exec()
    print_row("Idle window", f"{(time.process_time() - start) / _IDLE_SECONDS:.2%} of a core", "none")
    memory = []
    for sentence in islice(cycle(sentences), _TAKES_IN_A_ROW):
        reader.read(sentence, speed=100)
        memory.append(_resident_mb())
    measured = f"{memory[_SENTENCES]:.0f} MB after {_SENTENCES + 1}, {memory[-1]:.0f} MB after the last"
    print_row(f"{_TAKES_IN_A_ROW} takes in a row", measured, "flat")
    reader.window.close()
