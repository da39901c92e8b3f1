"""Where the self-contained program starts."""

import ctypes.util
import os
import sys
from pathlib import Path

from tutor.cli import main


def use_bundled_portaudio() -> None:
    """On Linux, sounddevice looks only among the system's libraries (sounddevice #130)."""
    bundled = Path(__file__).with_name("libportaudio.so.2")
    find_library = ctypes.util.find_library

    def find(name: str) -> str | None:
        return str(bundled) if name == "portaudio" else find_library(name)

    if bundled.is_file():
        ctypes.util.find_library = find


def supply_missing_streams() -> None:
    """A Windows program with no console has none, and libraries that print would fail."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


if __name__ == "__main__":
    supply_missing_streams()
    use_bundled_portaudio()
    main()
