"""A game laid out again, to be gone through with undo and redo."""

from solitario.engine.game import Game
from solitario.play import events as ev
from solitario.play.events import Event, Note
from solitario.play.records import Record
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.table import Table


class Replay(Table):
    """Nothing is stored, until a move of the player's own makes it a game to practise on.

    A won game stops short of its last step, so that going through it wins nothing.
    """

    def __init__(self, source: Record, now: Now, saver: Saver) -> None:
        old = source.game
        game = Game(*old.deal)
        game.go_to(old.steps[: old.index if old.won else old.index + 1])
        game.seen |= old.seen
        record = Record(game, source.deal, source.auto, source.winnable)
        record.helped = record.practice = True
        super().__init__(record, now, saver)
        self.played_on = False
        self.losing_step: int | None = None
        self._end = ev.ReviewEnd(old.won, old.step.played)
        self._before_the_win = game.step if old.won else None
        self._moves = old.step.moves

    @property
    def counts(self) -> bool:
        return self.played_on

    def turn_to(self, index: int) -> None:
        """With nothing told."""
        self.game.index = index
        self.view = self.game.view

    def context(self) -> list[Event]:
        return [] if self.played_on else [Note.IN_REVIEW, self._place()]

    def save(self) -> None:
        if self.played_on:
            super().save()

    def redo(self) -> list[Event]:
        at_end = self.game.index == len(self.game.steps) - 1
        return [self._end] if at_end and not self.played_on else super().redo()

    def go_to_mark(self) -> list[Event]:
        """Until the player sets a mark, it is the way to the deal."""
        if self.game.mark or self.played_on:
            return super().go_to_mark()
        if not self.game.index:
            return [self._place()]
        events = self._go_to(self.game.steps[:1], ev.BackTo.DEAL)
        return [event for event in events if not isinstance(event, ev.ReviewPlace)]

    def _changed(self, event: Event, retraced: bool = False) -> list[Event]:
        if self.played_on:
            return super()._changed(event, retraced)
        if self.game.won and self.game.steps[-2] is self._before_the_win:
            # That win is counted already.
            del self.game.steps[-1]
            self.game.index -= 1
            return [*self.put_back(), self._end]
        self.played_on = not retraced
        if self.played_on:
            self.record.played = self.game.step.moves > 0
            return [*super()._changed(event), Note.PLAYING_ON]
        events = super()._changed(event, retraced)
        self.record.played = False
        self.run_clock(False)
        return [*events, self._place()]

    def _place(self) -> ev.ReviewPlace:
        game = self.game
        return ev.ReviewPlace(game.step.moves, self._moves, game.index == self.losing_step)
