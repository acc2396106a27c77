"""Hints are legal and steady, and accepting them always ends."""

from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.freecell import FreeCell
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.solver.players import KLONDIKES, accepted

pytestmark = pytest.mark.usefixtures("little_searching")


@pytest.mark.parametrize("rules", [*KLONDIKES, FreeCell()])
@pytest.mark.parametrize("auto", Auto)
def test_hints_end_after_straying_and_undoing(rules, auto):
    random = Random(f"{rules} {auto}")
    game, hinter = Game(rules, rules.deal(random.randint(1, 10**6))), hinter_for(rules)
    for _ in zip(range(15), accepted(game, auto, hinter), strict=False):
        pass
    for _ in range(8):
        game.undo()
    game.play(random.choice(list(legal_moves(rules, game.position)))[0], auto)
    for advice in accepted(game, auto, hinter):
        assert advice == complete(hinter.hint(game.view, auto))
        assert advice.aim is None or advice.aim in game.seen
    assert game.won or rules.draw
