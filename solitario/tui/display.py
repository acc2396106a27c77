"""What the key loop asks of a display."""

from collections.abc import Sequence

from solitario.narration.narrator import Announcement
from solitario.play.commands import Command
from solitario.play.events import Event
from solitario.tui.keyboard import Mouse
from solitario.tui.terminal import Terminal


class Display:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal, self.codes = terminal, terminal.codes
        # Not blessed's `clear`, with which some terminals push the screen into the scrollback.
        self.clear: str = self.codes.home + self.codes.clear_eos

    def enter(self) -> None:
        pass

    def pressed(self, key: str) -> None:
        """Called for each key, before it is obeyed."""

    def steer(self, command: Command) -> Command | list[Event]:
        """What a key's command means on this display, or the events if it takes the key itself."""
        return command

    def draw_out_echo(self) -> bool:
        """Called before the last words under it. True if the reader now needs cancelling."""
        return False

    def leave(self) -> None:
        """Called however the display ends."""

    def show(self, announcement: Announcement, events: Sequence[Event] = ()) -> None:
        """The events are those that it tells of."""

    def refresh(self) -> float | None:
        """Called whenever no key is waiting. Returns the seconds until it is due again."""
        return None

    def point(self, mouse: Mouse) -> Command | None:
        return None
