"""Audio files, on disk or in memory, to and from the samples that the engine hears.

PyAV is imported where it is used, since the window can start without it.
"""

import io
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from tutor.audio import MAX_TAKE_SECONDS, SAMPLE_RATE, Samples
from tutor.audio.resample import resample
from tutor.errors import TutorError
from tutor.saving import save_bytes

if TYPE_CHECKING:
    import av
    from av.container import InputContainer, OutputContainer

AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".mp4", ".aac", ".webm", ".aiff")

# FFmpeg also reads playlists, which name other files and addresses: allow plain audio alone.
_READ_OPTIONS = {
    "format_whitelist": "wav,w64,flac,mp3,ogg,mov,aac,matroska,aiff",
    "protocol_whitelist": "none",
    "max_probe_packets": "0",  # searching a WAV's samples for other codecs would take most of the time
}
# The same samples give the same bytes, and FLAC reserves no room for tags.
_WRITE_OPTIONS = {"fflags": "bitexact", "metadata_header_padding": "0"}
_CONTAINER_AND_CODEC = {
    ".wav": ("wav", "pcm_s16le"),
    ".flac": ("flac", "flac"),
    ".opus": ("ogg", "libopus"),
    ".ogg": ("ogg", "libopus"),
}
_OPUS_BITS_PER_SECOND = 24_000
_INT16_FULL_SCALE = 32768
_HIGHEST_RATE = 384_000  # Hz; a file that claims more gets no more memory
_BLOCK_SAMPLES = 2**18  # mixed down at a time, so that many channels need little memory


def read_audio(path: Path | str) -> Samples:
    """A local recording as mono samples at `SAMPLE_RATE`."""
    try:
        with Path(path).open("rb") as file:
            return _decode(file, str(path))
    except OSError as error:
        raise TutorError(f"Cannot read {path}: {error.strerror}.") from error


def decode_audio(content: bytes, name: str = "The recording") -> Samples:
    """As `read_audio`, from a file's bytes. `name` is for messages."""
    return _decode(io.BytesIO(content), name)


def write_audio(path: Path | str, samples: Samples, *, bit_rate: int = _OPUS_BITS_PER_SECOND) -> None:
    """Save samples at `SAMPLE_RATE` as WAV, FLAC or Opus, by the path's suffix."""
    save_bytes(Path(path), encode_audio(samples, Path(path).suffix, bit_rate=bit_rate))


def encode_audio(samples: Samples, suffix: str, *, bit_rate: int = _OPUS_BITS_PER_SECOND) -> bytes:
    """The bytes of a `.wav`, `.flac` or `.opus` file. `bit_rate` is for Opus only."""
    return AudioEncoder(suffix, bit_rate=bit_rate).finish(samples)


class AudioEncoder:
    """Encodes one take, and may begin while it is still being recorded."""

    def __init__(self, suffix: str, *, bit_rate: int = _OPUS_BITS_PER_SECOND) -> None:
        if suffix.lower() not in _CONTAINER_AND_CODEC:
            raise TutorError(f"Cannot save audio as '{suffix}'. End the name with .wav, .flac or .opus.")
        self._suffix, self._bit_rate = suffix.lower(), bit_rate
        self._content, self._length = io.BytesIO(), 0

    def follow(self, samples: Samples) -> None:
        """Given the take so far, encode what has been added to it."""
        import av

        if len(added := samples[self._length :]):
            levels = np.clip(np.rint(added * _INT16_FULL_SCALE), -_INT16_FULL_SCALE, _INT16_FULL_SCALE - 1)
            frame = av.AudioFrame.from_ndarray(
                levels.astype(np.int16)[np.newaxis], format="s16", layout="mono"
            )
            frame.sample_rate, frame.pts = SAMPLE_RATE, self._length
            container, stream = self._output
            container.mux(stream.encode(frame))
            self._length = len(samples)

    def finish(self, samples: Samples) -> bytes:
        """The file of the whole take, which may end sooner than the one that was followed."""
        if not len(samples):
            raise TutorError("Cannot save an empty recording.")
        if len(samples) < self._length:
            return encode_audio(samples, self._suffix, bit_rate=self._bit_rate)
        self.follow(samples)
        container, stream = self._output
        with container:
            container.mux(stream.encode(None))
        return self._content.getvalue()

    @cached_property
    def _output(self) -> "tuple[OutputContainer, av.AudioStream]":
        import av

        container_format, codec = _CONTAINER_AND_CODEC[self._suffix]
        container = av.open(self._content, "w", format=container_format, options=_WRITE_OPTIONS)
        stream = container.add_stream(codec, rate=SAMPLE_RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.codec_context.bit_rate = self._bit_rate
        return container, stream


def _decode(file: BinaryIO, name: str) -> Samples:
    import av

    try:
        with av.open(file, "r", options=_READ_OPTIONS) as container:
            samples, rate = _mono_track(container, name)
    except (av.FFmpegError, ValueError) as error:
        raise TutorError(
            f"{name} is empty, damaged or not audio. Use a WAV, FLAC, MP3, Ogg or M4A recording."
        ) from error
    if not np.isfinite(samples).all():
        raise TutorError(f"{name} is damaged: some of its samples are not numbers.")
    return resample(samples, rate, SAMPLE_RATE)


def _mono_track(container: "InputContainer", name: str) -> tuple[Samples, int]:
    """The first sound track, at its own rate in Hz."""
    from av.audio.fifo import AudioFifo

    if not container.streams.audio:
        raise TutorError(f"{name} has no sound track.")
    queue = AudioFifo()  # joins the codec's many small frames without an array for each
    blocks = []
    for frame in _frames(container):
        frame.pts = None
        queue.write(frame)
        if queue.samples_written > MAX_TAKE_SECONDS * min(frame.sample_rate, _HIGHEST_RATE):
            raise TutorError(f"{name} is longer than {MAX_TAKE_SECONDS // 60} minutes. Use a shorter one.")
        if block := queue.read(_BLOCK_SAMPLES):
            blocks.append(_mono(block))
    if rest := queue.read():
        blocks.append(_mono(rest))
    if not blocks:
        raise TutorError(f"{name} is empty: it holds no sound.")
    return np.concatenate(blocks), queue.sample_rate


def _frames(container: "InputContainer") -> "Iterator[av.AudioFrame]":
    """What cannot be decoded is damage, except after an MP3's last sound, where programs put tags."""
    import av

    damage = None
    for packet in container.demux(container.streams.audio[0]):
        try:
            frames = packet.decode()
        except av.InvalidDataError as error:
            if container.format.name != "mp3":
                raise
            damage = error
            continue
        if damage and frames:
            raise damage
        yield from frames


def _mono(frame: "av.AudioFrame") -> Samples:
    import av

    if frame.format.name not in ("flt", "fltp"):
        (frame,) = av.AudioResampler(format="flt").resample(frame)
    channels = frame.layout.nb_channels
    levels = frame.to_ndarray()
    by_channel = levels if frame.format.is_planar else levels.reshape(-1, channels).T
    mono: Samples = by_channel.mean(axis=0, dtype=np.float32)
    return mono
