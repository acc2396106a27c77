"""Moves offered to the player: the useful ones, hints, and the way to a win."""

from functools import cached_property
from typing import TYPE_CHECKING

from solitario.engine.automatic import Auto
from solitario.engine.game import Step
from solitario.engine.moves import Change, Move, Reason, Refusal
from solitario.engine.position import Position
from solitario.play.advice.explaining import explained
from solitario.play.advice.listing import in_order
from solitario.play.advice.searches import Search
from solitario.play.advice.useful import Option, useful_moves
from solitario.play.advice.warning import LossWarning
from solitario.play.commands import Action
from solitario.play.events import Event, LostAt, Note, Offered
from solitario.play.records import FREE_HINTS, HINT, PEEK
from solitario.play.replies import MoveOffer, Offer, Reply, RewindOffer
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.playout import Situation
from solitario.solver.results import Advice, Outlook, Verdict
from solitario.solver.solvers import Hinter
from solitario.solver.work import Work, at_most

if TYPE_CHECKING:
    from solitario.solver.oracle import Oracle

ADVISING = (Action.MOVES, Action.HINT, Action.WINNABLE)

# Slices that M waits for the hint. In a lost game the search for a win can take ten times as many.
PATIENCE = 1000


class Adviser:
    """Answers M, H and V, and warns of a losing move.

    There is one for each game, since the solver keeps its plan from one question to the next.
    """

    def __init__(self, table: Table, search: Search, now: Now, saver: Saver) -> None:
        self.table, self._saver = table, saver
        self.watch = Search(now, quiet=True)  # for the warning
        self.preparing = Search(now, quiet=True)  # for the next hint
        self._search = search
        self._cautioned = table.in_lesson  # that V looks at unseen cards
        self._advised_on = table.changes, table.record.auto
        self._winning: tuple[int, Step, Move] | None = None  # V's last offer, and where it was made
        self._hinted: set[Position] = set()
        self._warning = LossWarning(lambda position: self._oracle.verdict(position))
        self._watched: tuple[int, bool] | None = None

    def advise(self, action: Action, dropped: Offer | None) -> Reply:
        """`dropped` is the offer that this key has declined."""
        table, search = self.table, self._search
        if table.game.won:
            return Reply([Refusal(Reason.GAME_OVER)])
        if search.running and action is search.answers:
            return Reply([*table.put_back(), search.admit_slowness()])
        events = search.stop() + table.put_back()
        last = dropped if isinstance(dropped, MoveOffer) else None
        if action is Action.MOVES and last and last.listed:
            reply = _listing(last.listed, last.number % len(last.listed) + 1)
        elif action is Action.MOVES:
            reply = search.start(self._useful(), action)
        elif action is Action.HINT and last and last.plan and not last.in_full:
            reply = Reply([last.plan], last._replace(in_full=True))
        else:
            reply = search.start(self._hint() if action is Action.HINT else self._verdict(), action)
        if events and not reply.events:
            # "Thinking" joins these words, or one key would get three announcements.
            events.append(search.admit_slowness())
        return Reply(events + reply.events, reply.offer)

    def catch_up(self, warn: bool) -> list[Event]:
        """If the game has changed, stop the searches of the old position, and watch the new."""
        table = self.table
        before, self._advised_on = self._advised_on, (table.changes, table.record.auto)
        stopped = self._search.stop() if before != self._advised_on else []
        return stopped + self._watch(warn and not table.game.won)

    def _watch(self, warn: bool) -> list[Event]:
        table = self.table
        before, self._watched = self._watched, (table.changes, warn)
        if before == self._watched:
            return []
        self.watch.stop()
        if not warn:
            return []
        retraced = table.retraced and before is not None and before[0] != table.changes
        self.watch.start(self._warning.check(table.game, retraced))
        # Hearing no warning is help too.
        return [Note.WARNING_ON] if table.count_help(PEEK) else []

    @cached_property
    def _oracle(self) -> "Oracle":
        from solitario.solver.oracle import Oracle

        return Oracle(self.table.rules)

    @cached_property
    def _hinter(self) -> Hinter:
        from solitario.solver.last_resort import TirelessHinter

        return TirelessHinter(self.table.rules)

    @property
    def _in_view(self) -> Situation:
        table, auto = self.table, self.table.record.auto
        spared = frozenset() if auto is Auto.OFF else table.game.step.spared
        return Situation(table.view, auto, spared)

    def _advice(self) -> Work[Advice | None]:
        """The move that H offers, and M offers first."""
        table, auto = self.table, self.table.record.auto
        if table.blocked:
            return None
        if not table.rules.hides_cards and self._oracle.has_won(table.game.position):
            # With every card in sight, a win that V has found gives nothing away.
            return (yield from self._ask_oracle()).advice
        self.preparing.stop()
        advice = yield from self._hinter.hint(table.view, auto)
        self.preparing.start(self._prepare())
        return advice

    def _useful(self) -> Work[Reply]:
        table, now = self.table, self._in_view
        if blocked := table.block_reminder():
            options = [one for one in useful_moves(table.rules, table.view) if one.move.card]
        else:
            advice = yield from at_most(PATIENCE, self._advice())
            hint = explained(table.rules, now, advice)[0] if advice else None
            options = yield from in_order(table.rules, now, hint)
        return _listing(tuple(options), 1) if options else Reply([Note.NO_USEFUL_MOVE, *blocked])

    def _hint(self) -> Work[Reply]:
        table, position = self.table, self.table.game.position
        if (advice := (yield from self._advice())) is None:
            return Reply([Note.NO_HINT if table.blocked else Note.NO_GOOD_HINT])
        reply = self._offering(advice, with_plan=True)
        if position not in self._hinted:  # hearing it again is no more help
            self._hinted.add(position)
            reply.events.extend(table.count_help(HINT))
            at_stake = table.counts and not (table.record.helped or table.record.practice)
            if at_stake and self._saver.help_with(table.game.deal).hints == FREE_HINTS:
                reply.events.append(Note.LAST_FREE_HINT)
        return reply

    def _prepare(self) -> Work[Reply]:
        yield from self._hinter.prepare()
        return Reply()

    def _verdict(self) -> Work[Reply]:
        """V's answer, with what has to be said the first time."""
        table = self.table
        reply = yield from self.outlook()
        if self.watch.running and self._oracle.has_lost(table.game.position):
            self.watch.stop()
            self._warning.was_told(table.game)
        if Note.NOT_KNOWN in reply.events:
            return reply
        if table.rules.hides_cards and not self._cautioned:
            self._cautioned = True
            reply.events.append(Note.PEEKS)
        reply.events.extend(table.count_help(PEEK))
        return reply

    def outlook(self, brisk: bool = False) -> Work[Reply]:
        """V's question, which a review asks too."""
        table = self.table
        outlook = yield from self._ask_oracle(brisk)
        proved = outlook.verdict is not Verdict.UNKNOWN
        if not proved and outlook.last_winnable is None:
            return Reply([Note.NOT_KNOWN])
        if outlook.advice:
            reply = self._offering(outlook.advice)
            if not self._follows_the_win():
                reply.events.insert(0, Note.CAN_BE_WON)
            self._winning = table.game.index, table.game.step, outlook.advice.move
        else:
            reply = self._lost(outlook.last_winnable, outlook.exact, proved)
        return reply

    def _ask_oracle(self, brisk: bool = False) -> Work[Outlook]:
        """It keeps one search at a time, so the warning's starts afresh."""
        table = self.table
        if self.watch.running:
            self.watch.start(self._warning.check(table.game, table.retraced))
        return self._oracle.outlook(table.game, table.record.auto, brisk)

    def _follows_the_win(self) -> bool:
        """V's last move has been played and no other, so that the verdict is no news."""
        if self._winning is None:
            return False
        (index, step, move), game = self._winning, self.table.game
        if index == game.index or not game.came_through(index, step):
            return False
        since = game.steps[index + 1 : game.index + 1]
        return all(later.played and is_made(move, later.played) for later in since)

    def _offering(self, advice: Advice, with_plan: bool = False) -> Reply:
        option, plan = explained(self.table.rules, self._in_view, advice)
        offer = MoveOffer(option, plan=plan if with_plan else None)
        return Reply([Offered(option), *([Note.AUTO_SPOILS] if advice.auto_spoils else [])], offer)

    def _lost(self, last_winnable: int | None, exact: bool, proved: bool) -> Reply:
        if last_winnable is None:
            return Reply([Note.NEVER_WINNABLE if exact else Note.LOST_LONG_AGO])
        game = self.table.game
        fatal = game.steps[last_winnable + 1]
        ago = game.moves_since(last_winnable)
        lost = LostAt(fatal.changes[0], fatal.played is None, ago, exact, proved)
        return Reply([lost], RewindOffer(last_winnable))


def _listing(options: tuple[Option, ...], number: int) -> Reply:
    option = options[number - 1]
    has_twin = list(map(_ranks, options)).count(_ranks(option)) > 1
    offered = Offered(option, number, len(options), has_twin)
    return Reply([offered], MoveOffer(option, number, options))


def _ranks(option: Option) -> set[int]:
    return {card.rank for card in (option.move.card, option.move.partner) if card}


def is_made(move: Move, made: Change) -> bool:
    """The move may leave open which cell or foundation."""
    target = made.move.target
    if move.partner or made.move.partner:
        return {move.card, move.partner} == {made.move.card, made.move.partner}
    return made.move.card == move.card and move.target in (target, target._replace(number=0))
