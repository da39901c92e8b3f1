"""Python's cycle collector, kept on the GUI thread.

Left alone, it runs on whichever thread allocates. A worker that frees a Qt object then holds Qt's lock while
it waits for the GIL, the window waits for that lock while it holds the GIL, and both hang for good.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QObject

_NEW_OBJECTS = 2000
_PASSES_PER_OLDER_PASS = 10


class GarbageCollector(QObject):
    """Collects when the window is about to wait for events, so an idle window is never woken for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect_if_due)

    def close(self) -> None:
        """Call it once the workers have ended."""
        gc.enable()

    def _collect_if_due(self) -> None:
        new_objects, young_passes, middle_passes = gc.get_count()
        if new_objects < _NEW_OBJECTS:
            return
        if middle_passes >= _PASSES_PER_OLDER_PASS:
            gc.collect()
        else:
            gc.collect(1 if young_passes >= _PASSES_PER_OLDER_PASS else 0)
