"""From the terminal's characters to key names, clicks and pastes.

blessed names the sequences, but they are cut apart here: its own reader splits one that it does
not know into letters, which would play as keys.
"""

import re
import time
from typing import NamedTuple

from solitario.tui.terminal import Terminal

ESCAPE_SECONDS = 0.05  # how long a lone Esc may still turn out to begin a sequence
SEQUENCE_SECONDS = 0.5
PASTE_SECONDS = 5.0  # what comes after a longer pause in a paste is played as keys
UNKNOWN = "unknown"

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_LONGEST_PASTE = 1000
_CTRL_C = "\x03"
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[\[[A-E]                        # the Linux console's F1 to F5
      | \[M[\s\S]{3}                     # a mouse report in the oldest form
      | \[[0-9]+\$(?!y)                  # rxvt's shifted keys
      | \[(?![\[M])[0-?]*[ -/]*[@-~]
      | O[0-9;]*[@-~]
      | [\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)  # an answer to another program's query
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(
    r"\x1b(?:\[\[|\[M[\s\S]{0,2}|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\x07\x1b]{0,500}\x1b?)?"
)
_MOUSE = re.compile(r"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_CHARACTERS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    " ": "space",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\x08": "backspace",
}
# What blessed decodes only under some values of TERM, or not at all.
_SEQUENCES = {
    "\x1bOA": "up",
    "\x1bOB": "down",
    "\x1bOC": "right",
    "\x1bOD": "left",
    "\x1bOF": "end",
    "\x1bOH": "home",
    "\x1b[Z": "shift+tab",
    "\x1b\t": "shift+tab",
    "\x1b[11~": "f1",
    "\x1b[12~": "f2",
} | {f"\x1b[[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)}
# A keypad that another program has left in application mode.
_KEYPAD = {
    f"\x1bO{final}": char
    for final, char in zip("pqrstuvwxyjklmnoXMI", "0123456789*+,-./=\r\t", strict=True)
}
_RENAMED = {"pgup": "pageup", "pgdown": "pagedown", "btab": "shift+tab"}


class Key(NamedTuple):
    name: str  # as in settings.toml
    text: str = ""  # the character, if it is one that can be typed into a question


class Paste(NamedTuple):
    text: str


class Mouse(NamedTuple):
    button: int  # as the terminal codes it: 0 is the left one, 32 adds motion, 64 is the wheel
    x: int  # from 0
    y: int
    released: bool


Input = Key | Paste | Mouse


class Keyboard:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._buffer = ""

    @property
    def pending(self) -> bool:
        """More has been typed already."""
        return bool(self._buffer) or self._fill(0)

    def read(self, timeout: float | None) -> Input | None:
        """None after the time-out, or if the terminal was woken. Raises EOFError."""
        if not self._buffer and not self._fill(timeout):
            return None
        if self._buffer[0] != "\x1b":
            return _character(self._take(1))
        # Alt sends Esc and its key in one piece. A player's Esc arrives before the next key does.
        alone = len(self._buffer) == 1
        self._await_sequence(0)
        if match := _SEQUENCE.match(self._buffer):
            return self._sequence(self._take(match.end()))
        if self._buffer.startswith("\x1b\t") and self._terminal.kind.startswith("linux"):
            return self._sequence(self._take(2))
        if self._buffer.startswith("\x1b[") and (broken := _UNFINISHED.match(self._buffer)):
            return self._sequence(self._take(broken.end()))
        if not alone and (size := self._key_under_alt()):
            self._take(1 + size)
            return Key(UNKNOWN)  # the game has no Alt keys
        return _character(self._take(1))

    def skip_enter(self) -> None:
        if self.pending and self._buffer[0] in "\r\n":
            self._take(1)

    def _await_sequence(self, start: int) -> None:
        while _UNFINISHED.fullmatch(self._buffer, start) and len(self._buffer) < 600:
            lone = self._buffer[start:] == "\x1b"
            if not self._wait(ESCAPE_SECONDS if lone else SEQUENCE_SECONDS):
                break

    def _key_under_alt(self) -> int:
        """The length of the key after the first Esc, or 0 if what follows stands by itself."""
        if self._buffer[1] != "\x1b":
            return 0 if self._buffer[1] == _CTRL_C else 1
        self._await_sequence(1)
        match = _SEQUENCE.match(self._buffer, 1)
        is_key = match and not match[0].startswith((_PASTE_START, "\x1b[<", "\x1b[M"))
        return len(match[0]) if match and is_key else 0

    def _fill(self, timeout: float | None) -> bool:
        text = self._terminal.read(timeout)
        self._buffer += text
        return bool(text)

    def _wait(self, seconds: float) -> bool:
        """For more characters, through any waking."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if self._fill(left):
                return True
        return False

    def _take(self, size: int) -> str:
        taken, self._buffer = self._buffer[:size], self._buffer[size:]
        return taken

    def _sequence(self, sequence: str) -> Input:
        if sequence == _PASTE_START:
            return self._paste()
        if mouse := _MOUSE.fullmatch(sequence):
            return Mouse(int(mouse[1]), int(mouse[2]) - 1, int(mouse[3]) - 1, mouse[4] == "m")
        if sequence.startswith("\x1b[M") and len(sequence) == 6:
            button, x, y = (ord(char) - 32 for char in sequence[3:])
            return Mouse(0 if button == 3 else button, x - 1, y - 1, released=button == 3)
        if sequence in _KEYPAD:
            return _character(_KEYPAD[sequence])
        if sequence in _SEQUENCES:
            return Key(_SEQUENCES[sequence])
        name = self._terminal.key_name(sequence).removeprefix("KEY_").lower()
        return Key(_RENAMED.get(name, name) or UNKNOWN)

    def _paste(self) -> Paste:
        text = ""
        while _PASTE_END not in self._buffer:
            text = (text + self._take(max(len(self._buffer) - len(_PASTE_END), 0)))[:_LONGEST_PASTE]
            if not self._wait(PASTE_SECONDS):
                break
        rest, _, self._buffer = self._buffer.partition(_PASTE_END)
        return Paste((text + rest)[:_LONGEST_PASTE])


def _character(char: str) -> Key:
    if char in _CHARACTERS:
        return Key(_CHARACTERS[char], " " if char == " " else "")
    if "\x01" <= char <= "\x1a":
        return Key(f"ctrl+{chr(ord(char) + 96)}")
    if not char.isprintable() or char == "\ufffd":
        return Key(UNKNOWN)
    return Key(f"shift+{char.lower()}" if char.isupper() else char, char)
