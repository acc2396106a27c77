"""Solving one position, and choosing a winnable deal."""

from statistics import median

import pytest

from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.position import ANY_CELL, Area
from solitario.solver.deals import winnable_deal
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.deals import read_board
from tests.solver.players import wins


@pytest.mark.parametrize(
    ("rules", "most"), [(FreeCell(), 92), (Klondike("standard", 1), 150), (Klondike(draw=3), 150)]
)
def test_wins_replay_and_are_short(rules, most):
    lengths = []
    for number in (1, 2, 3):
        verdict, moves = complete(solve(rules, rules.deal(number)))
        assert verdict is Verdict.WINNABLE and wins(rules, rules.deal(number), moves)
        assert all(move.target == ANY_CELL for move in moves if move.target.area is Area.CELL)
        lengths.append(len(moves))
    assert median(lengths) <= most


def test_each_answer_on_the_way_is_unknown_or_a_win_no_longer_than_the_last():
    rules = Klondike()
    first, *later = dict.fromkeys(solve(rules, rules.deal(1)))
    assert first == Solution(Verdict.UNKNOWN)
    assert all(wins(rules, rules.deal(1), moves) for _, moves in later)
    lengths = [len(moves) for _, moves in later]
    assert len(lengths) > 1 and lengths == sorted(lengths, reverse=True)
    assert complete(solve(rules, rules.deal(1))) == later[-1]


@pytest.mark.parametrize(("rules", "talon"), [(FreeCell(), ""), (Klondike(), "Talon:\n")])
def test_a_won_game_needs_no_moves(rules, talon):
    text = "Foundations: H-K C-K D-K S-K\n" + talon + ":\n" * rules.columns
    assert complete(solve(rules, read_board(text).position)) == Solution(Verdict.WINNABLE)


def test_a_winnable_deal_is_the_first_that_is_won():
    numbers = iter([781948, 617, 1])
    assert complete(winnable_deal(FreeCell(), numbers)) == 617
    assert next(numbers) == 1
    with pytest.raises(ValueError, match="no such deal"):
        complete(winnable_deal(FreeCell(), iter([781948])))
