from collections import Counter
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.spider import Spider
from solitario.solver import oracle as budgets
from solitario.solver.budget import Budget
from solitario.solver.deals import winnable_deal
from solitario.solver.oracle import Oracle
from solitario.solver.planner import Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Outlook, Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import solver_for
from solitario.solver.spider.costs import PIECES, Prices
from solitario.solver.spider.detours import without_detours
from solitario.solver.spider.packed import columns_of, draws_of, moves_of
from solitario.solver.spider.proof import every_move, search_all
from solitario.solver.spider.solver import SpiderSolver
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
    game, prices = game_of(row["board"]), Prices(PIECES)
    play(game, *row["moves"])
    for position, *_ in game.steps:
        packed = every_move(prices, columns_of(position), draws_of(position))
        judged = map(columns_of, after_each_move(game.rules, position))
        assert sorted(columns for _, columns in packed) == sorted(judged)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_complete_search_agrees_with_one_through_the_judge(suits):
    rules, random, verdicts = Spider(suits), Random(suits), Counter()
    for _ in range(40):
        position = late_position(rules, random)
        if (winnable := can_be_won(rules, position, most=1500)) is not None:
            budget = Budget(200_000)
            search = search_all(columns_of(position), draws_of(position), budget)
            line = complete(budget.run(search, budget.states))
            assert wins(rules, position, moves_of(position, line)) if winnable else line is None
            verdicts[winnable] += 1
    assert verdicts[True] and verdicts[False]


def test_a_game_with_too_few_cards_to_draw_is_lost():
    position = spider("3S 2S", "AS", stock="KS QS JS TS 9S 8S 7S 6S 5S 4S")
    assert complete(solve(Spider(), position)).verdict is Verdict.UNWINNABLE


def test_an_unknown_verdict_is_not_passed_on_to_the_position_after_a_draw():
    rules = Spider(4)
    planner = Planner(solver_for(rules))
    lively = spider(*(f"<KD> <KC> {rank}S" for rank in "23456789TJ"), stock="KH " * 10)
    assert complete(planner.verdict(lively, 1000)) is Verdict.UNKNOWN
    assert complete(planner.verdict(rules.drawn(lively).position, 1000)) is Verdict.UNWINNABLE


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


@pytest.mark.parametrize(("suits", "auto"), [(1, Auto.ALL), (2, Auto.OFF)])
def test_accepting_every_offer_wins_even_after_straying(suits, auto):
    rules = Spider(suits)
    game = Game(rules, rules.deal(complete(winnable_deal(rules, iter(range(1, 99))))))
    accept_every_offer(game, auto, Random(suits))
    assert game.won


def test_where_it_cannot_tell_it_still_gives_the_last_step_known_to_be_winnable(monkeypatch):
    rules = Spider(2)
    game, oracle = Game(rules, rules.deal(2)), Oracle(rules)
    for _ in range(3):
        game.play(complete(oracle.outlook(game, Auto.OFF)).advice.move)
    play(game, *["draw"] * 4)
    monkeypatch.setattr(budgets, "STATES", 10)
    monkeypatch.setattr(budgets, "STATES_LOOKING_BACK", 10)
    unknown = Outlook(Verdict.UNKNOWN, last_winnable=3, exact=False)
    assert complete(oracle.outlook(game, Auto.OFF)) == unknown


def test_it_searches_back_beyond_many_steps_that_it_cannot_decide(monkeypatch):
    rules = Spider(1)
    game = Game(rules, rules.deal(2))
    play(game, *["draw"] * 5)
    for _ in range(12):
        game.play(next(legal_moves(rules, game.position))[0])
    find_win = SpiderSolver.find_win

    def only_early(self, start, budget):
        return find_win(self, start, budget if len(start.position.stock) >= 40 else Budget())

    monkeypatch.setattr(SpiderSolver, "find_win", only_early)
    unknown = Outlook(Verdict.UNKNOWN, last_winnable=1, exact=False)
    assert complete(Oracle(rules).outlook(game, Auto.OFF)) == unknown


def test_the_shortest_win_is_yielded_as_well_as_returned():
    rules = Spider(1)
    solver = solver_for(rules)
    first = complete(solver.find_win(Situation(rules.deal(4)), Budget(100_000)))
    *_, last = solver.shortened(first)
    assert last == complete(solver.shortened(first)) and len(last.stages) < len(first.stages)
