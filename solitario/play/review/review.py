"""What became of a game. It asks V's question, so neither can contradict the other."""

from collections.abc import Sequence

from solitario.engine.automatic import Auto
from solitario.engine.judge import judge
from solitario.engine.moves import Outcome
from solitario.play import events as ev
from solitario.play.advice.adviser import Adviser, is_made
from solitario.play.advice.searches import Search
from solitario.play.advice.useful import appraise
from solitario.play.events import Event, Fate, Note
from solitario.play.records import Record
from solitario.play.replies import MoveOffer, Reply, RewindOffer
from solitario.play.review.par import solver_win
from solitario.play.review.replay import Replay
from solitario.play.review.ways import shorter_ways, whole_way
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.solver.deals import is_won
from solitario.solver.hindsight.cause import judged
from solitario.solver.hindsight.harm import bad_card, harm_in_sight
from solitario.solver.results import Cause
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
            return (yield from self._of_a_win())
        table, last, tried = self.table, self.table.game.index, set[int]()
        while True:
            verdict = yield from self.adviser.outlook(brisk=table.rules.hides_cards)
            if {Note.NOT_KNOWN, Note.LOST_LONG_AGO} & set(verdict.events):
                verdict = yield from self.adviser.outlook()  # or it would know less than V
            if not isinstance(verdict.offer, RewindOffer):
                return self._without_blame(verdict)
            step, lost = verdict.offer.step, verdict.events[0]
            assert isinstance(lost, ev.LostAt)
            fatal = table.game.steps[step + 1]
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
        blame = ev.Blame(fatal.moves, fatal.played, by_auto=same or not fatal.played)
        fate = Fate.LOST if lost.exact else Fate.LOST_SINCE if lost.proved else Fate.DOUBTFUL
        cause = Cause.UNKNOWN
        if lost.exact:
            table.losing_step = step + 1
            cause, blame, offer = yield from self._judge(step, blame, offer)
        option = offer.option if offer else None
        switched = table.record.auto is not self.source.auto
        return self._offering(
            ev.Reviewed(fate, self._moves, blame, option, cause=cause),
            offer,
            [ev.AutoSwitched(table.record.auto)] if switched else [],
        )

    def _judge(
        self, step: int, blame: ev.Blame, winning: MoveOffer | None
    ) -> Work[tuple[Cause, ev.Blame, MoveOffer | None]]:
        """The move that was better on the cards seen is the one to offer, if it wins too."""
        table, source = self.table, self.source
        fatal = table.own_steps[step + 1]
        found = yield from judged(
            table.rules, table.own_steps, step + 1, source.auto, source.game.seen
        )
        rules, before, harm = table.rules, table.game.position, None
        if found.cause is Cause.LUCK:
            harm = yield from bad_card(rules, before, found.view, fatal)
        elif found.cause is Cause.MISTAKE and not blame.by_auto:
            harm = yield from harm_in_sight(rules, found.view, fatal)
            if found.better and not (winning and winning.option.move == found.better):
                played = judge(rules, before, found.better)
                assert isinstance(played, Outcome)
                if (yield from is_won(rules, played.position)):
                    winning = MoveOffer(appraise(rules, table.view, found.better))
        return found.cause, blame._replace(hinted=found.hinted, harm=harm), winning

    def _of_a_win(self) -> Work[Reply]:
        table = self.table
        win = yield from solver_win(self.source)
        ways = yield from shorter_ways(self.source, table.own_steps)
        stretches = tuple(way.stretch for way in ways)
        table.ways = [way for way in ways if way.stretch.needed]
        if win and 1 < win.step.moves < self._moves:
            table.ways.append(whole_way(win, table.own_steps, self._moves))
        par = win.step.moves if win else None
        found = ev.Reviewed(Fate.WON, self._moves, solver_moves=par, stretches=stretches)
        if not table.ways:
            return self._from_the_deal(found)
        table.turn_to(table.ways[0].start)
        return Reply([found, ev.ReviewOffer(stretch=table.ways[0].stretch, told=True)], table.offer)

    def _without_blame(self, verdict: Reply) -> Reply:
        if isinstance(verdict.offer, MoveOffer):
            found = ev.Reviewed(Fate.WINNABLE, self._moves, better=verdict.offer.option)
            spoils = [event for event in verdict.events if event is Note.AUTO_SPOILS]
            return self._offering(found, verdict.offer, spoils)
        fates = {Note.NEVER_WINNABLE: Fate.NEVER_WINNABLE, Note.LOST_LONG_AGO: Fate.LOST_LONG_AGO}
        fate = next((fate for note, fate in fates.items() if note in verdict.events), Fate.UNKNOWN)
        cause = Cause.DEAL if fate is Fate.NEVER_WINNABLE else Cause.UNKNOWN
        return self._from_the_deal(ev.Reviewed(fate, self._moves, cause=cause))

    def _offering(
        self, found: ev.Reviewed, offer: MoveOffer | None, more: Sequence[Event]
    ) -> Reply:
        if not offer:
            return Reply([found, *more])
        self.table.better = self.table.game.index, offer
        return Reply([found, ev.ReviewOffer(offer.option, told=True), *more], offer)

    def _from_the_deal(self, found: ev.Reviewed) -> Reply:
        self.table.turn_to(0)
        return Reply([found, ev.ReviewPlace(0, self._moves, losing=False)])
