"""A third language, made from a pack in the user's folder and a few clips, with no change to the tutor."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tutor.assessment.engine import Engine
from tutor.audio.files import write_audio
from tutor.language import espeak

PACK = """
name = "Toki Pona"
model = "tok"
alphabet = "aeijklmnopstuw"
vowels = "a e i o u"
consonants = "j k l m n p s t w"
sources = ["espeak"]
espeak_voice = "eo"
"""
SENTENCES = [
    "mi moku e kili",
    "sina suli mute",
    "mama pona lukin",
    "soweli lape lon tomo",
    "waso tawa sewi",
    "telo seli jelo",
    "ona wile musi",
    "kasi laso sike",
]
# Stands in for an installation that lacks PyTorch.
COMMAND = """
import runpy, sys

class NoTorch:
    def find_spec(self, name, path=None, target=None):
        if name == "torch":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoTorch())
runpy.run_module("training.language", run_name="__main__")
"""


def train(home, *arguments):
    return subprocess.run(
        [sys.executable, "-c", COMMAND, "tok", *map(str, arguments)],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"TUTOR_HOME": str(home), "OMP_NUM_THREADS": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def add_pack(home):
    folder = home / "languages" / "tok"
    folder.mkdir(parents=True)
    (folder / "pack.toml").write_text(PACK, encoding="utf-8")


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The user's folder after the command has run, the corpus, and what the command printed."""
    home, corpus = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("corpus")
    add_pack(home)
    (corpus / "clips").mkdir()
    lines = ["client_id\tpath\tsentence", "m1\tlost.wav\tmi weka"]
    for number, sentence in enumerate(SENTENCES):
        speaker = ("m1", "f2")[number % 2]
        write_audio(corpus / "clips" / f"{number}.wav", espeak.speak(sentence, f"eo+{speaker}"))
        lines.append(f"{speaker}\t{number}.wav\t{sentence}")
    (corpus / "train.tsv").write_text("\n".join(lines), encoding="utf-8")
    done = train(home, corpus)
    assert done.returncode == 0, done.stderr
    return home, corpus, done


def test_the_engine_assesses_a_new_voice_in_the_new_language(trained, monkeypatch):
    monkeypatch.setenv("TUTOR_HOME", str(trained[0]))
    engine, take = Engine.load(), espeak.speak("meli suwi lukin e mani", "eo+m3")

    right = engine.assess(take, "meli suwi lukin e mani", language="tok")
    assert right.status == "scored"
    assert right.scores.overall > 70
    assert right.words[0].phones[1].verdict == "good"

    changed = engine.assess(take, "muli suwi lukin e mani", language="tok").words[0].phones[1]
    assert changed.phone == "u"
    assert changed.verdict != "good"
    assert engine.assess(take, "pakala tenpo jo sona akesi", language="tok").status == "wrong_text"


def test_the_model_goes_into_the_pack_and_a_lost_clip_is_only_reported(trained):
    home, _, done = trained
    assert Path(done.stdout.strip()) == home / "languages" / "tok" / "tok.json"
    assert "left out lost.wav" in done.stderr


def test_a_second_run_needs_no_clip_again_and_gives_the_same_model(trained, tmp_path):
    home, corpus, _ = trained
    shutil.copy(corpus / "train.tsv", tmp_path)
    done = train(home, tmp_path, "--out", tmp_path / "again")
    assert done.returncode == 0, done.stderr
    for name in ("tok.onnx", "tok.json"):
        assert (tmp_path / "again" / name).read_bytes() == (home / "languages" / "tok" / name).read_bytes()


@pytest.mark.parametrize(
    ("listing", "message"),
    [(None, "Cannot read"), ("audio\ttext\na\tb", "client_id"), ("client_id\tpath\tsentence", "0 usable")],
)
def test_a_folder_that_is_no_corpus_is_explained(tutor_home, tmp_path, listing, message):
    from training.language.stages import train_language
    from tutor.errors import TutorError

    add_pack(tutor_home)
    if listing:
        (tmp_path / "train.tsv").write_text(listing, encoding="utf-8")
    with pytest.raises(TutorError, match=message):
        train_language("tok", tmp_path)
