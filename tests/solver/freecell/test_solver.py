"""FreeCell's verdicts and hints."""

from solitario.engine.automatic import Auto
from solitario.engine.freecell import FreeCell
from solitario.engine.game import Game
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.solver.players import accepted


def test_a_loss_is_said_only_after_the_whole_search():
    rules = FreeCell()
    assert complete(solve(rules, rules.deal(781948), 1000)) == Solution(Verdict.UNKNOWN)
    assert complete(solve(rules, rules.deal(781948))) == Solution(Verdict.UNWINNABLE)


def test_each_hint_is_the_next_move_of_the_solvers_win():
    rules = FreeCell()
    hints = accepted(Game(rules, rules.deal(1)), Auto.OFF)
    assert tuple(advice.move for advice in hints) == complete(solve(rules, rules.deal(1))).moves
