"""One run of the game, from the first announcement to the last, however it ends."""

import contextlib
import signal
from functools import cache
from types import FrameType
from typing import TYPE_CHECKING

from solitario.play.events import Event
from solitario.play.session import Opening, Session
from solitario.speech.transcript import Transcript
from solitario.tui.announcer import Announcer
from solitario.tui.routes import Why, survey

if TYPE_CHECKING:
    from solitario.tui.key_loop import KeyLoop

_ENDINGS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
]


def run(
    session: Session, opening: Opening, preface: list[Event], transcript: Transcript | None
) -> None:
    """`preface` is said with the first announcement."""
    announcer = Announcer(session, survey(), transcript)
    for ending in _ENDINGS:
        signal.signal(ending, _end)
    try:
        with contextlib.suppress(KeyboardInterrupt, EOFError):
            _play(session, announcer, opening, preface)
        _ignore_endings()
        session.close()
    finally:
        announcer.close()


def _play(session: Session, announcer: Announcer, opening: Opening, preface: list[Event]) -> None:
    @cache
    def key_loop() -> "KeyLoop":
        from solitario.tui.key_loop import KeyLoop  # with blessed, which `line` does without

        return KeyLoop(session, announcer)

    announcer.follow_settings()
    if announcer.route.why is Why.UNASKED:
        uses_reader = key_loop().ask_about_reader()
        if uses_reader is None:
            return
        session.sitting.change("screen_reader", "yes" if uses_reader else "no")
        announcer.follow_settings()
    events = preface + session.open(opening)
    while events:
        if announcer.route.display == "line":
            from solitario.tui.line_loop import run_lines

            events = run_lines(session, announcer, events)
        else:
            events = key_loop().run(events)


def _end(number: int, frame: FrameType | None) -> None:
    _ignore_endings()
    raise KeyboardInterrupt


def _ignore_endings() -> None:
    """A second signal must not interrupt the restoring of the terminal, or the last save."""
    for ending in _ENDINGS:
        signal.signal(ending, signal.SIG_IGN)
