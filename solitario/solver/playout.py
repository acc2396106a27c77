"""Moves as the judge has played them out, in the same form for every variant."""

from typing import NamedTuple

from solitario.engine.automatic import Auto, chain, spared_after
from solitario.engine.cards import Card
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules


class Situation(NamedTuple):
    """All that decides what a move and its chain lead to."""

    position: Position
    auto: Auto = Auto.OFF
    spared: frozenset[Card] = frozenset()


class Stage(NamedTuple):
    before: Situation
    move: Move
    outcomes: list[Outcome]  # of the move, then of its chain
    serves: Card | None  # the card that the script wants moved, which a draw may fetch
    rest: int  # where to take the script up after this move


class Playout(NamedTuple):
    stages: list[Stage]
    end: Position
    whole: bool  # whether the script held to its end


def with_chain(rules: Rules, before: Situation, played: Outcome) -> tuple[list[Outcome], Situation]:
    """A move and its auto-moves, as the game makes them, and where they lead."""
    # With auto-move off, sparing a card makes no difference, so no situation records it.
    spared = before.spared if before.auto is Auto.OFF else spared_after(before.spared, played)
    outcomes = [played, *chain(rules, played.position, before.auto, spared)]
    outcomes += rules.finished_runs(outcomes[-1].position)
    return outcomes, Situation(outcomes[-1].position, before.auto, spared)
