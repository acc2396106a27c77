"""One run of the game, from the first announcement to the last, however it ends."""

import contextlib
from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from solitario.play.events import Event, remark
from solitario.play.session import Opening, Session
from solitario.solver.work import complete
from solitario.speech.transcript import Transcript
from solitario.tui.announcer import Announcer, Doctor
from solitario.tui.endings import Endings
from solitario.tui.line_loop import LineLoop
from solitario.tui.routes import Why, may_say_blank, survey
from solitario.tui.switchboard import Switchboard

if TYPE_CHECKING:
    from solitario.tui.key_loop import KeyLoop


def run(
    session: Session,
    opening: Opening,
    preface: list[Event],
    transcript: Transcript | None,
    doctor: Doctor,
) -> None:
    """`preface` is said with the first announcement."""
    announcer, endings = Announcer(session, Switchboard(survey()), transcript, doctor), Endings()
    with (
        endings.caught(),
        endings.pausing(partial(_clock_stopped, session)),
        contextlib.closing(announcer),
        contextlib.closing(session),
        contextlib.suppress(KeyboardInterrupt, EOFError),
    ):
        _play(session, announcer, endings, opening, preface)


@contextlib.contextmanager
def _clock_stopped(session: Session) -> Iterator[None]:
    table = session.table
    if table is None or not table.clock.running:
        yield
        return
    table.run_clock(False)
    table.save()  # a stopped process may never be continued
    yield
    table.run_clock(True)


def _play(
    session: Session, announcer: Announcer, endings: Endings, opening: Opening, preface: list[Event]
) -> None:
    @cache
    def key_loop() -> "KeyLoop":
        from solitario.tui.key_loop import KeyLoop  # with blessed, which `line` does without

        return KeyLoop(session, announcer, endings)

    announcer.follow_settings()
    if announcer.switchboard.route.why is Why.UNASKED:
        answer = key_loop().ask_about_reader()
        if answer == "quit":
            return
        if answer in ("yes", "no"):
            session.answer_about_reader(answer)
        announcer.follow_settings()
    events = preface + complete(session.open(opening), between=endings.check)
    if may_say_blank(session.settings, announcer.switchboard.around):
        events.append(remark("speech.use_tab"))
    while events:
        if announcer.display == "line":
            events = LineLoop(session, announcer, endings).run(events)
        else:
            events = key_loop().run(events)
