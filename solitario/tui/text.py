"""The `text` display: each announcement is a new line for the screen reader to read.

Orca speaks new text only if it is an insertion that ends at the cursor. A trailing newline makes
it say "blank", so the line break comes first. What happens next depends on the reader: see `Form`.
"""

import os
import sys
import textwrap
import time
from collections.abc import Callable, Sequence
from enum import Enum, auto

from solitario.narration.narrator import Announcement
from solitario.narration.wording import BRAILLE_CELLS
from solitario.play.events import Asked, Event
from solitario.play.settings import Settings
from solitario.speech.detection import Reader
from solitario.tui.display import Display
from solitario.tui.terminal import Terminal

SCRAP = 10  # cells
TIDY_SECONDS = 0.3  # by then the reader has taken in the last write
STEADY_LENGTH = 900  # characters; Orca ignores an insertion of over 1,000
_TIE = "\xa0"  # a space at which textwrap does not break
_TO_ROW = "\x1b[{}H"  # as tried with screen readers; blessed's move adds a column


class Form(Enum):
    # NVDA speaks only the characters that are new, so clearing would spoil some announcements.
    SCROLLING = auto()
    # Scrolling makes Orca read the line before. So a full screen is cleared, the announcement goes
    # on its last rows, and the next one starts again from the top.
    PAGED = auto()
    # From 50.1 Orca says "blank" if Left or Right changes the number of characters before the
    # cursor. So each announcement replaces the last, after enough blanks to keep that number.
    STEADY = auto()


def form_for(settings: Settings, reader: Reader | None) -> Form:
    if settings.cursor == "steady" or (reader and reader.says_blank and settings.cursor == "end"):
        return Form.STEADY
    may_be_orca = reader.name == "Orca" if reader else sys.platform not in ("win32", "darwin")
    return Form.PAGED if may_be_orca else Form.SCROLLING


def _is_echo(event: Event) -> bool:
    return isinstance(event, Asked) and bool(event.text)


def _margin() -> str:
    """Windows Terminal takes a first character that equals the key for its echo, and hides it."""
    return " " if sys.platform == "win32" or "WT_SESSION" in os.environ else ""


def _lines(text: str, names: Sequence[str], width: int, whole_end: bool, blank: bool) -> list[str]:
    """No name is split, unless it is longer than a line."""
    for name in names:
        text = text.replace(name, name.replace(" ", _TIE))
    lines = _wrapped(text, width)
    lines = _ending_whole(lines, width, blank) if whole_end else lines
    return [line.replace(_TIE, " ") for line in lines]


def _ending_whole(lines: list[str], width: int, blank: bool) -> list[str]:
    """A braille display shows the 40 cells that hold the cursor, which must not be a mere scrap.

    If they would be, the last sentence, or as much of it as fits, gets a line of its own.
    """
    text, room = " ".join(lines), BRAILLE_CELLS - 1 - blank
    if len(text) <= room or (len(lines[-1]) + blank) % BRAILLE_CELLS >= SCRAP:
        return lines
    earliest = len(text) - room - 1
    stop = text.find(". ", max(earliest - 1, 0))
    cut = stop + 1 if stop >= 0 else text.find(" ", earliest)
    return _wrapped(text[:cut], width) + _wrapped(text[cut + 1 :], width) if cut > 0 else lines


def _wrapped(text: str, width: int) -> list[str]:
    # A line as wide as the screen leaves the cursor, and so BRLTTY, on nothing.
    room = max(width - 2, 1)
    words = (word if len(word) <= room else word.replace(_TIE, " ") for word in text.split(" "))
    return textwrap.wrap(" ".join(words), room, break_on_hyphens=False)


class TextDisplay(Display):
    """Writes nothing on entering: the first announcement clears the screen in its own write."""

    def __init__(
        self,
        terminal: Terminal,
        settings: Callable[[], Settings],
        reader: Callable[[], Reader | None],
    ) -> None:
        super().__init__(terminal)
        self._settings, self._reader = settings, reader
        self._form = form_for(settings(), reader())
        self._mark = " "
        self._size = terminal.size
        self._row: int | None = None  # the last one used; 0 when the next line goes to the top
        self._leftover: int | None = None  # where the announcement left at the bottom begins
        self._rows_back = 0  # from the end of the last announcement up to the cursor
        self._last_character = ""
        self._echoing = False
        self._written_at = 0.0

    def leave(self) -> None:
        if self._row is not None:
            self.terminal.write("\r\n" * (1 + self._rows_back) + self.codes.clear_eos)

    def show(self, announcement: Announcement, events: Sequence[Event] = ()) -> None:
        settings = self._settings()
        size, form = self.terminal.size, form_for(settings, self._reader())
        if form is not self._form or (size != self._size and form is Form.PAGED):
            self._row, self._leftover = None, None
        self._size, self._form = size, form
        text = announcement.braille if settings.braille else announcement.text
        margin = "" if form is Form.STEADY else _margin()  # that form starts with blanks anyway
        blank = form is Form.STEADY or bool(margin)
        lines = _lines(text, announcement.names, size[0], settings.cursor != "start", blank)
        lines = [margin + line for line in lines]
        echoed, self._echoing = self._echoing, len(lines) == 1 and any(map(_is_echo, events))
        if form is Form.STEADY:
            written = self._steady(lines)
        elif echoed and self._echoing and self._row is not None:
            written = "\r" + lines[0] + self.codes.clear_eol  # an answer stays on one line
        else:
            written = self._placed(lines, size[1])
        if settings.cursor == "start":
            written += self.codes.move_up(len(lines) - 1) + "\r" if len(lines) > 1 else "\r"
        self._rows_back = len(lines) - 1 if settings.cursor == "start" else 0
        self.terminal.write(written)
        self._written_at = time.monotonic()

    def refresh(self) -> float | None:
        if not (self._leftover and self._row):
            return None
        if (wait := self._written_at + TIDY_SECONDS - time.monotonic()) > 0:
            return wait
        erase = _TO_ROW.format(self._leftover) + self.codes.clear_eos
        self.terminal.write(self.codes.save + erase + self.codes.restore)
        self._leftover = None
        return None

    def _steady(self, lines: list[str]) -> str:
        """It ends on the last row, or rows left empty would count as text after the cursor."""
        width, height = self._size
        # The terminal reports only what differs, so both ends change, between two kinds of blank.
        other = "\xa0" if self.terminal.unicode else "."
        self._mark = other if self._mark == " " else " "
        above = max(height - len(lines), 1)
        length = min(STEADY_LENGTH, (height - 1) * (width - 2) * 3 // 4)
        blanks = max(length - len("\n".join(lines)) - above, 0)
        rows = [" " * ((blanks + row) // above) for row in range(above)]
        self._row = height
        return self.clear + self._mark + "\r\n".join([*rows, *lines]) + self._mark

    def _placed(self, lines: list[str], height: int) -> str:
        body = "\r\n".join(lines)
        if self._row is None:
            self._row = len(lines)
            return self.clear + body
        fits = self._row + len(lines) < (self._leftover or height + 1) - 1
        if fits or self._form is Form.SCROLLING:
            lead = "\r\n" * (1 + self._rows_back) if self._row else self.codes.home
            self._row += len(lines)
            return lead + body
        if self._leftover and body[-1] == self._last_character:
            body += " "  # or the terminal reports a change that stops short of the cursor
        self._row, self._last_character = 0, body[-1]
        self._leftover = max(1, height - len(lines) + 1)
        return self.clear + _TO_ROW.format(self._leftover) + body
