"""Klondike positions that no deal starts from."""

from itertools import count

import pytest

from solitario.engine.cards import DECK
from solitario.engine.games.klondike import Klondike
from solitario.solver.deals import winnable_deal
from solitario.solver.results import Difficulty, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.deals import read_board
from tests.solver.players import wins


@pytest.mark.parametrize("draw", [1, 3])
def test_the_whole_pack_may_be_in_a_part_drawn_stock(draw):
    rules = Klondike("standard", draw)
    position = rules.dealt([()] * 7, stock=DECK[10:], waste=DECK[:10])
    assert wins(rules, position, complete(solve(rules, position)).moves)


def test_face_up_cards_out_of_order_move_one_at_a_time():
    rules = Klondike()
    board = "Foundations: H-9 C-K D-K {}\nTalon:\n: TH JH {}\n: KH\n: QH\n:\n:\n:"
    stuck = read_board(board.format("S-K", "\n:")).position
    assert complete(solve(rules, stuck)).verdict is Verdict.UNWINNABLE
    loose = read_board(board.format("S-J", "QS\n: KS")).position
    assert wins(rules, loose, complete(solve(rules, loose)).moves)


@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.HARD])
@pytest.mark.parametrize("options", [("traditional", 1), ("standard", 3)])
def test_the_italian_pack_has_easy_and_hard_deals_that_are_won(options, difficulty):
    rules = Klondike(*options, pack="italian")
    deal = rules.deal(complete(winnable_deal(rules, count(1), difficulty)))
    assert wins(rules, deal, complete(solve(rules, deal)).moves)
