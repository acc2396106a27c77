"""Shorter ways through a game that was won."""

from typing import NamedTuple

from solitario.engine.game import Game, Step
from solitario.engine.moves import Change
from solitario.play.events import Stretch
from solitario.play.records import Record
from solitario.solver.hindsight.shortcuts import shortcuts
from solitario.solver.work import Work

MOST = 3


class ShorterWay(NamedTuple):
    stretch: Stretch
    start: int  # the index of the player's step where it branches off
    steps: list[Step]  # from the deal
    end: int = 0  # likewise, where the review goes on after it
    winning: Change | None = None  # its last move, which the steps stop short of


def shorter_ways(record: Record, steps: list[Step]) -> Work[list[ShorterWay]]:
    ways, game = [], Game(*record.game.deal)
    for cut in (yield from shortcuts(game.rules, steps, record.auto, MOST)):
        game.go_to(steps[: cut.start + 1])
        for move in cut.moves:
            game.play(move, record.auto)
            yield None
        stretch = Stretch(steps[cut.start].moves + 1, steps[cut.end].moves, len(cut.moves))
        ways.append(ShorterWay(stretch, cut.start, game.steps[: game.index + 1], cut.end))
    return ways


def whole_way(win: Game, steps: list[Step], moves: int) -> ShorterWay:
    """The solver's win against one of so many moves. Like a replay, it stops short of winning."""
    own = [step for step in win.steps[1:] if not step.position.won]
    stretch = Stretch(1, moves, win.step.moves, whole=True)
    return ShorterWay(stretch, 0, [steps[0], *own], winning=win.step.played if win.won else None)
