"""Whole `tutor assess` processes."""

from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.speed.measuring import TUTOR, interleaved, on_cores, peak_mb, print_row, python, seconds
from benchmarks.speed.speech import passage, write_listing
from training.speech.bootstrap import bootstrap_labels
from training.speech.corpora import audio_files, speechocean
from training.speech.shelf import Shelf, save_shelf
from tutor import paths
from tutor.acoustics.inventory import FRAME_SECONDS
from tutor.acoustics.session import open_session
from tutor.audio import SAMPLE_RATE
from tutor.audio.files import write_audio

_SENTENCES = 500
_SENTENCES_PER_WAV2VEC2_PASS = 10  # it is so slow that a share of them is timed, and scaled by their length
_BARE_ENCODER = """
import sys, numpy, onnxruntime, soundfile
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
samples = soundfile.read(sys.argv[2], dtype="float32")[0]
encoder = onnxruntime.InferenceSession(sys.argv[1], options)
encoder.run(None, {"samples": samples[: len(samples) // 640 * 640]})
"""
_assess = partial(python, *TUTOR, "assess", "--json")


def time_commands(corpora: Path, peers: Path, scratch: Path, rounds: int) -> None:
    corpus = corpora / "speechocean762"
    save_shelf(scratch / "speech.json", islice(speechocean(corpus, "test"), _SENTENCES))
    shelf, files = Shelf.load(scratch / "speech.json"), {p.stem: p.resolve() for p in audio_files(corpus)}
    # The peers are handed samples, so the list that is set against them is of WAV files, as published.
    waves = {utterance.name: scratch / f"{utterance.name}.wav" for utterance in shelf.utterances}
    for utterance in shelf.utterances:
        write_audio(waves[utterance.name], shelf.samples(utterance))
    listing, coded_listing = scratch / "waves.tsv", scratch / "coded.tsv"
    for path, audio in ((listing, waves), (coded_listing, files)):
        write_listing(path, ((audio[utterance.name], utterance.text) for utterance in shelf.utterances))
    audio_seconds = len(shelf.frames) * FRAME_SECONDS
    wav2vec2, some = open_session(peers / "wav2vec2.onnx"), shelf.utterances[::_SENTENCES_PER_WAV2VEC2_PASS]
    long = passage(corpora / "librispeech", 300)
    write_audio(scratch / "passage.wav", long.samples)
    long_arguments = (scratch / "passage.wav", "--text", long.text)

    def ours(cores: int) -> float:
        with on_cores(cores):
            return _assess("--list", listing)

    def ours_on_passage() -> float:
        return _assess(*long_arguments) * audio_seconds / (len(long.samples) / SAMPLE_RATE)

    def wav2vec2_pass() -> float:
        taken = seconds(lambda: [wav2vec2.run(None, {"samples": shelf.samples(u)}) for u in some])
        return taken * len(shelf.frames) / sum(utterance.frame_count for utterance in some)

    one, two, coded, sphinx, large, whole_passage = interleaved(
        rounds,
        partial(ours, 1),
        partial(ours, 2),
        partial(_assess, "--list", coded_listing),
        partial(seconds, partial(bootstrap_labels, shelf)),
        wav2vec2_pass,
        ours_on_passage,
    )
    print_row(f"A list of {_SENTENCES} sentences", f"{audio_seconds / one:.0f}× real time", "")
    print_row("The same from the corpus folder's own files", f"{audio_seconds / coded:.0f}× real time", "")
    for name, theirs, target in (("pocketsphinx's alignment", sphinx, 2), ("wav2vec2-base", large, 10)):
        what = f"Against {name} ({audio_seconds / theirs:.0f}× real time)"
        print_row(what, f"{theirs / one:.2f}× as fast", f"≥ {target}×")
    print_row("On two cores", f"{one / two:.2f}× one core", "≥ 1.7×")
    print_row("A five-minute passage, per second", f"{whole_passage / one:.2f}× the list's cost", "≤ 1.3×")
    print_row("Its peak memory", f"{peak_mb(*_assess.args, *long_arguments):.0f} MB", "< 600 MB")

    first = shelf.utterances[0]
    single, bare = interleaved(
        3 * rounds,
        lambda: _assess(files[first.name], "--text", first.text),
        lambda: python("-c", _BARE_ENCODER, paths.MODELS / "encoder.onnx", files[first.name]),
    )
    print_row("One `tutor assess`", f"{single:.2f} s, {single / bare:.1f}× the bare encoder script", "≤ 2×")
