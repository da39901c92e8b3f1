"""The `tutor` command. Each command imports what it needs as it runs, so that start-up is quick."""

import atexit
import gc
import io
import os
import sys

from tutor.errors import TutorError

_OBJECTS_PER_COLLECTION = 50_000  # modules and results make many objects, and hardly any cycles


def main() -> None:
    # numpy reads this as it loads. Its threads would only compete with a list's worker processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # the system frees the memory sooner than a last collection would
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows cannot otherwise carry IPA
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # a bundle's worker processes start here too

    from tutor.cli.commands import app
    from tutor.cli.terminal import printable

    try:
        app(prog_name="tutor", windows_expand_args=False)  # a prompt may hold ?, $ or %
    except TutorError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(1)
