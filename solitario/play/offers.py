"""Moves offered to the player: the useful ones, hints, and the way to a win."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from solitario.engine.moves import Reason, Refusal
from solitario.play.commands import Action
from solitario.play.events import Event, LostAt, Note, Offered
from solitario.play.searches import Search
from solitario.play.table import Table
from solitario.play.useful import Gain, Option, appraise, useful_moves
from solitario.solver.answers import Advice, Outlook, Verdict

if TYPE_CHECKING:
    from solitario.solver.hints import Hinter
    from solitario.solver.oracle import Oracle

ADVISING = (Action.MOVES, Action.HINT, Action.WINNABLE)

# What these achieve says less than the solver's own reason.
_WEAK = (Gain.NOTHING, Gain.UNCOVERS, Gain.DIGS)


class Offer(NamedTuple):
    accept: Callable[[], list[Event]]
    option: Option | None = None
    number: int = 0  # its place among the useful moves


class Adviser:
    """One for each game, since the solver keeps its plan from one question to the next."""

    def __init__(self, table: Table, search: Search, watch: Search) -> None:
        self.table = table
        self.offer: Offer | None = None
        self._cautioned = table.record.helped  # that V's answers cost the records
        self._search, self._watch = search, watch
        self._asked: Action | None = None
        self._advised_on = table.changes, table.record.auto
        self._lost_at: int | None = None  # the step at which the player was warned

    def advise(self, action: Action, dropped: Offer | None) -> list[Event]:
        table = self.table
        if table.game.won:
            return [Refusal(Reason.GAME_OVER)]
        if self._search.running and action is self._asked:
            return [*table.put_back(), self._search.admit_slowness()]
        self._asked = action
        events = self._search.stop() + table.put_back()
        if action is Action.MOVES:
            return events + self._next_useful(dropped.number if dropped else 0)
        if action is Action.HINT:
            hint = self._hinter.hint(table.view, table.record.auto)
            told = self._search.start(hint, self._hinted)
        else:
            outlook = self._oracle.outlook(table.game, table.record.auto)
            told = self._search.start(outlook, self._foretold)
        if events and not told:
            # There is something to say already, so the wait is told with it, not as a third thing.
            events.append(self._search.admit_slowness())
        return events + told

    def catch_up(self) -> bool:
        """Take note of the game as it is now. True if it has changed, which outdates any search."""
        before, self._advised_on = self._advised_on, (self.table.changes, self.table.record.auto)
        return before != self._advised_on

    def watch(self) -> None:
        """After a move, find out in the background whether it lost the game."""
        game = self.table.game
        self.table.record.helped = True  # hearing no warning is help too
        if self._lost_at is None or self._lost_at >= game.index:
            self._lost_at = None
            self._watch.start(self._oracle.verdict(game.position), self._warned)

    @cached_property
    def _hinter(self) -> "Hinter":
        from solitario.solver.hints import Hinter

        return Hinter(self.table.rules)

    @cached_property
    def _oracle(self) -> "Oracle":
        from solitario.solver.oracle import Oracle

        return Oracle(self.table.rules)

    def _next_useful(self, last: int) -> list[Event]:
        options = useful_moves(self.table.rules, self.table.view)
        if not options:
            return [Note.NO_USEFUL_MOVE]
        index = last % len(options)
        return [self._offer(options[index], index + 1, len(options))]

    def _offer(self, option: Option, number: int = 0, total: int = 0) -> Offered:
        self.offer = Offer(partial(self.table.play, option.move), option, number)
        return Offered(option, number, total)

    def _advised(self, advice: Advice) -> list[Event]:
        option = appraise(self.table.rules, self.table.view, advice.move)
        aim = advice.aim if advice.aim in self.table.game.seen else None
        if option.gain is Gain.DRAWS:
            option = option._replace(aim=aim, size=advice.draws)
        elif option.gain in _WEAK and aim and aim != advice.move.card:
            option = option._replace(gain=Gain.PREPARES, aim=aim)
        elif option.gain is Gain.NOTHING:
            option = option._replace(gain=Gain.PREPARES)
        return [self._offer(option), *[Note.AUTO_SPOILS] * advice.auto_spoils]

    def _hinted(self, advice: Advice | None) -> list[Event]:
        if advice is None:
            options = useful_moves(self.table.rules, self.table.view)
            return [Note.NO_GOOD_HINT if any(o.move.card for o in options) else Note.NO_HINT]
        self.table.record.hints += 1
        return self._advised(advice)

    def _foretold(self, outlook: Outlook) -> list[Event]:
        if outlook.verdict is Verdict.UNKNOWN:
            return [Note.NOT_KNOWN]
        if outlook.advice:
            events = [Note.CAN_BE_WON, *self._advised(outlook.advice)]
        else:
            events = self._lost(outlook.last_winnable, outlook.exact)
        self.table.record.helped = True
        if not self._cautioned:
            self._cautioned = True
            events.append(Note.PEEKS if self.table.rules.hides_cards else Note.NO_RECORDS)
        return events

    def _lost(self, last_winnable: int | None, exact: bool) -> list[Event]:
        if last_winnable is None:
            return [Note.NEVER_WINNABLE if exact else Note.LOST_LONG_AGO]
        game = self.table.game
        fatal = game.steps[last_winnable + 1]
        self.offer = Offer(partial(self.table.rewind, last_winnable))
        return [LostAt(fatal.changes[0], fatal.played is None, game.index - last_winnable, exact)]

    def _warned(self, verdict: Verdict) -> list[Event]:
        if verdict is not Verdict.UNWINNABLE:
            return []
        self._lost_at = self.table.game.index
        return [Note.JUST_LOST]
