"""The general search is sound, and its advice is fair and leads somewhere."""

from itertools import count
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.yukon import Yukon
from solitario.solver.deals import has_difficulty, verdict_on, winnable_deal
from solitario.solver.results import Difficulty, Verdict
from solitario.solver.solve import solve
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.deals import game_of, rows, with_unseen_shuffled
from tests.solver.general.games import Bakers, FortyThieves, Golf, small, unpruned
from tests.solver.players import accept_every_offer, accepted, wins


def test_verdicts_agree_with_a_search_that_prunes_nothing():
    truths = []
    for seed in range(120):
        rules, position = small(seed)
        if (truth := unpruned(rules, position, 400)) is not Verdict.UNKNOWN:
            assert complete(verdict_on(rules, position, 100_000)) is truth, seed
            truths.append(truth)
    assert min(truths.count(Verdict.WINNABLE), truths.count(Verdict.UNWINNABLE)) > 20


@pytest.mark.parametrize("row", rows("yukon"))
def test_the_reference_deals_are_decided(row):
    game = game_of(row["board"])
    solution = complete(solve(game.rules, game.position))
    assert solution.verdict == row["verdict"]
    if "moves" in row:
        assert wins(game.rules, game.position, solution.moves)
        assert len(solution.moves) < 1.15 * len(row["moves"])


@pytest.mark.parametrize("auto", Auto)
def test_advice_wins_though_the_player_strays(auto):
    for seed in range(30):
        rules, position = small(seed)
        if complete(verdict_on(rules, position, 100_000)) is Verdict.WINNABLE:
            ending = accept_every_offer(Game(rules, position), auto, Random(seed))
            assert ending.startswith("won") or (ending, auto) == ("unwinnable", Auto.ALL), seed


@pytest.mark.parametrize("auto", Auto)
def test_hints_never_circle(auto):
    for seed in range(18):
        game = Game(*small(seed))
        game.settle(auto)
        assert len(list(accepted(game, auto))) < 100


@pytest.mark.parametrize("rules", [Yukon(), Golf(), FortyThieves()], ids=repr)
def test_unseen_cards_do_not_sway_a_hint(rules):
    game = Game(rules, rules.deal(3))
    twin = Game(rules, with_unseen_shuffled(game, Random(1)))
    assert twin.position != game.position
    hint, other = (complete(hinter_for(rules).hint(one.view, Auto.OFF)) for one in (game, twin))
    assert hint == other and hint is not None


@pytest.mark.parametrize("seed", range(4, 60, 6))
def test_hints_play_a_lost_golf_to_its_last_move(seed):
    game = Game(*small(seed))
    list(accepted(game, Auto.OFF))
    assert game.won or not list(legal_moves(game.rules, game.position))


def test_with_every_card_seen_the_hints_win():
    game = Game(Bakers(), Bakers().deal(complete(winnable_deal(Bakers(), count(1)))))
    list(accepted(game, Auto.SAFE))
    assert game.won


def test_easy_and_hard_deals_differ():
    rules = Yukon()
    easy = complete(winnable_deal(rules, count(1), Difficulty.EASY))
    hard = complete(winnable_deal(rules, count(1), Difficulty.HARD))
    assert not complete(has_difficulty(rules, rules.deal(easy), Difficulty.HARD))
    assert not complete(has_difficulty(rules, rules.deal(hard), Difficulty.EASY))


def test_the_choice_of_a_deal_ends_where_none_can_be_won():
    class Hopeless(Golf):
        def is_lost(self, position):
            return True

        def deal(self, number):
            return deal

    deal = Golf().deal(1)
    assert complete(winnable_deal(Hopeless(), count(1))) is None
