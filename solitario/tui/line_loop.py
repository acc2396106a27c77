"""The `line` display: type a command and Enter. It also serves pipes and dumb terminals."""

import contextlib
import os
import select
import sys
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer

from solitario.play.commands import Action, Command
from solitario.play.events import Event, Note
from solitario.play.session import Session
from solitario.speech.transcript import PATIENCE_SECONDS
from solitario.tui.announcer import Announcer
from solitario.tui.endings import Endings
from solitario.tui.modes import current_modes, modes_lent
from solitario.tui.typed.lines import LONGEST_LINE, obey_line

REMEMBERED_LINES = 100
_LONGEST_BYTES = 4 * LONGEST_LINE + 8


class LineLoop:
    def __init__(self, session: Session, announcer: Announcer, endings: Endings) -> None:
        self._session, self._announcer, self._endings = session, announcer, endings
        self._at_terminal = announcer.switchboard.around.terminal
        self._told = ""

    def run(self, events: list[Event]) -> list[Event]:
        """Until the player quits, or chooses another display: then returns what is left to tell."""
        while True:
            self._announcer.follow_settings()
            if self._announcer.display != "line":
                return events
            try:
                self._tell(events)
                if self._session.over:
                    return []
                events = self._answer()
            except (KeyboardInterrupt, EOFError):
                events = self._session.handle(Command(Action.QUIT))

    def _tell(self, events: list[Event]) -> None:
        self._told = self._announcer.announce(events).text
        if self._session.over and self._endings.asked:
            _last_words(self._told)
            return
        with self._endings.waiting():
            print(self._told, flush=True)

    def _answer(self) -> list[Event]:
        """One for each line, so any search is waited for."""
        session = self._session
        line = self._read()
        self._announcer.cut()
        events = obey_line(session, self._announcer.narrator.say, line)
        while session.busy:
            self._endings.check()
            found = session.work()
            if found != [Note.THINKING]:
                events += found
            elif self._at_terminal:
                self._tell(found)
        return events

    def _read(self) -> str:
        endings = self._endings
        if not self._at_terminal:
            with endings.waiting():
                return _piped_line()
        usual = current_modes()

        @contextlib.contextmanager
        def editor_put_away() -> Iterator[None]:
            with modes_lent(usual):
                yield
            print(self._told, _typed_so_far(), sep="\n", end="", flush=True)

        with endings.suspension.including(editor_put_away), endings.waiting():
            return _edited_line()  # no prompt, which a screen reader would say each time


def _last_words(text: str) -> None:
    """The answer to a signal, which must neither cut it short nor wait on an unread pipe."""
    if sys.platform != "win32" and not select.select([], [sys.stdout], [], PATIENCE_SECONDS)[1]:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
    print(text, flush=True)


def _typed_so_far() -> str:
    readline = sys.modules.get("readline")
    return readline.get_line_buffer() if readline else ""


def _edited_line() -> str:
    if sys.platform != "win32":  # the Windows console edits lines by itself
        with contextlib.suppress(ImportError):
            import readline

            if readline.get_current_history_length() > REMEMBERED_LINES:
                readline.remove_history_item(0)
    return input()


def _piped_line() -> str:
    data = rest = sys.stdin.buffer.readline(_LONGEST_BYTES) if sys.stdin else b""
    while len(rest) == _LONGEST_BYTES and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(_LONGEST_BYTES)  # an endless line costs no memory
    if not data:
        raise EOFError
    # Not UTF-16, for which a short line is often taken. And in so few letters one accent is
    # more oddness than the usual threshold allows.
    line = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "cp1252"], threshold=0.6)
    return str(line.best() or "\ufffd").rstrip("\r\n")
