"""The `line` display: type a command and Enter. It also serves pipes and dumb terminals."""

import contextlib
import sys

from solitario.narration import menus
from solitario.play.commands import Action, Command
from solitario.play.events import Event
from solitario.play.session import Session
from solitario.tui.announcer import Announcer
from solitario.tui.typed import LONGEST_LINE, read_line

_LONGEST_BYTES = 4 * LONGEST_LINE + 8


def run_lines(session: Session, announcer: Announcer, events: list[Event]) -> list[Event]:
    """Until the player quits, or chooses another display: then returns what is still to be told."""
    editing = announcer.around.terminal
    if editing:
        with contextlib.suppress(ImportError):  # the Windows console edits lines by itself
            import readline  # noqa: F401
    while True:
        announcer.follow_settings()
        if announcer.route.display != "line":
            return events
        print(announcer.announce(events).text, flush=True)
        if session.over:
            return []
        line = _input(editing)
        announcer.cut()
        events = _respond(session, announcer, line)


def _respond(session: Session, announcer: Announcer, line: str | None) -> list[Event]:
    if line is None:
        return session.handle(Command(Action.QUIT))
    say, stack = announcer.narrator.say, session.browser.stack
    labels = [menus.label(say, item) for item in stack[-1].items] if stack else []
    understood = read_line(line, say.language, session.asking, labels)
    return session.handle(understood) if isinstance(understood, Command) else [understood]


def _input(editing: bool) -> str | None:
    """None at the end of input. There is no prompt, which a reader would say each time."""
    try:
        if editing:
            return input()
        data = rest = sys.stdin.buffer.readline(_LONGEST_BYTES) if sys.stdin else b""
        while len(rest) == _LONGEST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_BYTES)  # an endless line costs no memory
    except (EOFError, OSError):
        return None
    try:
        return data.decode().rstrip("\r\n") if data else None
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace").rstrip("\r\n")
