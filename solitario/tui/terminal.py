"""The terminal under the three key-driven displays, left as it was found."""

import codecs
import contextlib
import io
import locale
import os
import select
import signal
import sys
import unicodedata
from collections.abc import Iterator
from typing import Any

import blessed

# Pasted text then arrives marked as such, and is not mistaken for a hundred key presses.
_MARK_PASTES, _UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"


class Capabilities(blessed.Terminal):
    """A terminal's escape sequences, by blessed's names. `kind` stands in for TERM.

    It is not connected to the terminal, and so cannot query it: screen readers read queries
    aloud, and a terminal that does not answer stalls the start.
    """

    def __init__(self, kind: str | None = None) -> None:
        super().__init__(kind, stream=io.StringIO(), force_styling=True)

    @property
    def does_styling(self) -> bool:
        """blessed takes NO_COLOR to forbid cursor movement too. The board honours it itself."""
        return True


class _Terminal:
    def __init__(self) -> None:
        self.disturbed = False  # stopped with no warning, so the shell has written on the screen
        self.codes = self._own = own = Capabilities()
        self.colours, self.kind = own.number_of_colors, own.kind
        # The rest take xterm's sequences, and blessed's own for them fall short: under
        # COLORTERM=truecolor, for one, it still spells only the eight colours of TERM=screen.
        if self.colours not in (0, 8, 256) or not own.cuf:
            self.codes = Capabilities("xterm-256color")

    def key_name(self, sequence: str) -> str:
        """blessed's name for one whole escape sequence, if it has one."""
        try:
            self._own.ungetch(sequence)
            stroke = self._own.inkey(timeout=0, esc_delay=0)
            return (stroke.name or "") if stroke == sequence else ""
        except (ValueError, OverflowError):  # a number in it is not a character
            return ""
        except KeyError:  # a key that TERM describes and blessed has no name for, such as F13
            return ""
        finally:
            self._own.flushinp()

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. A serial line reports none."""
        return self.codes.width or 80, self.codes.height or 24


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    from jinxed import win32

    _POLL_SECONDS = 0.2  # nothing can wake a console's wait
    _MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x10, 0x40, 0x80

    class Terminal(_Terminal):
        unicode = True

        @contextlib.contextmanager
        def taken(self) -> Iterator[None]:
            keys, screen = (msvcrt.get_osfhandle(fd) for fd in (0, 1))
            screen_mode, key_mode = map(win32.get_console_mode, (screen, keys))
            # Without the extended flags a mode does not tell of quick edit, which is usually on.
            self._quick_edit = bool(key_mode & _QUICK_EDIT or not key_mode & _EXTENDED_FLAGS)
            # The usual title is the program's whole path, which a reader says in full.
            title = ctypes.create_unicode_buffer(1024)
            ctypes.windll.kernel32.GetConsoleTitleW(title, len(title))
            try:
                ctypes.windll.kernel32.SetConsoleTitleW("Solitario")
                win32.setraw(keys)  # Ctrl+C becomes a key like any other
                win32.enable_vt_mode(screen)
                self.write(_MARK_PASTES)
                yield
            finally:
                self.write(_UNMARK_PASTES)
                ctypes.windll.kernel32.SetConsoleTitleW(title)
                win32.set_console_mode(screen, screen_mode)
                win32.set_console_mode(keys, key_mode)

        @contextlib.contextmanager
        def lent(self) -> Iterator[None]:
            """Nothing suspends a process here."""
            yield

        def take_mouse(self, taken: bool) -> None:
            """Quick edit would keep every click for selecting text."""
            keys = msvcrt.get_osfhandle(0)
            mode = win32.get_console_mode(keys) & ~(_QUICK_EDIT | _MOUSE_INPUT) | _EXTENDED_FLAGS
            released = _QUICK_EDIT if self._quick_edit else 0
            win32.set_console_mode(keys, mode | (_MOUSE_INPUT if taken else released))

        def write(self, text: str) -> None:
            sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.buffer.flush()

        def read(self, timeout: float | None) -> str:
            """ReadConsoleW, because os.read takes Ctrl+Z for the end of the file."""
            console, text = win32.ConsoleInput(0), ""
            console.wait(_POLL_SECONDS if timeout is None else min(timeout, _POLL_SECONDS))
            while (event := console.peek()) is not None:
                key = event.Event.KeyEvent
                if event.EventType != win32.KEY_EVENT or not key.bKeyDown or key.uChar == "\0":
                    console.read()  # no character, as for Shift alone, so a read would block
                    continue
                char, count = ctypes.create_unicode_buffer(1), wintypes.DWORD()
                handle = wintypes.HANDLE(console.handle)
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

    from solitario.tui.modes import current_modes, set_modes

    class Terminal(_Terminal):
        def __init__(self) -> None:
            super().__init__()
            self._encoding = codecs.lookup(locale.getencoding()).name
            self.unicode = self._encoding == "utf-8"
            self._decoder = codecs.getincrementaldecoder(self._encoding)("replace")
            self._woken, self._waker = os.pipe()
            os.set_blocking(self._waker, False)
            self._usual = current_modes()
            self._held = False

        @contextlib.contextmanager
        def taken(self) -> Iterator[None]:
            self._usual = current_modes()
            continued = signal.signal(signal.SIGCONT, self._continued)
            # Any signal that has a handler then wakes `read`, a resize among them.
            resized = signal.signal(signal.SIGWINCH, lambda *_: None)
            woke = signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
            try:
                self._hold()
                yield
            finally:
                signal.set_wakeup_fd(woke)
                signal.signal(signal.SIGCONT, continued)
                signal.signal(signal.SIGWINCH, resized)
                self._release()

        @contextlib.contextmanager
        def lent(self) -> Iterator[None]:
            """To the shell, while the process is stopped."""
            self._release()
            yield
            self._hold()

        def _hold(self) -> None:
            modes: list[Any] = [*self._usual[:6], list(self._usual[6])]
            # Ctrl+Z, Ctrl+Y, Ctrl+S and Ctrl+C are keys here, not orders to the terminal.
            modes[0] &= ~termios.IXON
            modes[3] &= ~(termios.ICANON | termios.ECHO | termios.ISIG | termios.IEXTEN)
            modes[6][termios.VMIN], modes[6][termios.VTIME] = 1, 0
            self._held = True
            # Unlike blessed's cbreak(), this keeps the keys typed while the game was starting.
            set_modes(modes)
            self.write(_MARK_PASTES)

        def _release(self) -> None:
            if self._held:
                self._held = False
                self.write(_UNMARK_PASTES)
                set_modes(self._usual)

        def _continued(self, *_: object) -> None:
            if self._held:
                self.disturbed = True
                self._hold()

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
