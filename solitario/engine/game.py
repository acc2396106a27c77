"""A game: its steps, the undo point, and the cards seen."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from solitario.engine.automatic import Auto, chain, finish, spared_after
from solitario.engine.cards import Card
from solitario.engine.judge import judge
from solitario.engine.moves import (
    Change,
    FinishedRun,
    Move,
    Moved,
    Outcome,
    Reason,
    Refusal,
)
from solitario.engine.position import Area, Position, View, view_of
from solitario.engine.rules import Rules, Scoring


class Step(NamedTuple):
    """What one undo takes back, and how things stood after it."""

    position: Position
    played: Change | None = None  # the player's own move, if the step has one
    automatic: tuple[Change, ...] = ()
    moves: int = 0
    points: int = 0
    streak: int = 0  # moves since the last draw
    spared: frozenset[Card] = frozenset()  # taken off a foundation, so auto-move leaves them
    headway: int = 0  # the best so far, as the rules measure it
    progress: bool = False  # made more headway, or a change that cannot be played back

    @property
    def changes(self) -> tuple[Change, ...]:
        return (self.played, *self.automatic) if self.played else self.automatic


class Deal(NamedTuple):
    """What all attempts at the same cards have in common."""

    rules: Rules
    start: Position

    @property
    def is_full(self) -> bool:
        """It is laid out as its game is dealt, which a board file need not be."""
        deal = self.rules.deal(1)
        return _outline(self.start) == _outline(deal) and self.start.redeals == deal.redeals


def _outline(position: Position) -> list[tuple[Area, int, int]]:
    areas = (pile.area for pile in position.lineup.piles)
    return sorted(zip(areas, map(len, position.piles), position.hidden, strict=True))


class Game:
    """One deal as it has been played. Undo is an index into `steps`, whose first is the deal.

    An illegal move is answered with a Refusal. Only `replay` raises.
    """

    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules = rules
        self.steps = [Step(start, points=rules.first_points(start), headway=rules.headway(start))]
        self.index = 0
        self.seen = start.face_up()
        self.mark: list[Step] = []  # the steps that lead to a position the player may come back to
        self._certain_since: int | None = None

    @property
    def deal(self) -> Deal:
        return Deal(self.rules, self.steps[0].position)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def position(self) -> Position:
        return self.step.position

    @property
    def view(self) -> View:
        return view_of(self.position, self.seen)

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def last_progress(self) -> int:
        """The index of the last step in force that made progress, or else of the deal."""
        index = self.index
        while index and not self.steps[index].progress:
            index -= 1
        return index

    def came_through(self, index: int, step: Step) -> bool:
        """Whether that very step is in force: neither undone, nor replaced by another line."""
        return index <= self.index and self.steps[index] is step

    def moves_since(self, index: int) -> int:
        """Those that going back to that step would undo. A chain that comes first is one too."""
        return self.step.moves - self.steps[index + 1].moves + 1

    def score(self, seconds: float) -> int:
        if self.rules.scoring is Scoring.PENALTY:
            return self.step.moves + int(seconds // 10)
        return self.step.points

    def play(self, move: Move, auto: Auto = Auto.OFF) -> Step | Refusal:
        if self.won:
            return Refusal(Reason.GAME_OVER)
        outcome = judge(self.rules, self.position, move)
        if isinstance(outcome, Refusal):
            return outcome
        spared = spared_after(self.step.spared, outcome)
        return self._push(outcome, self._follow_up(outcome.position, auto, spared))

    def settle(self, auto: Auto) -> Step | None:
        """Make the automatic moves that are due, after the deal or on switching auto-move on."""
        outcomes = self._follow_up(self.position, auto, self.step.spared)
        return self._push(None, outcomes) if outcomes else None

    @property
    def certain(self) -> bool:
        """Once certain, a win stays so while the player goes round the stock again."""
        was = self._certain_since is not None and self._certain_since <= self.index
        return (was or not self.position.stock) and bool(finish(self.rules, self.position))

    def finish(self) -> Step | None:
        outcomes = finish(self.rules, self.position) if self.certain else None
        return self._push(None, outcomes) if outcomes else None

    def undo(self) -> Step | None:
        """Returns the step taken back."""
        if self.index == 0 or self.won:
            return None
        self.index -= 1
        return self.steps[self.index + 1]

    def redo(self) -> Step | None:
        if self.index == len(self.steps) - 1:
            return None
        self.index += 1
        return self.step

    def go_to(self, steps: list[Step]) -> None:
        """Stand at the end of steps that this game once had. Redo lasts if it still has them."""
        index = len(steps) - 1
        if index >= len(self.steps) or self.steps[index] is not steps[index]:
            self.steps, self._certain_since = list(steps), None
        self.index = index

    def copy(self) -> "Game":
        twin = copy(self)
        twin.steps, twin.seen = list(self.steps), set(self.seen)
        return twin

    def replay(self, played: Move | None, automatic: Sequence[Move]) -> None:
        """Add a recorded step just as it was made. Raises ValueError if it is not legal."""
        position, outcomes = self.position, []
        for move in [played, *automatic] if played else automatic:
            outcome = judge(self.rules, position, move)
            if isinstance(outcome, Refusal):
                outcome = _forced(self.rules, position, move)
            outcomes.append(outcome)
            position = outcome.position
        self._push(outcomes.pop(0) if played else None, outcomes)

    def _follow_up(self, position: Position, auto: Auto, spared: frozenset[Card]) -> list[Outcome]:
        outcomes = chain(self.rules, position, auto, spared)
        position = outcomes[-1].position if outcomes else position
        return outcomes + self.rules.forced(position)

    def _push(self, played: Outcome | None, automatic: list[Outcome]) -> Step:
        if self._certain_since is not None and self._certain_since > self.index:
            self._certain_since = None
        if self._certain_since is None and self.certain:
            self._certain_since = self.index
        step = _next_step(self.rules, self.step, played, automatic)
        self.seen |= step.position.face_up()
        self.steps[self.index + 1 :] = [step]
        self.index += 1
        return step


def _forced(rules: Rules, position: Position, move: Move) -> Outcome:
    """A recorded change that only the rules can make. Raises ValueError if it is not due."""
    for outcome in rules.forced(position)[:1]:
        if str(outcome.change.move) == str(move):
            return outcome
    raise ValueError(str(move))


def is_progress(rules: Rules, change: Change) -> bool:
    """Whether it turns or clears a card, plays from the waste, finishes a run or draws for good."""
    if isinstance(change, Moved):
        return change.turned or rules.only_clears or change.source.area is Area.WASTE
    return not rules.turns_waste or isinstance(change, FinishedRun)


def _next_step(rules: Rules, last: Step, played: Outcome | None, automatic: list[Outcome]) -> Step:
    outcomes = [played, *automatic] if played else automatic
    points, progress = last.points, False
    streak = last.streak
    if played:
        streak = streak + 1 if isinstance(played.change, Moved) else 0
    for outcome in outcomes:
        points = rules.points_after(points, outcome, outcome is not played, streak)
        progress |= is_progress(rules, outcome.change)
    position = outcomes[-1].position
    headway = max(last.headway, rules.headway(position))
    return Step(
        position,
        played.change if played else None,
        tuple(outcome.change for outcome in automatic),
        last.moves + bool(played),
        points,
        streak,
        spared_after(last.spared, played) if played else last.spared,
        headway,
        progress or headway > last.headway,
    )
