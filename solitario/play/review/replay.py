"""A game laid out again, to be gone through with undo and redo."""

from solitario.engine.game import Game, Step
from solitario.play import events as ev
from solitario.play.events import Event, Note
from solitario.play.records import Record
from solitario.play.replies import MoveOffer, WayOffer
from solitario.play.review.ways import ShorterWay
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.focus import Focus, ring
from solitario.play.table.notices import Notices
from solitario.play.table.table import Table


class ReplayNotices(Notices):
    """The ways out of a block, and the finish of a certain win, are for a game being played."""

    looking_back = True

    @property
    def certain(self) -> bool:
        return super().certain and not self.looking_back

    def work(self) -> list[Event]:
        events = super().work()
        return [Note.BLOCKED_HERE if self.looking_back and e is Note.BLOCKED else e for e in events]


class Replay(Table):
    """Nothing is stored, until a move of the player's own makes it a game to practise on.

    A won game stops short of its last step, so that going through it wins nothing. A shorter way
    takes the place of the player's steps until it is left, at either end.
    """

    notices: ReplayNotices

    def __init__(self, source: Record, now: Now, saver: Saver) -> None:
        old = source.game
        game = Game(*old.deal)
        self.own_steps = old.steps[: old.index if old.won else old.index + 1]
        game.go_to(self.own_steps)
        game.seen |= old.seen
        record = Record(game, source.deal, source.auto, source.winnable)
        record.helped = record.practice = True
        super().__init__(record, now, saver)
        self.notices = ReplayNotices(game)
        self.played_on = False
        self.losing_step: int | None = None
        self.better: tuple[int, MoveOffer] | None = None  # with the step that it is played from
        self.ways: list[ShorterWay] = []
        self.walked = False  # the player has moved the focus since hearing of the offer
        self._way: ShorterWay | None = None  # the one being gone through
        self._coming: ShorterWay | None = None  # chosen among those that start at one step
        self._end = ev.ReviewEnd(old.won, old.step.played)
        self._was_won = old.won
        self._moves = old.step.moves

    @property
    def counts(self) -> bool:
        return self.played_on

    @property
    def offer(self) -> MoveOffer | WayOffer | None:
        """What Enter does at this point, however the player came to it."""
        if self.walked or self.hand:
            return None
        return WayOffer() if self._way_from_here() else self._better_here()

    def turn_to(self, index: int) -> None:
        """With nothing told."""
        self.game.index = index
        self.view = self.game.view
        self.focus = Focus(ring(self.rules, self.view)[0])

    def context(self) -> list[Event]:
        return [] if self.played_on else [Note.IN_REVIEW, self._place()]

    def save(self) -> None:
        if self.played_on:
            super().save()

    def take_way(self) -> list[Event]:
        way = self._way = self._way_from_here()
        assert way
        self._lay_out(way.steps, way.start)
        return self.redo()

    def redo(self) -> list[Event]:
        if self.played_on or self.game.index < len(self.game.steps) - 1:
            return super().redo()
        if not (way := self._way):
            return [self._end]
        self._coming = next(iter(self.ways[self.ways.index(way) + 1 :]), None)
        self._lay_out(self.own_steps, self._coming.start if self._coming else way.end)
        return self._changed(ev.WayEnded(way.winning), retraced=True)

    def go_to_mark(self) -> list[Event]:
        """Until the player sets a mark, it is the way to the deal."""
        if self.game.mark or self.played_on:
            return super().go_to_mark()
        if not self.game.index:
            return [self._place()]
        *events, place = self._go_to(self.game.steps[:1], ev.BackTo.DEAL)
        assert isinstance(place, ev.ReviewPlace)
        return [*events, *filter(None, [place.offer])]

    def outcome(self) -> list[Event]:
        if self.played_on:
            return super().outcome()
        return self.notices.due(self.retraced)  # an end is no new result

    def _changed(self, event: Event, retraced: bool = False) -> list[Event]:
        if self.played_on:
            return super()._changed(event, retraced)
        if self._was_won and self.game.won and self.game.steps[-2] is self.own_steps[-1]:
            # That win is counted already.
            del self.game.steps[-1]
            self.game.index -= 1
            return [*self.put_back(), self._end]
        self.played_on = not retraced
        if self.played_on:
            self.notices.looking_back = False
            self.record.played = self.game.step.moves > 0
            return [*super()._changed(event), Note.PLAYING_ON]
        self._find_line()
        events = super()._changed(event, retraced)
        self.record.played = False
        self.run_clock(False)
        return [*events, self._place()]

    def _find_line(self) -> None:
        """Going back, or to a mark, may have left a shorter way or entered one."""
        index, step = self.game.index, self.game.step
        lines = [(None, self.own_steps), *((way, way.steps) for way in self.ways)]
        self._way, steps = next(
            (way, steps) for way, steps in lines if index < len(steps) and steps[index] is step
        )
        self._lay_out(steps, index)

    def _lay_out(self, steps: list[Step], index: int) -> None:
        self.game.go_to(steps)
        del self.game.steps[len(steps) :]
        self.game.index = index

    def _way_from_here(self) -> ShorterWay | None:
        ways = filter(None, () if self._way else (self._coming, *self.ways))
        return next((way for way in ways if way.start == self.game.index), None)

    def _better_here(self) -> MoveOffer | None:
        return self.better[1] if self.better and self.better[0] == self.game.index else None

    def _place(self) -> ev.ReviewPlace:
        game, self.walked = self.game, False
        if way := self._way:
            number = game.step.moves - way.stretch.first + 1
            return ev.ReviewPlace(number, way.stretch.needed, losing=False, shorter=True)
        offer = None
        if ahead := self._way_from_here():
            offer = ev.ReviewOffer(stretch=ahead.stretch)
        elif better := self._better_here():
            offer = ev.ReviewOffer(better.option)
        losing = game.index == self.losing_step
        return ev.ReviewPlace(game.step.moves, self._moves, losing, offer=offer)
