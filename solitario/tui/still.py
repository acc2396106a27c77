"""The `still` display: an empty screen, while speech and braille go straight to the reader."""

import time

from solitario.tui.display import Display
from solitario.tui.terminal import Terminal

ECHO_SECONDS = 0.15  # for NVDA to notice a change on the screen
_CARET_KEYS = (
    *("left", "right", "up", "down", "home", "end"),
    *("pageup", "pagedown", "backspace", "delete"),
)


class StillDisplay(Display):
    def __init__(self, terminal: Terminal, for_nvda: bool) -> None:
        super().__init__(terminal)
        self._for_nvda = for_nvda  # how other readers would take these tricks is not known
        self._column = 0

    def enter(self) -> None:
        # After an arrow key NVDA reads the cursor's line, so that line had better be empty.
        self.terminal.write(self.clear)

    def pressed(self, key: str) -> None:
        """NVDA waits 100 ms for the cursor to move after these keys, and our speech with it."""
        if self._for_nvda and key in _CARET_KEYS:
            self._column = 1 - self._column
            self.terminal.write(self.codes.move_x(self._column))  # type: ignore[arg-type]

    def draw_out_echo(self) -> bool:
        """NVDA keeps typed letters until the screen changes, and then spells them all."""
        if self._for_nvda:
            self.terminal.write(".")
            time.sleep(ECHO_SECONDS)
        return self._for_nvda

    def leave(self) -> None:
        if self._for_nvda:
            self.terminal.write("\r" + self.codes.clear_eol)
