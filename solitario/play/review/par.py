"""The solver's win, to set beside the player's."""

from solitario.engine.game import Game
from solitario.play.records import Record
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation
from solitario.solver.solvers import solver_for
from solitario.solver.work import Work

STATES = 200_000


def solver_moves(record: Record) -> Work[int | None]:
    """Counted as the player's are: auto-moves and the finish are free. None if it finds no win."""
    game = yield from solver_win(record)
    return game.step.moves if game else None


def solver_win(record: Record) -> Work[Game | None]:
    """It ends once the win is certain."""
    rules, auto = record.game.rules, record.auto
    game = Game(rules, record.game.steps[0].position)
    game.settle(auto)
    solver, budget = solver_for(rules), Budget(STATES)
    win = yield from solver.find_win(Situation(game.position, auto), budget)
    yield from budget.release()
    if not isinstance(win, Playout):
        return None
    for stage in (yield from solver.shortened(win)).stages:
        if game.won or game.certain:
            break
        game.play(stage.move, auto)
        yield None
    return game if game.won or game.certain else None
