"""Noticing a screen reader that starts, or takes another's place, while the game runs."""

import threading
from collections.abc import Callable

from solitario.speech.detection import Reader, detect_reader

LOOK_SECONDS = 2.0


class Lookout:
    """`reader` is the last one seen: one that goes away is expected back.

    `on_change` is called from another thread.
    """

    def __init__(self, reader: Reader | None, on_change: Callable[[], None]) -> None:
        self.reader = reader
        self._on_change = on_change
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="reader lookout", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(LOOK_SECONDS):
            known, seen = self.reader, detect_reader()
            if seen is None or seen == known:
                continue
            # An Orca that is frozen, or only half restarted, looks like an older one.
            if known and known.name == seen.name and known.direct and not seen.direct:
                continue
            self.reader = seen
            self._on_change()
