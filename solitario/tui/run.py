"""One run of the game, from the first announcement to the last, however it ends."""

import contextlib
from functools import cache
from typing import TYPE_CHECKING

from solitario.play.events import Event
from solitario.play.session import Opening, Session
from solitario.speech.transcript import Transcript
from solitario.tui.announcer import Announcer
from solitario.tui.endings import Endings
from solitario.tui.routes import Why, survey

if TYPE_CHECKING:
    from solitario.tui.key_loop import KeyLoop


def run(
    session: Session, opening: Opening, preface: list[Event], transcript: Transcript | None
) -> None:
    """`preface` is said with the first announcement."""
    announcer, endings = Announcer(session, survey(), transcript), Endings()
    with (
        endings.caught(),
        contextlib.closing(announcer),
        contextlib.closing(session),
        contextlib.suppress(KeyboardInterrupt, EOFError),
    ):
        _play(session, announcer, endings, opening, preface)


def _play(
    session: Session, announcer: Announcer, endings: Endings, opening: Opening, preface: list[Event]
) -> None:
    @cache
    def key_loop() -> "KeyLoop":
        from solitario.tui.key_loop import KeyLoop  # with blessed, which `line` does without

        return KeyLoop(session, announcer, endings)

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
            from solitario.tui.line_loop import LineLoop

            events = LineLoop(session, announcer, endings).run(events)
        else:
            events = key_loop().run(events)
