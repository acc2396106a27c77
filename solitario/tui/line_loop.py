"""The `line` display: type a command and Enter. It also serves pipes and dumb terminals."""

import contextlib
import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from pathlib import Path

from solitario.play.commands import Action, Command
from solitario.play.events import Event, Note, Recall
from solitario.play.session import Session
from solitario.speech.transcript import PATIENCE_SECONDS
from solitario.tui.announcer import Announcer
from solitario.tui.endings import Endings
from solitario.tui.line_input import edited_line, is_waiting, plain_line, typed_so_far
from solitario.tui.modes import current_modes, keys_held_back, modes_lent
from solitario.tui.typed.lines import obey_line

# Slices of a search that nobody asked for, so that its news usually comes with the move.
HEAD_START = 25


class LineLoop:
    def __init__(self, session: Session, announcer: Announcer, endings: Endings) -> None:
        self._session, self._announcer, self._endings = session, announcer, endings
        self._at_terminal = announcer.switchboard.around.terminal
        self._told = ""
        self._editing = False
        self._scripted = False  # the next line was piped in before the last was answered

    def run(self, events: list[Event]) -> list[Event]:
        """Until the player quits, or chooses another display: then returns what is left to tell."""
        if not self._at_terminal:
            return self._play(events)
        usual = current_modes()

        @contextlib.contextmanager
        def editor_put_away() -> Iterator[None]:
            with modes_lent(usual):
                yield
            # Not `print`, in the middle of which the stop may have come.
            again = f"{self._told}\n{typed_so_far() if self._editing else ''}"
            os.write(sys.stdout.fileno(), again.encode(sys.stdout.encoding, "replace"))

        with self._endings.pausing(editor_put_away):
            return self._play(events)

    def _play(self, events: list[Event]) -> list[Event]:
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
        self._scripted = self._session.busy and not self._at_terminal and is_waiting(False)
        self._told = self._announcer.announce(events).text
        if self._session.over and self._endings.asked:
            # The answer to a signal, which must neither cut it short nor wait on an unread pipe.
            if not _output_is_read():
                _discard_output()
            self._print(self._told)
            return
        with self._endings.waiting():
            _wait_until_read()
            self._print(self._told)

    def _print(self, text: str) -> None:
        try:
            print(text, flush=True)
        except OSError as error:
            if not self._at_terminal or error.errno != errno.EIO:
                raise
            _discard_output()  # the terminal has closed, which is one way to leave

    def _answer(self) -> list[Event]:
        """One for each line, so a search that it asks for is waited for. Late news comes apart."""
        session = self._session
        if news := self._late_news():
            return news
        line = self._read()
        self._announcer.cut()
        events = obey_line(session, self._announcer.narrator.say, line)
        while session.searching:
            self._endings.check()
            found = session.work()
            if found != [Note.THINKING]:
                events += found
            elif self._at_terminal:
                self._tell(found)
        recalled = any(isinstance(event, Recall) for event in events)  # old words take no news
        for _ in range(HEAD_START if session.warning_due and not recalled else 0):
            events += session.work()
        return events

    def _late_news(self) -> list[Event]:
        """A script waits for it, so that its output repeats. A player's first key ends the wait."""
        session, at_terminal = self._session, self._at_terminal
        with keys_held_back() if at_terminal and session.busy else contextlib.nullcontext():
            while session.busy and (self._scripted or not is_waiting(at_terminal)):
                self._endings.check()
                if news := session.work():
                    return news
        return []

    def _read(self) -> str:
        self._editing = self._at_terminal
        try:
            with self._endings.waiting():
                # No prompt, which a screen reader would say each time.
                return edited_line() if self._at_terminal else plain_line()
        finally:
            self._editing = False


def _output_is_read() -> bool:
    return sys.platform == "win32" or bool(select.select([], [sys.stdout], [], PATIENCE_SECONDS)[1])


def _wait_until_read() -> None:
    """In short turns, since Python misses a signal that comes just as a write starts to block."""
    with contextlib.suppress(io.UnsupportedOperation, TypeError):  # a caller's stream is no file
        while not _output_is_read():
            pass


def _discard_output() -> None:
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
