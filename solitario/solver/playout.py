"""Moves as the judge has played them out, in the same form for every variant."""

from typing import NamedTuple

from solitario.engine.automatic import Auto
from solitario.engine.cards import Card
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import Position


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
