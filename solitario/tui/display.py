"""What the key loop asks of a display. On its own it is `still`, which shows nothing."""

from solitario.narration.narrator import Announcement
from solitario.play.commands import Command
from solitario.tui.keyboard import Mouse
from solitario.tui.terminal import Terminal

CLEAR = "\x1b[H\x1b[J"


class Display:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal

    def enter(self) -> None:
        # After an arrow key NVDA reads the cursor's line, so that line had better be empty.
        self.terminal.write(CLEAR)

    def leave(self) -> None:
        """Called however the display ends."""

    def show(self, announcement: Announcement) -> None:
        pass

    def refresh(self) -> float | None:
        """Called whenever no key is waiting. Returns the seconds until it is due again."""
        return None

    def point(self, mouse: Mouse) -> Command | None:
        return None
