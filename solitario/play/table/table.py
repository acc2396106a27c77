"""A game under way, and everything that changes it."""

from collections.abc import Iterable
from dataclasses import replace

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN, Card
from solitario.engine.drawing import drawing_on, drawn_card_plays, drawn_pile
from solitario.engine.game import Game, Step
from solitario.engine.judge import judge
from solitario.engine.moves import (
    DRAW,
    Move,
    Moved,
    Outcome,
    Reason,
    Refusal,
    TurnedOver,
)
from solitario.engine.position import WASTE, Area, Pile, Position, View
from solitario.engine.rules import Scoring
from solitario.play import events as ev
from solitario.play.daily import local_time
from solitario.play.events import Denial, Event, Note
from solitario.play.records import Help, Record, Summary, Tally, is_over
from solitario.play.saving import Saver
from solitario.play.table import results
from solitario.play.table.clock import Clock, Now
from solitario.play.table.focus import Focus, nearest, ring
from solitario.play.table.notices import Notices
from solitario.play.table.reporting import playable, report


class Table:
    """A game with the player at it: it owns the clock, the focus and the cards in hand.

    Each change returns its events, and a refusal is one of them. With no `saver`, as in the
    tutorial, nothing is stored or counted.
    """

    def __init__(self, record: Record, now: Now, saver: Saver | None) -> None:
        self.record = record
        self.game = record.game
        self.rules = record.game.rules
        self.clock = Clock(now, record.seconds)
        self.view: View = self.game.view
        self.focus = Focus(ring(self.rules, self.view)[0])
        self.hand: tuple[Card, ...] = ()  # still on their pile, so putting back costs nothing
        self.changes = 0  # how often the game has changed
        self.retraced = False  # the last change was an undo, a redo or a going back
        self.best_before: Tally | None = None  # once it is won: of the games before this one
        self.solver_moves: int | None = None  # in the solver's win, if that has been sought
        self.in_lesson = saver is None
        self._saver = saver
        self._saved: object = None
        self._sweep_due = False
        self.notices = Notices(self.game)
        self.choose_auto(record.auto)

    @property
    def standing(self) -> ev.Standing:
        seconds = int(self.clock.seconds)
        return ev.Standing(self.rules, self.game.score(seconds), self.game.step.moves, seconds)

    @property
    def counts(self) -> bool:
        """It is the player's own game, and not a lesson or one being gone through."""
        return not self.in_lesson

    @property
    def under_way(self) -> bool:
        """Leaving it now would leave it unwon."""
        return self.record.played and not (self.game.won or self.game.certain or self.over)

    @property
    def over(self) -> bool:
        return is_over(self.rules, self.blocked)

    @property
    def blocked(self) -> bool:
        return self.notices.blocked and not self.game.won

    @property
    def summary(self) -> Summary:
        record, now = self.record, self.standing
        return Summary(
            id=record.id or 0,
            rules=self.rules,
            deal=record.deal,
            moves=now.moves,
            cards_up=self.rules.cleared(self.game.position),
            winnable=record.winnable,
            started=record.started or local_time(),
            seconds=now.seconds,
            score=now.score,
            won=self.game.won,
            helped=record.helped,
            discarded=False,
            daily=record.daily,
            played=record.played,
            blocked=self.blocked,
            practice=record.practice,
            result=record.result,
        )

    def context(self) -> list[Event]:
        """What W adds at a table that is not for ordinary play."""
        return []

    def allows(self, move: Move) -> bool:
        return not self.game.won and isinstance(judge(self.rules, self.view, move), Outcome)

    def landings(self, moves: Iterable[Move]) -> tuple[Pile, ...]:
        """Where the legal ones end. Any foundation accepts a card, but only one takes it."""
        verdicts = (judge(self.rules, self.view, move) for move in moves)
        changes = (verdict.change for verdict in verdicts if isinstance(verdict, Outcome))
        return tuple(dict.fromkeys(made.target for made in changes if isinstance(made, Moved)))

    def block_reminder(self) -> list[Event]:
        return [Note.STILL_BLOCKED] if self.notices.blocked else []

    def run_clock(self, running: bool) -> None:
        self.clock.run(running and self.record.played and not (self.game.won or self.over))

    def save(self) -> None:
        self.record.seconds = self.clock.seconds
        if self.changes or not self.notices.pending:  # a resumed block is being proved again
            self.record.blocked = self.blocked
        if self._saver:
            self._saver.save(self.record)

    def save_if_changed(self) -> None:
        record = self.record
        chosen = record.auto, self.game.mark
        state = self.changes, chosen, record.helped, self.blocked, self.clock.running
        if state != self._saved:
            self._saved = state
            self.save()

    def count_help(self, more: Help) -> list[Event]:
        """It counts against the deal, until that can set no record anyway."""
        if self._saver and not self.record.helped:
            self._saver.count_help(self.game.deal, more)
        return self.help_news(Note.NO_RECORDS)

    def help_news(self, note: Note = Note.DEAL_HELPED) -> list[Event]:
        """That the game can set no record, if the player has not been told. A win is settled."""
        return [] if self.game.won else self._help_news(note)

    def put_back(self) -> list[Event]:
        held, self.hand = self.hand, ()
        return [ev.PutBack(held)] if held else []

    def play(self, move: Move) -> list[Event]:
        step = self.game.play(move, self.record.auto)
        if isinstance(step, Refusal):
            return [step]
        cards = step.played.cards if isinstance(step.played, Moved) else ()
        held, here = bool(cards) and cards == self.hand, self.view.cards(self.focus.pile)
        from_focus = any(card in here for card in cards)
        played = replace(report(self.game, step), expected=held, from_focus=from_focus)
        if cards[-1:] == self.hand[-1:]:
            self.hand = ()
        return self._changed(played)

    def settle(self) -> list[Event]:
        """The automatic moves and the notices that are due with no move from the player."""
        step = self.game.settle(self.record.auto)
        return self._stepped(step) if step else self.outcome()

    def skip(self) -> list[Event]:
        """Draw until a card plays. Cards known not to are not worth the moves."""
        if self.game.won:
            return [Refusal(Reason.GAME_OVER)]
        if isinstance(refusal := judge(self.rules, self.view, DRAW), Refusal):
            return [refusal]
        rules, pile = self.rules, drawn_pile(self.view)
        passed = self.view.last(pile)
        last: ev.Played | None = None
        while any(
            _is_news(at) or drawn_card_plays(rules, at)
            for at in drawing_on(rules, self.game.view)
            if last or at.last(pile) != passed
        ):
            last = self._draw_after(last)
            if last.automatic or drawn_card_plays(rules, last.view):
                return self._changed(last)
        return [
            Denial.NOTHING_TO_SKIP_TO,
            *(self._changed(last) if last else self.block_reminder()),
        ]

    def draw_up_to(self, card: Card, most: int) -> list[Event]:
        """Drawing must be legal. It stops early if auto-move takes a card on the way."""
        last = self._draw_after(None)
        while last.draws < most and last.view.last(WASTE) != card and not last.automatic:
            last = self._draw_after(last)
        return self._changed(last)

    def switch_auto(self, on: Auto) -> list[Event]:
        if self.game.won:
            return [Refusal(Reason.GAME_OVER)]
        if step := self.game.finish():
            return self._stepped(step)
        self.choose_auto(on if self.record.auto is Auto.OFF else Auto.OFF)
        return [ev.AutoSwitched(self.record.auto), *self.sweep()]

    def choose_auto(self, mode: Auto) -> None:
        mode = mode if self.rules.has(Area.FOUNDATION) else Auto.OFF
        self._sweep_due |= mode is not self.record.auto
        self.record.auto = mode

    def sweep(self) -> list[Event]:
        """The chain that switching auto-move on sets off, once the player is at the table."""
        due = self._sweep_due and self.record.auto is not Auto.OFF
        self._sweep_due = False
        step = self.game.settle(self.record.auto) if due else None
        return self._stepped(step) if step else []

    def undo(self) -> list[Event]:
        step = self.game.undo()
        if step is None:
            return [Refusal(Reason.GAME_OVER) if self.game.won else Denial.NOTHING_TO_UNDO]
        view = self.game.view
        undone = ev.Undone(step.played, step.automatic, view, playable(self.rules, view))
        return self._changed(undone, retraced=True)

    def redo(self) -> list[Event]:
        step = self.game.redo()
        if step is None:
            return [Refusal(Reason.GAME_OVER) if self.game.won else Denial.NOTHING_TO_REDO]
        return self._changed(report(self.game, step), retraced=True)

    def rewind(self, index: int) -> list[Event]:
        """To the last position from which the game can be won."""
        steps = self.game.steps[: index + 1]
        return self._go_to(steps, ev.BackTo.WINNABLE, self.game.moves_since(index))

    def set_mark(self) -> list[Event]:
        if self.game.won:
            return [Refusal(Reason.GAME_OVER)]
        self.game.mark = self.game.steps[: self.game.index + 1]
        return [Note.MARKED]

    def go_to_mark(self) -> list[Event]:
        if self.game.won:
            return [Refusal(Reason.GAME_OVER)]
        if not self.game.mark or self.game.mark[-1] is self.game.step:
            return [Denial.AT_MARK if self.game.mark else Denial.NO_MARK]
        return self._go_to(self.game.mark, ev.BackTo.MARK)

    def start_from(self, game: Game) -> None:
        """Go on from a copy made earlier, with auto-move off."""
        game.seen |= self.game.seen
        self.game = self.record.game = game
        self.record.auto, self.notices = Auto.OFF, Notices(game)
        self._changed(Denial.NOT_THAT_MOVE, retraced=True)
        self.focus = Focus(self.focus.pile)

    def outcome(self) -> list[Event]:
        """The win, or any notice that is due."""
        if not self.game.won:
            was_over, notices = self.over, self.notices.due(self.retraced)
            if not self.over:
                return notices
            return [Note.STILL_BLOCKED] if was_over else self._ended()
        helped = self._help_news(Note.DEAL_HELPED)  # perhaps in another copy, a moment ago
        return [self._won(), *helped]

    def finish_if_certain(self) -> list[Event]:
        """On leaving the game, which would otherwise count as lost."""
        step = self.game.finish() if self.record.played else None
        events = self._stepped(step) if step else []
        return [ev.WonOnLeaving(event) for event in events if isinstance(event, ev.Won)]

    def _help_news(self, note: Note) -> list[Event]:
        if self.record.helped or self._saver is None:
            return []
        self.record.helped = self._saver.help_with(self.game.deal).bars_records
        return [note] if self.record.helped else []

    def _changed(self, event: Event, retraced: bool = False) -> list[Event]:
        """Every change to the game ends here, so that no route can miss a notice."""
        self.changes += 1
        self.retraced = retraced
        self.record.played |= self.game.step.played is not None
        self.run_clock(True)
        before, self.view = self.view, self.game.view
        pile = self.focus.pile
        if before.cards(pile) != self.view.cards(pile):
            self.focus = Focus(pile)  # if its pile is untouched, it stays on the very card
        if (there := nearest(self.rules, self.view, pile)) != pile:
            self.focus = Focus(there)
        return [*self.put_back(), event, *self.outcome()]

    def _stepped(self, step: Step) -> list[Event]:
        return self._changed(report(self.game, step))

    def _draw_after(self, last: ev.Played | None) -> ev.Played:
        """One of several draws that are told as one."""
        step = self.game.play(DRAW, self.record.auto)
        assert isinstance(step, Step)
        if last is None:
            return report(self.game, step)
        turned_over = last.turned_over or isinstance(last.played, TurnedOver)
        return replace(report(self.game, step), draws=last.draws + 1, turned_over=turned_over)

    def _go_to(self, steps: list[Step], to: ev.BackTo, moves: int = 0) -> list[Event]:
        self.game.go_to(steps)
        view = self.game.view
        piles = tuple(p for p in self.rules.piles if view.cards(p) != self.view.cards(p))
        rewound = ev.Rewound(to, moves, piles, view, playable(self.rules, view))
        return self._changed(rewound, retraced=True)

    def _ended(self) -> list[Event]:
        self.run_clock(False)
        now, record, saver = self.standing, self.record, self._saver
        helped, is_record = [], False
        if self.rules.scoring is Scoring.CARDS_LEFT and saver and not record.practice:
            helped = self._help_news(Note.DEAL_HELPED)
            is_record = results.count_loss(record, now.score, saver.tally(self.rules))
        return [ev.Over(now, self.view.cards_left, is_record), *helped]

    def _won(self) -> ev.Won:
        saver, record = self._saver, self.record
        if saver is None or not record.played or record.practice:
            return ev.Won(self.standing, lesson=self.in_lesson)
        self.best_before = saver.tally(self.rules)  # the win is not stored yet
        return results.count_win(record, self.standing, self.best_before, saver.calendar())


def _is_news(drawn: Position) -> bool:
    """It shows a card that has not been seen."""
    return UNSEEN in drawn.face_up()
