"""A game under way, and everything that changes it."""

from math import ceil

from solitario.engine.automatic import Auto
from solitario.engine.blocked import coming_up
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.game import Step
from solitario.engine.judge import has_place, judge
from solitario.engine.moves import DRAW, Drew, Move, Moved, Reason, Refusal
from solitario.engine.position import View, column
from solitario.play.clock import Clock, Now
from solitario.play.events import (
    AutoSwitched,
    Event,
    Note,
    Played,
    PutBack,
    Rewound,
    Standing,
    Undone,
    Won,
)
from solitario.play.focus import Focus
from solitario.play.notices import Notices
from solitario.play.records import Record


class Table:
    def __init__(self, record: Record, now: Now) -> None:
        self.record = record
        self.game = record.game
        self.rules = record.game.rules
        self.clock = Clock(now, record.seconds)
        self.view: View = self.game.view
        self.focus = Focus(column(1))
        self.hand: tuple[Card, ...] = ()  # still on their pile, so putting back costs nothing
        self.changes = 0  # how often the game has changed
        self._sweep_due = False
        self._notices = Notices(self.game)

    @property
    def standing(self) -> Standing:
        seconds = int(self.clock.seconds)
        return Standing(self.rules, self.game.score(seconds), self.game.step.moves, seconds)

    def run_clock(self, running: bool) -> None:
        self.clock.run(running and self.record.played and not self.game.won)

    def put_back(self) -> list[Event]:
        held, self.hand = self.hand, ()
        return [PutBack(held)] if held else []

    def play(self, move: Move) -> list[Event]:
        step = self.game.play(move, self.record.auto)
        if isinstance(step, Refusal):
            return [step]
        if isinstance(step.played, Moved) and step.played.cards[-1:] == self.hand[-1:]:
            self.hand = ()
        return self._stepped(step) + self.outcome()

    def settle(self) -> list[Event]:
        """The automatic moves and the notices that are due with no move from the player."""
        step = self.game.settle(self.record.auto)
        return (self._stepped(step) if step else []) + self.outcome()

    def skip(self) -> list[Event]:
        """Draw until a card has a place. Cards known to have none are not worth the moves."""
        if isinstance(refusal := judge(self.rules, self.view, DRAW), Refusal):
            return [Refusal(Reason.GAME_OVER) if self.game.won else refusal]
        passed = self.view.waste[-1:]
        one_pass = ceil(len(self.view.stock + self.view.waste) / self.rules.draw) + 1
        events: list[Event] = []
        last: Played | None = None
        turned_over = False
        for draws in range(1, one_pass + 1):
            ahead = (card for card in coming_up(self.rules, self.view) if card not in passed)
            if not any(card == UNSEEN or has_place(self.rules, self.view, card) for card in ahead):
                break
            step = self.game.play(DRAW, self.record.auto)
            assert isinstance(step, Step)
            events += self._stepped(step)[:-1]
            last = self._played(step)._replace(draws=draws, turned_over=turned_over)
            turned_over |= not self.view.waste
            if last.playable or last.automatic:
                return [*events, last, *self.outcome()]
        if last is None:
            return [Note.NOTHING_TO_SKIP_TO]
        return [*events, Note.NOTHING_TO_SKIP_TO, last, *self.outcome()]

    def switch_auto(self, on: Auto) -> list[Event]:
        if self.game.won:
            return [Refusal(Reason.GAME_OVER)]
        if step := self.game.finish():
            return self._stepped(step) + self.outcome()
        self.choose_auto(on if self.record.auto is Auto.OFF else Auto.OFF)
        return [AutoSwitched(self.record.auto), *self.sweep()]

    def choose_auto(self, mode: Auto) -> None:
        self._sweep_due |= mode is not self.record.auto
        self.record.auto = mode

    def sweep(self) -> list[Event]:
        """The chain that switching auto-move on sets off, once the player is at the table."""
        due = self._sweep_due and self.record.auto is not Auto.OFF
        self._sweep_due = False
        step = self.game.settle(self.record.auto) if due else None
        return self._stepped(step) + self.outcome() if step else []

    def undo(self) -> list[Event]:
        step = self.game.undo()
        if step is None:
            return [Refusal(Reason.GAME_OVER) if self.game.won else Note.NOTHING_TO_UNDO]
        self._notices.went_back()
        return [*self.refresh(), Undone(step.played, step.automatic, self.view)]

    def redo(self) -> list[Event]:
        step = self.game.redo()
        if step is None:
            return [Refusal(Reason.GAME_OVER) if self.game.won else Note.NOTHING_TO_REDO]
        return [*self.refresh(), self._played(step)]

    def rewind(self, index: int) -> list[Event]:
        steps = self.game.index - index
        for _ in range(steps):
            self.game.undo()
        self._notices.went_back()
        before, events = self.view, self.refresh()
        changed = (pile for pile in self.rules.piles if before.cards(pile) != self.view.cards(pile))
        return [*events, Rewound(steps, tuple(changed), self.view)]

    def refresh(self) -> list[Event]:
        """Catch up with a change to the game."""
        self.changes += 1
        before, self.view = self.view, self.game.view
        pile = self.focus.pile
        if before.cards(pile) != self.view.cards(pile):
            self.focus = Focus(pile)  # if its pile is untouched, it stays on the very card
        return self.put_back()

    def _stepped(self, step: Step) -> list[Event]:
        self.record.played |= step.played is not None
        self.run_clock(True)
        if step.progress:
            self._notices.progressed()
        return [*self.refresh(), self._played(step)]

    def _played(self, step: Step) -> Played:
        drawn = step.played.cards[-1] if isinstance(step.played, Drew) else None
        playable = (
            drawn is not None
            and self.view.waste[-1:] == (drawn,)
            and has_place(self.rules, self.view, drawn)
        )
        return Played(step.played, step.automatic, self.view, playable)

    def outcome(self) -> list[Event]:
        """The win, or any notice that is due."""
        return [Won(self.standing)] if self.game.won else self._notices.due()
