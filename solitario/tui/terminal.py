"""The terminal under the three key-driven displays, left as it was found."""

import codecs
import contextlib
import locale
import os
import select
import signal
import sys
import unicodedata
import warnings
from collections.abc import Iterator
from typing import Any

import solitario.tui.lean_import  # noqa: F401

# isort: split
import blessed
from blessed._capabilities import TermcapResponse
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

# Pasted text then arrives marked as such, and is not mistaken for a hundred key presses.
_MARK_PASTES, _UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"


class _Unquestioning(blessed.Terminal):
    """Screen readers read blessed's queries aloud, and a mute terminal makes them stall."""

    def __init__(self) -> None:
        # blessed takes NO_COLOR to forbid cursor movement too. The board honours it itself.
        no_colour = os.environ.pop("NO_COLOR", None)
        with warnings.catch_warnings(action="ignore"):
            super().__init__(_xtgettcap_data=TermcapResponse(supported=False))
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour

    def detect_term_program(self, *_: object, **__: object) -> str:
        return ""


class _Terminal:
    def __init__(self) -> None:
        self.blessed = _Unquestioning()
        self._keys = get_keyboard_sequences(self.blessed), get_keyboard_codes()

    def key_name(self, sequence: str) -> str:
        """blessed's name for one whole escape sequence, if it has one."""
        try:
            stroke = resolve_sequence(sequence, *self._keys, final=True)
            return (stroke.name or "") if stroke == sequence else ""
        except (ValueError, OverflowError):  # a number in it is not a character
            return ""

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. A serial line reports none."""
        return self.blessed.width or 80, self.blessed.height or 24


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    from jinxed import win32

    _POLL_SECONDS = 0.2  # nothing can wake a console's wait
    _PROCESSED_INPUT, _VIRTUAL_TERMINAL_OUTPUT = 0x1, 0x4
    _MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x10, 0x40, 0x80

    class Terminal(_Terminal):
        unicode = True

        @contextlib.contextmanager
        def taken(self) -> Iterator[None]:
            keys, screen = (msvcrt.get_osfhandle(fd) for fd in (0, 1))
            screen_mode, key_mode = map(win32.get_console_mode, (screen, keys))
            # Without the extended flags a mode does not tell of quick edit, which is usually on.
            self._quick_edit = bool(key_mode & _QUICK_EDIT or not key_mode & _EXTENDED_FLAGS)
            with self.blessed.cbreak():
                # Ctrl+C becomes a key like any other.
                win32.set_console_mode(keys, win32.get_console_mode(keys) & ~_PROCESSED_INPUT)
                win32.set_console_mode(screen, screen_mode | _VIRTUAL_TERMINAL_OUTPUT)
                # The usual title is the program's whole path, which a reader says in full.
                title = ctypes.create_unicode_buffer(1024)
                ctypes.windll.kernel32.GetConsoleTitleW(title, len(title))
                ctypes.windll.kernel32.SetConsoleTitleW("Solitario")
                try:
                    self.write(_MARK_PASTES)
                    yield
                finally:
                    self.write(_UNMARK_PASTES)
                    ctypes.windll.kernel32.SetConsoleTitleW(title)
                    win32.set_console_mode(screen, screen_mode)

        def take_mouse(self, taken: bool) -> None:
            """Quick edit would keep every click for selecting text."""
            keys = msvcrt.get_osfhandle(0)
            mode = win32.get_console_mode(keys) & ~(_QUICK_EDIT | _MOUSE_INPUT) | _EXTENDED_FLAGS
            win32.set_console_mode(
                keys, mode | (_MOUSE_INPUT if taken else _QUICK_EDIT * self._quick_edit)
            )

        def write(self, text: str) -> None:
            sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.buffer.flush()

        def read(self, timeout: float | None) -> str:
            """ReadConsoleW, because blessed's os.read takes Ctrl+Z for the end of the file."""
            wait = _POLL_SECONDS if timeout is None else min(timeout, _POLL_SECONDS)
            console, text = win32.ConsoleInput(0), ""
            while self.blessed.kbhit(0 if text else wait):
                if console.peek().Event.KeyEvent.uChar == "\0":
                    console.read()  # Ctrl or Shift alone, on which a read would block
                    wait = 0
                    continue
                char, count = ctypes.create_unicode_buffer(1), wintypes.DWORD()
                handle = wintypes.HANDLE(msvcrt.get_osfhandle(0))
                if not ctypes.windll.kernel32.ReadConsoleW(
                    handle, char, 1, ctypes.byref(count), None
                ):
                    raise EOFError
                text += char.value if count.value else ""
            return text

        def wake(self) -> None:
            """`read` returns soon enough by itself."""

else:
    import termios

    def _set_modes(modes: list[Any]) -> None:
        with contextlib.suppress(termios.error):  # after a hang-up there is no terminal
            termios.tcsetattr(0, termios.TCSANOW, modes)

    class Terminal(_Terminal):
        def __init__(self) -> None:
            super().__init__()
            self._encoding = codecs.lookup(locale.getencoding()).name
            self.unicode = self._encoding == "utf-8"
            self._decoder = codecs.getincrementaldecoder(self._encoding)("replace")
            self._woken, self._waker = os.pipe()
            os.set_blocking(self._waker, False)

        @contextlib.contextmanager
        def taken(self) -> Iterator[None]:
            before = termios.tcgetattr(0)
            modes = termios.tcgetattr(0)
            # Ctrl+Z, Ctrl+Y, Ctrl+S and Ctrl+C are keys here, not orders to the terminal.
            modes[0] &= ~termios.IXON
            modes[3] &= ~(termios.ICANON | termios.ECHO | termios.ISIG | termios.IEXTEN)
            modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
            continued = signal.signal(signal.SIGCONT, lambda *_: _set_modes(modes))
            # Any signal that has a handler then wakes `read`, a resize among them.
            resized = signal.signal(signal.SIGWINCH, lambda *_: None)
            woke = signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
            try:
                # Unlike blessed's cbreak(), this keeps the keys typed while the game was starting.
                _set_modes(modes)
                self.write(_MARK_PASTES)
                yield
            finally:
                signal.set_wakeup_fd(woke)
                signal.signal(signal.SIGCONT, continued)
                signal.signal(signal.SIGWINCH, resized)
                self.write(_UNMARK_PASTES)
                _set_modes(before)

        def take_mouse(self, taken: bool) -> None:
            """Here the board's escape sequences are all it takes."""

        def write(self, text: str) -> None:
            """In one piece, which is what a screen reader takes for one change."""
            try:
                data = text.encode(self._encoding)
            except UnicodeEncodeError:
                data = _without_accents(text).encode(self._encoding, "replace")
            with contextlib.suppress(OSError):  # a hang-up: the next read reports it
                while data:
                    data = data[os.write(1, data) :]

        def read(self, timeout: float | None) -> str:
            """What has been typed; nothing after a time-out or `wake`. Raises EOFError."""
            ready = select.select([0, self._woken], [], [], timeout)[0]
            if self._woken in ready:
                os.read(self._woken, 4096)
            if 0 not in ready:
                return ""
            try:
                data = os.read(0, 4096)
            except OSError as error:
                raise EOFError from error
            if not data:
                raise EOFError
            return self._decoder.decode(data)

        def wake(self) -> None:
            """Make `read` return. Safe from any thread."""
            with contextlib.suppress(BlockingIOError):
                os.write(self._waker, b".")


def _without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
