"""An easy or hard deal is what its label says."""

from itertools import count

import pytest

from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.spider import Spider
from solitario.solver.deals import SLICES, has_difficulty, winnable_deal
from solitario.solver.freecell.difficulty import OneCell, TwoCells
from solitario.solver.results import Difficulty, Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.solver.players import KLONDIKES, wins


def chosen(rules, difficulty, numbers):
    return complete(winnable_deal(rules, iter(numbers), difficulty))


def first_answer(rules, position):
    return next(one for one in solve(rules, position) if one.verdict is not Verdict.UNKNOWN)


def test_an_easy_freecell_deal_is_won_with_one_cell():
    rules, numbers = FreeCell(), count(1)
    for _ in range(2):
        deal = OneCell().deal(chosen(rules, Difficulty.EASY, numbers))
        assert wins(OneCell(), deal, first_answer(OneCell(), deal).moves)


def test_a_deal_whose_win_with_one_cell_splits_a_run_is_not_an_easy_one():
    rules = FreeCell()
    deal = OneCell().deal(707920)
    assert wins(OneCell(), deal, first_answer(OneCell(), deal).moves)
    with pytest.raises(ValueError):
        chosen(rules, Difficulty.EASY, [707920])


def test_a_hard_freecell_deal_is_won_but_not_with_two_cells():
    rules = FreeCell()
    deal = rules.deal(chosen(rules, Difficulty.HARD, count(32)))
    assert wins(rules, deal, first_answer(rules, deal).moves)
    assert first_answer(TwoCells(), TwoCells().dealt(deal.columns)).verdict is Verdict.UNWINNABLE


def test_a_deal_that_cannot_be_won_is_not_a_hard_one():
    with pytest.raises(ValueError):
        chosen(FreeCell(), Difficulty.HARD, [781948])


@pytest.mark.parametrize("rules", [*KLONDIKES[1:], Spider(2)])
@pytest.mark.parametrize(
    "difficulty, other", [(Difficulty.EASY, Difficulty.HARD), (Difficulty.HARD, Difficulty.EASY)]
)
def test_a_deal_with_one_label_can_be_won_and_never_gets_the_other(rules, difficulty, other):
    number = chosen(rules, difficulty, count(1))
    assert wins(rules, rules.deal(number), first_answer(rules, rules.deal(number)).moves)
    with pytest.raises(ValueError):
        chosen(rules, other, [number])


def test_the_choice_can_look_at_many_deals_since_few_of_one_suit_are_hard():
    rules = Spider(1)
    assert len(list(has_difficulty(rules, rules.deal(1), Difficulty.EASY))) < SLICES / 60
