"""A variant has the solver that is listed under its name, or else the general one."""

import subprocess
import sys
from types import ModuleType

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.freecell import FreeCell
from solitario.engine.judge import judge
from solitario.engine.moves import Outcome, read_move
from solitario.engine.position import Area
from solitario.solver.deals import winnable_deal
from solitario.solver.general.solver import GeneralSolver
from solitario.solver.oracle import Oracle
from solitario.solver.playout import Playout, Situation, Stage
from solitario.solver.results import Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import SOLVERS, solver_for
from solitario.solver.work import complete
from tests.deals import game_of
from tests.solver.players import wins

LAST_CARDS = "Foundations: H-T C-K D-K S-K\n: KH QH JH\n" + ":\n" * 7


class Tidy(FreeCell):
    variant = "tidy"

    def deal(self, number):
        return game_of(LAST_CARDS).position


class TidySolver:
    """Sends cards up, and writes its scripts in the engine's own moves."""

    def __init__(self, rules):
        self.rules = rules

    def find_win(self, start, budget):
        position, script = start.position, []
        while ups := [
            (move, outcome.position)
            for move, outcome in legal_moves(self.rules, position)
            if move.target.area is Area.FOUNDATION
        ]:
            move, position = ups[0]
            script.append(move)
        return (yield from self.follow(start, script)) if position.won else Verdict.UNKNOWN

    def shortened(self, win):
        yield win
        return win

    def script(self, stages, chains=False):
        return [stage.move for stage in stages]

    def follow(self, start, script):
        stages = []
        for rest, move in enumerate(script, 1):
            if not isinstance(outcome := judge(self.rules, start.position, move), Outcome):
                break
            stages.append(Stage(start, move, [outcome], move.card, rest))
            start = Situation(outcome.position)
            yield None
        return Playout(stages, start.position, whole=len(stages) == len(script))


def test_another_name_has_the_general_solver_whatever_it_inherits():
    assert isinstance(solver_for(Tidy()), GeneralSolver)
    assert not isinstance(solver_for(FreeCell()), GeneralSolver)


def test_a_new_solver_needs_only_its_module_and_its_entry(monkeypatch):
    module = ModuleType("solitario.solver.tidy.solver")
    module.TidySolver = TidySolver
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(SOLVERS, "tidy", ("tidy", "TidySolver"))
    rules = Tidy()
    game, oracle = Game(rules, rules.deal(1)), Oracle(rules)
    assert wins(rules, game.position, complete(solve(rules, game.position)).moves)
    assert complete(winnable_deal(rules, iter([7]))) == 7
    for move in map(read_move, ("JH f", "QH f", "KH f")):
        assert complete(oracle.outlook(game, Auto.OFF)).advice.move == move
        game.play(move)


def test_importing_the_table_of_solvers_loads_none():
    code = (
        "import sys; from solitario.engine.games.freecell import FreeCell;"
        "from solitario.solver.solvers import package_for;"
        "print(package_for(FreeCell()), *sys.modules)"
    )
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert said.startswith("solitario.solver.freecell ")
    for heavy in ("klondike", "freecell", "one_pack", "general", "planner"):
        assert f"solitario.solver.{heavy}" not in said.split()[1:]
