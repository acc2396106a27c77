"""Playing by single keys, under the `board`, `text` and `still` displays."""

import contextlib
import gc
import time
from collections.abc import Iterator
from typing import Literal

from solitario.narration.narrator import Announcement
from solitario.play.commands import Action, Command
from solitario.play.events import Event, Recall, goes_back, remark
from solitario.play.keymap import ALWAYS_QUITS
from solitario.play.replies import Question
from solitario.play.session import Session
from solitario.tui.announcer import Announcer
from solitario.tui.display import Display
from solitario.tui.endings import Endings
from solitario.tui.keyboard import Input, Key, Keyboard, Mouse, Paste
from solitario.tui.menu_names import command_for
from solitario.tui.still import StillDisplay
from solitario.tui.terminal import Terminal
from solitario.tui.text import TextDisplay
from solitario.tui.typed.lines import read_answer

_ROUND = ("board", "text", "still")
# News that comes sooner would replace the last announcement before a reader had taken it in.
NEWS_SECONDS = 0.4


class KeyLoop:
    def __init__(self, session: Session, announcer: Announcer, endings: Endings) -> None:
        self._session, self._announcer, self._endings = session, announcer, endings
        self._terminal = Terminal()
        self._keyboard = Keyboard(self._terminal)
        self._display = Display(self._terminal)
        self._showing = ""
        self._shown: tuple[Announcement, list[Event]] | None = None
        self._shown_at = 0.0
        announcer.switchboard.wake = self._terminal.wake

    def ask_about_reader(self) -> Literal["yes", "no", "quit", "reader_started"]:
        with self._terminal_taken():
            while True:
                self._tell([remark("first_run.question")])
                while not isinstance(key := self._read(None), Key):
                    if self._announcer.switchboard.stale:
                        return "reader_started"
                letter = key.text.lower()
                if key.name == ALWAYS_QUITS or letter == "q":
                    return "quit"
                if letter in ("y", "s", "n"):
                    self._keyboard.skip_enter()
                    return "no" if letter == "n" else "yes"

    def run(self, events: list[Event]) -> list[Event]:
        """Until the player quits, or chooses `line`: then returns the events still to be told."""
        with self._terminal_taken():
            while True:
                if events:
                    self._prepare_to_leave()
                    self._announcer.follow_settings()
                    if self._announcer.display == "line":
                        return events
                    self._tell(events)
                if self._session.over:
                    return []
                try:
                    events = self._next_events()
                except KeyboardInterrupt:
                    if won := self._session.close():
                        self._tell(won)
                    raise

    @contextlib.contextmanager
    def _terminal_taken(self) -> Iterator[None]:
        with self._terminal.taken(), self._endings.pausing(self._terminal_lent):
            gc.freeze()  # or a full collection goes through every module, and holds up a key
            try:
                yield
            finally:
                gc.unfreeze()
                self._switch_to("")

    @contextlib.contextmanager
    def _terminal_lent(self) -> Iterator[None]:
        name = self._showing
        self._switch_to("")
        with self._terminal.lent():
            yield
        self._show_afresh(name)

    def _show_afresh(self, name: str) -> None:
        """A new display takes nothing on the screen for granted."""
        self._terminal.disturbed = False
        self._switch_to("")
        self._switch_to(name)
        if self._shown:
            self._display.show(*self._shown)

    def _prepare_to_leave(self) -> None:
        """While the reader can still be cancelled, since the next route may not speak to it."""
        switchboard = self._announcer.switchboard
        leaving = switchboard.route_under(self._session.settings).display != self._showing
        speaking = switchboard.route.speech == "reader"
        if speaking and (leaving or self._session.over) and self._display.draw_out_echo():
            self._announcer.cut()

    def _tell(self, events: list[Event]) -> None:
        self._switch_to(self._announcer.display)
        self._shown = self._announcer.announce(events), events
        self._display.show(*self._shown)
        self._shown_at = time.monotonic()

    def _switch_to(self, name: str) -> None:
        if name == self._showing:
            return
        self._showing, old, self._display = name, self._display, self._make(name)
        old.leave()
        if name:
            self._display.enter()

    def _make(self, name: str) -> Display:
        session, narrator = self._session, self._announcer.narrator
        switchboard = self._announcer.switchboard
        if name == "text":
            return TextDisplay(
                self._terminal, lambda: session.settings, lambda: switchboard.around.reader
            )
        if name == "still":
            reader = switchboard.around.reader
            return StillDisplay(self._terminal, reader is not None and reader.name == "NVDA")
        if name == "board":
            from solitario.tui.board.display import BoardDisplay
            from solitario.tui.board.scene import scene_of

            return BoardDisplay(self._terminal, lambda: scene_of(session, narrator.say))
        return Display(self._terminal)

    def _next_events(self) -> list[Event]:
        session, keyboard = self._session, self._keyboard
        if self._terminal.disturbed:
            self._show_afresh(self._showing)
        # A burst of keys is drawn once, at its end.
        timeout = 0.0 if keyboard.pending else self._display.refresh()
        while session.holds_keys or (session.busy and not keyboard.pending):
            self._endings.check()
            asked = session.searching
            if events := session.work():
                return events if asked else self._in_its_time(events)
            timeout = self._display.refresh()
        if events := self._announcer.unheard():
            return events
        given = self._read(timeout)
        return self._respond(given) if given else []

    def _in_its_time(self, news: list[Event]) -> list[Event]:
        """Late news joins the answer to a key that comes first, unless that key goes back."""
        given = self._read(max(self._shown_at + NEWS_SECONDS - time.monotonic(), 0))
        if not given:
            return news
        answer = self._respond(given)
        if any(map(goes_back, answer)):
            return answer
        return news + [event for event in answer if not isinstance(event, Recall)]

    def _read(self, timeout: float | None) -> Input | None:
        with self._endings.waiting():
            return self._keyboard.read(timeout)

    def _respond(self, given: Input) -> list[Event]:
        session = self._session
        if isinstance(given, Mouse):
            command = self._display.point(given)
            if command:
                self._announcer.cut()
            return self._obey(command) if command else []
        self._announcer.cut()
        if isinstance(given, Key):
            self._display.pressed(given.name)
        if isinstance(session.pending, Question) and given != Key(ALWAYS_QUITS):
            return self._type(session.pending, given)
        if isinstance(given, Paste):
            return [remark("typing.pasted")]
        command = command_for(session, self._announcer.narrator.say, given.name)
        steered = self._display.steer(command)
        return self._obey(steered) if isinstance(steered, Command) else steered

    def _obey(self, command: Command) -> list[Event]:
        if command.action is Action.DISPLAY:
            return self._next_display()
        return self._session.handle(command)

    def _type(self, question: Question, given: Key | Paste) -> list[Event]:
        name = given.name if isinstance(given, Key) else ""
        if name == "escape" or (name == "enter" and not question.text):
            return self._obey(Command(Action.NO))
        if name != "enter":
            return [question.edit(given.text, erase=name == "backspace")]
        language = self._announcer.narrator.say.language
        understood = read_answer(question.text, language, question.ask, self._session.rules)
        if isinstance(understood, Command):
            return self._obey(understood)
        self._obey(Command(Action.NO))
        return [understood]

    def _next_display(self) -> list[Event]:
        """For this run only: the options menu is for a lasting change."""
        session, switchboard = self._session, self._announcer.switchboard
        name = _ROUND[(_ROUND.index(self._showing) + 1) % len(_ROUND)]
        if switchboard.route_under(session.settings._replace(display=name)).display != name:
            name = _ROUND[0]  # `still` with no speech would be nothing at all
        session.preferences.override(display=name)
        session.pending = None
        session.renew_offer()
        return [remark(f"display.{name}")]
