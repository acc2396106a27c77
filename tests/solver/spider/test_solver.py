from collections import Counter
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.moves import DRAW
from solitario.engine.spider import SpiderRules
from solitario.solver import oracle as budgets
from solitario.solver.budget import Budget
from solitario.solver.deals import winnable_deal
from solitario.solver.oracle import Oracle
from solitario.solver.planner import Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Outlook, Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import solver_for
from solitario.solver.spider.costs import FOR_SOLVING, Prices
from solitario.solver.spider.detours import without_detours
from solitario.solver.spider.packed import columns_of, draws_of, moves_of
from solitario.solver.spider.proof import every_move, search_all
from solitario.solver.work import complete
from tests.deals import game_of, play, rows, spider
from tests.solver.players import accept_every_offer, wins
from tests.solver.spider.unpruned import after_each_move, can_be_won, late_position


@pytest.mark.parametrize("row", rows("spider")[::2], ids=lambda row: row["suits"])
def test_it_wins_a_reference_deal_in_fewer_moves(row):
    game = game_of(row["board"])
    moves = complete(solve(game.rules, game.position)).moves
    play(game, *map(str, moves))
    assert game.won and len(moves) < len(row["moves"])


@pytest.mark.parametrize("row", rows("spider")[1::2], ids=lambda row: row["suits"])
def test_the_complete_search_has_exactly_the_judges_moves(row):
    game, prices = game_of(row["board"]), Prices(FOR_SOLVING[4])
    play(game, *row["moves"])
    for position, *_ in game.steps:
        packed = every_move(prices, columns_of(position), draws_of(position))
        judged = map(columns_of, after_each_move(game.rules, position))
        assert sorted(columns for _, columns in packed) == sorted(judged)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_complete_search_agrees_with_one_through_the_judge(suits):
    rules, random, verdicts = SpiderRules(suits), Random(suits), Counter()
    for _ in range(16):
        position = late_position(rules, random)
        if (winnable := can_be_won(rules, position, most=600)) is not None:
            budget = Budget(200_000)
            search = search_all(
                FOR_SOLVING[suits], columns_of(position), draws_of(position), budget
            )
            line = complete(budget.run(search, budget.states))
            assert wins(rules, position, moves_of(position, line)) if winnable else line is None
            verdicts[winnable] += 1
    assert verdicts[True] and verdicts[False]


def test_a_game_with_too_few_cards_to_draw_is_lost():
    position = spider("3S 2S", "AS", stock="KS QS JS TS 9S 8S 7S 6S 5S 4S")
    assert complete(solve(SpiderRules(), position)).verdict is Verdict.UNWINNABLE


def test_a_small_budget_gives_unknown_and_says_nothing_of_the_draws():
    rules = SpiderRules(4)
    planner, game = Planner(solver_for(rules)), Game(rules, rules.deal(1))
    assert complete(planner.verdict(game.position, 300)) is Verdict.UNKNOWN
    stuck = spider(*(f"<2S> {rank}S" for rank in "KKKK99995A"), stock="KS " * 10)
    assert complete(planner.verdict(stuck, 1)) is Verdict.UNKNOWN
    drawn = rules.drawn(stuck).position
    assert complete(planner.verdict(drawn, 1)) is Verdict.UNKNOWN
    assert complete(planner.verdict(drawn, 300)) is Verdict.UNWINNABLE


def test_a_detour_is_cut_out_with_what_was_built_on_it():
    start = columns_of(spider("KS 5S", "6H", "6S", "KS 4S"))
    line = [(0, 1, 1), (3, 1, 1), (1, 2, 2), (2, 4, 2), (4, 1, 2)]
    assert complete(without_detours(start, [], line)) == line[:2]


def test_following_a_script_lets_finished_runs_leave():
    row = rows("spider")[0]
    game = game_of(row["board"])
    play(game, *row["moves"])
    script = [step.played.move for step in game.steps[1:]]
    playout = complete(solver_for(game.rules).follow(Situation(game.steps[0].position), script))
    assert playout.whole and playout.end == game.position


@pytest.mark.parametrize(("suits", "auto"), [(1, Auto.ALL), (2, Auto.OFF), (4, Auto.SAFE)])
def test_accepting_every_offer_wins_even_after_straying(suits, auto):
    rules = SpiderRules(suits)
    game = Game(rules, rules.deal(complete(winnable_deal(rules, iter(range(1, 99))))))
    accept_every_offer(game, auto, Random(suits))
    assert game.won


def drawn_out(monkeypatch, states):
    """A four-suit game after five draws in a row, whose deal the oracle has won."""
    rules = SpiderRules(4)
    game, oracle = Game(rules, rules.deal(2)), Oracle(rules)
    assert complete(oracle.verdict(game.position)) is Verdict.WINNABLE
    monkeypatch.setattr(budgets, "STATES", states)
    monkeypatch.setattr(budgets, "STATES_LOOKING_BACK", states)
    for _ in range(5):
        game.play(DRAW)
    return complete(oracle.outlook(game, Auto.OFF))


def test_where_it_cannot_tell_it_still_gives_the_last_step_known_to_be_winnable(monkeypatch):
    assert drawn_out(monkeypatch, 10) == Outlook(Verdict.UNKNOWN, last_winnable=0, exact=False)


def test_it_looks_past_steps_that_it_cannot_decide(monkeypatch):
    outlook = drawn_out(monkeypatch, 40_000)
    assert outlook.verdict is not Verdict.WINNABLE and outlook.last_winnable in (1, 2, 3)
