"""Moves offered to the player: the useful ones, hints, and the way to a win."""

from functools import cached_property
from typing import TYPE_CHECKING

from solitario.engine.moves import Reason, Refusal
from solitario.play.advice.searches import Search
from solitario.play.advice.useful import Gain, appraise, useful_moves
from solitario.play.commands import Action
from solitario.play.events import Event, LostAt, Note, Offered
from solitario.play.replies import MoveOffer, Offer, Reply, RewindOffer
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.results import Advice, Verdict
from solitario.solver.solvers import Hinter, has_solver, hinter_for
from solitario.solver.work import Work

if TYPE_CHECKING:
    from solitario.solver.oracle import Oracle

ADVISING = (Action.MOVES, Action.HINT, Action.WINNABLE)

# What these achieve says less than the solver's own reason.
_WEAK = (Gain.NOTHING, Gain.UNCOVERS, Gain.DIGS)


class Adviser:
    """Answers M, H and V, and warns of a losing move.

    There is one for each game, since the solver keeps its plan from one question to the next.
    """

    def __init__(self, table: Table, search: Search, now: Now) -> None:
        self.table = table
        self.watch = Search(now, quiet=True)  # for the warning
        self._search = search
        self._cautioned = table.record.helped  # that V's answers cost the records
        self._asked: Action | None = None
        self._advised_on = table.changes, table.record.auto
        self._lost_at: int | None = None  # the step at which the player was warned

    def advise(self, action: Action, dropped: Offer | None) -> Reply:
        """`dropped` is the offer that this key has declined."""
        table, search = self.table, self._search
        if table.game.won:
            return Reply([Refusal(Reason.GAME_OVER)])
        if search.running and action is self._asked:
            return Reply([*table.put_back(), search.admit_slowness()])
        self._asked = action
        events = search.stop() + table.put_back()
        if action is Action.MOVES:
            reply = self._next_useful(dropped.number if isinstance(dropped, MoveOffer) else 0)
        elif has_solver(table.rules):
            reply = search.start(self._hint() if action is Action.HINT else self._outlook())
        else:
            reply = Reply([Note.NO_SOLVER])
        if events and not reply.events:
            # "Thinking" joins these words, or one key would get three announcements.
            events.append(search.admit_slowness())
        return Reply(events + reply.events, reply.offer)

    def catch_up(self, warn: bool) -> list[Event]:
        """If the game has changed, stop the searches of the old position, and watch the new."""
        table = self.table
        before, self._advised_on = self._advised_on, (table.changes, table.record.auto)
        if before == self._advised_on:
            return []
        self.watch.stop()
        moved = before[0] != table.changes and table.went_forward
        if warn and moved and has_solver(table.rules) and not table.game.won:
            table.record.helped = True  # hearing no warning is help too
            if self._lost_at is None or self._lost_at >= table.game.index:
                self._lost_at = None
                self.watch.start(self._warning())
        return self._search.stop()

    @cached_property
    def _oracle(self) -> "Oracle":
        from solitario.solver.oracle import Oracle

        return Oracle(self.table.rules)

    @cached_property
    def _hinter(self) -> Hinter:
        return hinter_for(self.table.rules)

    def _next_useful(self, last: int) -> Reply:
        options = useful_moves(self.table.rules, self.table.view)
        if not options:
            return Reply([Note.NO_USEFUL_MOVE])
        number = last % len(options) + 1
        option = options[number - 1]
        return Reply([Offered(option, number, len(options))], MoveOffer(option, number))

    def _hint(self) -> Work[Reply]:
        table = self.table
        advice = yield from self._hinter.hint(table.view, table.record.auto)
        if advice is None:
            any_move = any(option.move.card for option in useful_moves(table.rules, table.view))
            return Reply([Note.NO_GOOD_HINT if any_move else Note.NO_HINT])
        table.record.hints += 1
        return self._offering(advice)

    def _outlook(self) -> Work[Reply]:
        table = self.table
        outlook = yield from self._oracle.outlook(table.game, table.record.auto)
        if outlook.verdict is Verdict.UNKNOWN:
            return Reply([Note.NOT_KNOWN])
        if outlook.advice:
            reply = self._offering(outlook.advice)
            reply.events.insert(0, Note.CAN_BE_WON)
        else:
            reply = self._lost(outlook.last_winnable, outlook.exact)
        table.record.helped = True
        if not self._cautioned:
            self._cautioned = True
            reply.events.append(Note.PEEKS if table.rules.hides_cards else Note.NO_RECORDS)
        return reply

    def _warning(self) -> Work[Reply]:
        game = self.table.game
        if (yield from self._oracle.verdict(game.position)) is not Verdict.UNWINNABLE:
            return Reply()
        self._lost_at = game.index
        return Reply([Note.JUST_LOST])

    def _offering(self, advice: Advice) -> Reply:
        option = appraise(self.table.rules, self.table.view, advice.move)
        aim = advice.aim if advice.aim in self.table.game.seen else None
        if option.gain is Gain.DRAWS:
            option = option._replace(aim=aim, size=advice.draws)
        elif option.gain in _WEAK and aim and aim != advice.move.card:
            option = option._replace(gain=Gain.PREPARES, aim=aim)
        elif option.gain is Gain.NOTHING:
            option = option._replace(gain=Gain.PREPARES)
        spoils = [Note.AUTO_SPOILS] if advice.auto_spoils else []
        return Reply([Offered(option), *spoils], MoveOffer(option))

    def _lost(self, last_winnable: int | None, exact: bool) -> Reply:
        if last_winnable is None:
            return Reply([Note.NEVER_WINNABLE if exact else Note.LOST_LONG_AGO])
        game = self.table.game
        fatal = game.steps[last_winnable + 1]
        lost = LostAt(fatal.changes[0], fatal.played is None, game.index - last_winnable, exact)
        return Reply([lost], RewindOffer(last_winnable))
