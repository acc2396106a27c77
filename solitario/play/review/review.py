"""What became of a game. It asks V's question, so the two cannot disagree."""

from solitario.engine.automatic import Auto
from solitario.play import events as ev
from solitario.play.advice.adviser import Adviser, is_made
from solitario.play.advice.searches import Search
from solitario.play.events import Event, Fate, Note
from solitario.play.records import Record
from solitario.play.replies import MoveOffer, Reply, RewindOffer
from solitario.play.review.par import solver_moves
from solitario.play.review.replay import Replay
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.solver.work import Work


class Review:
    """A replay, with the adviser that has searched it and so knows the way on from there."""

    def __init__(self, source: Record, search: Search, now: Now, saver: Saver) -> None:
        self.source = source
        self.table = Replay(source, now, saver)
        self.adviser = Adviser(self.table, search, now, saver)
        self._won, self._moves = source.game.won, source.game.step.moves

    def find(self) -> Work[Reply]:
        """Leaves the table where there is most to learn, with a winning move on offer if any."""
        if self._won:
            par = yield from solver_moves(self.source)
            return self._from_the_deal(Fate.WON, par)
        table, last, tried = self.table, self.table.game.index, set[int]()
        while True:
            verdict = yield from self.adviser.outlook()
            if not isinstance(verdict.offer, RewindOffer):
                return self._without_blame(verdict)
            step, lost = verdict.offer.step, verdict.events[0]
            assert isinstance(lost, ev.LostAt)
            fatal, events = table.game.steps[step + 1], list[Event]()
            table.turn_to(step)
            if table.record.auto is Auto.ALL:  # it could spoil the better move too
                table.record.auto = Auto.OFF
            better = (yield from self.adviser.outlook()).offer
            offer = better if isinstance(better, MoveOffer) else None
            same = bool(offer and fatal.played and is_made(offer.option.move, fatal.played))
            if not same or fatal.automatic or step in tried:
                break
            # The search had left that move in doubt, and has now found a win that starts with it.
            tried.add(step)
            table.turn_to(last)
        if table.record.auto is not self.source.auto:
            events.append(ev.AutoSwitched(table.record.auto))
        table.losing_step = step + 1 if lost.exact else None
        fate = Fate.LOST if lost.exact else Fate.LOST_SINCE if lost.proved else Fate.DOUBTFUL
        blame = ev.Blame(fatal.moves, fatal.played, by_auto=same or not fatal.played)
        option = offer.option if offer else None
        return Reply([ev.Reviewed(fate, self._moves, blame, option), *events], offer)

    def _without_blame(self, verdict: Reply) -> Reply:
        if isinstance(verdict.offer, MoveOffer):
            found = ev.Reviewed(Fate.WINNABLE, self._moves, better=verdict.offer.option)
            spoils = [event for event in verdict.events if event is Note.AUTO_SPOILS]
            return Reply([found, *spoils], verdict.offer)
        fates = {Note.NEVER_WINNABLE: Fate.NEVER_WINNABLE, Note.LOST_LONG_AGO: Fate.LOST_LONG_AGO}
        told = (fate for note, fate in fates.items() if note in verdict.events)
        return self._from_the_deal(next(told, Fate.UNKNOWN))

    def _from_the_deal(self, fate: Fate, par: int | None = None) -> Reply:
        self.table.turn_to(0)
        return Reply([ev.Reviewed(fate, self._moves, solver_moves=par)])
