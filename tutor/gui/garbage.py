"""Python's cycle collector, kept on the GUI thread.

Left alone, it runs on whichever thread allocates. A worker that frees a Qt object then holds Qt's lock while
it waits for the GIL, the window waits for that lock while it holds the GIL, and both hang for good.
"""

import gc
from collections.abc import Callable

from PySide6.QtCore import QAbstractEventDispatcher, QObject, QTimer

_NEW_OBJECTS = 2000
_PASSES_PER_OLDER_PASS = 10
_LULL_MS = 2000


class GarbageCollector(QObject):
    """Collects when the window is about to wait for events, so an idle window is not woken for it."""

    def __init__(self, is_busy: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._is_busy = is_busy
        self._lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(self._collect_all)
        gc.disable()
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._collect_young)

    def close(self) -> None:
        """Call it once the workers have ended."""
        gc.enable()

    def _collect_young(self) -> None:
        new_objects, young_passes, middle_passes = gc.get_count()
        if new_objects >= _NEW_OBJECTS:
            gc.collect(1 if young_passes >= _PASSES_PER_OLDER_PASS else 0)
            if middle_passes >= _PASSES_PER_OLDER_PASS:
                self._lull.start()

    def _collect_all(self) -> None:
        """It walks all that is in memory, so it waits until nobody is waiting for the window."""
        if self._is_busy():
            self._lull.start()
        else:
            gc.collect()
