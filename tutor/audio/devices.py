"""The computer's microphones and speakers, known by name because their numbers change."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from tutor.errors import TutorError

Direction: TypeAlias = Literal["input", "output"]
DeviceProblem: TypeAlias = Literal["no_library", "missing", "busy", "lost", "silent"]

_MESSAGES: dict[DeviceProblem, str] = {
    "no_library": "The PortAudio library is missing. On Debian or Ubuntu, install libportaudio2.",
    "missing": "No sound {direction} was found. Plug one in.",
    "busy": "The sound {direction} cannot be opened. Close other programs that use it.",
    "lost": "The sound {direction} stopped working. Plug it in again.",
    "silent": "The sound {direction} gives only silence. Check its mute switch and the privacy settings.",
}


class DeviceError(TutorError):
    def __init__(self, problem: DeviceProblem, direction: Direction) -> None:
        super().__init__(_MESSAGES[problem].format(direction=direction))
        self.problem = problem
        self.direction = direction


class Devices:
    """Opens and closes every PortAudio stream, so that it knows when a new scan is safe. One thread only."""

    def __init__(self) -> None:
        self._open_streams = 0

    def names(self, direction: Direction) -> list[str]:
        """What is plugged in now."""
        self._rescan(direction)
        return list(_indexes_by_name(direction))

    def start(self, direction: Direction, name: str | None, callback: Callable[..., None]) -> Any:
        """A running mono float32 stream at the device's own rate.

        With no name, or while the named device is unplugged, it is the system's default device.
        """
        if name and name not in _indexes_by_name(direction):
            self._rescan(direction)
        try:
            stream = _start_stream(direction, name, callback)
        except DeviceError:
            self._rescan(direction)
            stream = _start_stream(direction, name, callback)
        self._open_streams += 1
        return stream

    def close(self, stream: Any) -> None:
        stream.close(ignore_errors=True)  # an unplugged device fails to close
        self._open_streams -= 1

    def _rescan(self, direction: Direction) -> None:
        # PortAudio lists devices only as it starts, and restarting ends open streams (sounddevice #125).
        if not self._open_streams:
            sounddevice = _sounddevice(direction)
            sounddevice._terminate()
            sounddevice._initialize()


def _sounddevice(direction: Direction) -> Any:
    # Imported late: the import starts PortAudio, which takes time and which Linux may lack.
    try:
        import sounddevice
    except OSError as error:
        raise DeviceError("no_library", direction) from error
    return sounddevice


def _indexes_by_name(direction: Direction) -> dict[str, int]:
    sounddevice = _sounddevice(direction)
    # Windows lists each device once for each of its four audio systems; one is enough.
    return {
        device["name"]: device["index"]
        for device in sounddevice.query_devices()
        if device[f"max_{direction}_channels"] and device["hostapi"] == sounddevice.default.hostapi
    }


def _start_stream(direction: Direction, name: str | None, callback: Callable[..., None]) -> Any:
    sounddevice = _sounddevice(direction)
    indexes = _indexes_by_name(direction)
    if not indexes:
        raise DeviceError("missing", direction)
    stream_type = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream
    stream = None
    try:
        # The callback needs the GIL; a tenth of a second of buffer outlasts another thread's hold on it.
        stream = stream_type(
            device=indexes.get(name or ""), channels=1, dtype="float32", latency=0.1, callback=callback
        )
        stream.start()
    except sounddevice.PortAudioError as error:
        if stream is not None:
            stream.close(ignore_errors=True)
        raise DeviceError("busy", direction) from error
    return stream
