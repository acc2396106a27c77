"""The `text` display: each announcement is a new line for the screen reader to read.

Orca speaks new text only if it is an insertion that ends at the cursor. A trailing newline makes
it say "blank", and scrolling makes it read the line before. So the line break comes first, and
the screen never scrolls: when it is full, it is cleared and the announcement goes on its last
rows. The next one starts again from the top.
"""

import textwrap
import time
from collections.abc import Callable

from solitario.narration.narrator import Announcement
from solitario.play.settings import Settings
from solitario.tui.display import CLEAR, Display
from solitario.tui.terminal import Terminal

BRAILLE_CELLS = 40
TIDY_SECONDS = 0.3  # by then the reader has taken in the last write


class TextDisplay(Display):
    def __init__(self, terminal: Terminal, settings: Callable[[], Settings]) -> None:
        super().__init__(terminal)
        self._settings = settings
        self._size = terminal.size
        self._row: int | None = None  # the last one used; 0 when the next line goes to the top
        self._leftover: int | None = None  # where the announcement left at the bottom begins
        self._rows_back = 0  # from the end of the last announcement up to the cursor
        self._last_character = ""
        self._written_at = 0.0

    def enter(self) -> None:
        """The first announcement clears the screen in its own write."""

    def leave(self) -> None:
        if self._row is not None:
            self.terminal.write("\r\n" * (1 + self._rows_back) + "\x1b[J")

    def show(self, announcement: Announcement) -> None:
        settings = self._settings()
        if self._size != (size := self.terminal.size):
            self._size, self._row, self._leftover = size, None, None
        text = announcement.braille if settings.braille else announcement.text
        # A line as wide as the screen leaves the cursor, and so BRLTTY, on nothing.
        lines = textwrap.wrap(text, max(size[0] - 2, 1), break_on_hyphens=False)
        if len(lines[-1]) % BRAILLE_CELLS == 0 and " " in lines[-1] and settings.cursor == "end":
            lines[-1:] = lines[-1].rsplit(" ", 1)  # or the cursor's braille window would be blank
        written = self._placed(lines, size[1])
        if settings.cursor == "start":
            written += f"\x1b[{len(lines) - 1}A\r" if len(lines) > 1 else "\r"
        self._rows_back = len(lines) - 1 if settings.cursor == "start" else 0
        self.terminal.write(written)
        self._written_at = time.monotonic()

    def refresh(self) -> float | None:
        if not (self._leftover and self._row):
            return None
        if (wait := self._written_at + TIDY_SECONDS - time.monotonic()) > 0:
            return wait
        self.terminal.write(f"\x1b7\x1b[{self._leftover}H\x1b[J\x1b8")
        self._leftover = None
        return None

    def _placed(self, lines: list[str], height: int) -> str:
        body = "\r\n".join(lines)
        if self._row is None:
            self._row = len(lines)
            return CLEAR + body
        if self._row + len(lines) < (self._leftover or height + 1) - 1:
            lead = "\r\n" * (1 + self._rows_back) if self._row else "\x1b[H"
            self._row += len(lines)
            return lead + body
        if self._leftover and body[-1] == self._last_character:
            body += " "  # or the terminal reports a change that stops short of the cursor
        self._row, self._last_character = 0, body[-1]
        self._leftover = max(1, height - len(lines) + 1)
        return f"{CLEAR}\x1b[{self._leftover}H{body}"
