"""FreeCell's verdicts and hints."""

from itertools import islice

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.games.freecell import FreeCell
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.solver.players import accepted


def test_a_loss_is_said_only_after_the_whole_search():
    rules = FreeCell()
    assert complete(solve(rules, rules.deal(781948), 1000)) == Solution(Verdict.UNKNOWN)
    assert complete(solve(rules, rules.deal(781948))) == Solution(Verdict.UNWINNABLE)


def test_only_the_first_hint_comes_from_a_win_that_was_not_shortened():
    rules = FreeCell()
    found = next(one.moves for one in solve(rules, rules.deal(1)) if one.moves)
    game = Game(rules, rules.deal(1))
    moves = [advice.move for advice in accepted(game, Auto.OFF)]
    assert game.won and moves[0] == found[0] and len(moves) < len(found) - 10


@pytest.mark.parametrize("auto", [Auto.OFF, Auto.SAFE])
def test_preparing_takes_over_the_shortening_and_changes_no_hint(auto):
    rules, games, waits = FreeCell(), [], []
    for slices in (0, 20, None):
        game, hinter = Game(rules, rules.deal(2)), hinter_for(rules)
        first = len(list(hinter.hint(game.view, auto)))
        advice = complete(hinter.hint(game.view, auto))
        list(islice(hinter.prepare(), slices))
        assert complete(hinter.hint(game.view, auto)) == advice
        game.play(advice.move, auto)
        waits.append(len(list(hinter.hint(game.view, auto))))
        games.append([advice, *accepted(game, auto, hinter)])
        assert game.won
    assert games[0] == games[1] == games[2]
    assert waits[0] > 2 * first and waits[2] == 0
