from itertools import count

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.cards import read_card
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.variants import rules_for
from solitario.solver.clearing import costs
from solitario.solver.clearing.difficulty import is_easy
from solitario.solver.clearing.spread import Spread
from solitario.solver.deals import is_won, winnable_deal
from solitario.solver.results import Difficulty
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.solver.clearing.games import KINDS, fewest_moves, hinted, small

every_kind = pytest.mark.parametrize("rules", KINDS.values(), ids=KINDS)


@every_kind
def test_hints_go_on_while_any_move_is_left_and_repeat_exactly(rules):
    for position in [rules.deal(1), *(small(rules, seed) for seed in range(6))]:
        game = hinted(rules, position)
        assert game.won or not list(legal_moves(rules, game.position))
        assert hinted(rules, position).steps == game.steps


@every_kind
def test_with_every_card_seen_hints_win_whatever_can_be_won(rules):
    for position in (small(rules, seed) for seed in range(15)):
        game, hinter = Game(rules, position), hinter_for(rules)
        game.seen |= set(rules.pack.cards)
        while not game.won and (advice := complete(hinter.hint(game.view, Auto.OFF))):
            game.play(advice.move)
        assert game.won == (fewest_moves(rules, position) is not None)


@pytest.mark.parametrize(("to_come", "taken"), [("7S 7C", "4H"), ("3S 3C", "6H")])
def test_a_hint_leaves_the_card_that_the_unseen_ones_will_take(to_come, taken):
    rules, top = KINDS["golf"], read_card("5H")
    table, stock = [read_card("4H"), read_card("6H")], list(map(read_card, to_come.split()))
    gone = [card for card in rules.pack.cards if card not in (*table, *stock, top)]
    columns = [table[:1], table[1:], *[[]] * 5]
    game = Game(rules, rules.dealt(columns, stock=stock, waste=[*gone, top]))
    assert str(complete(hinter_for(rules).hint(game.view, Auto.OFF)).move) == f"{taken} w"


def test_the_easy_strategy_plays_the_cards_that_its_streak_turns():
    rules = KINDS["tripeaks"]
    peak, cover, top, stock = map(read_card, ("7H", "6H", "5H", "KH"))
    table = [[peak], [], [], [cover], *[[]] * 24]
    assert complete(is_easy(rules, rules.dealt(table, [1], stock=[stock], waste=[top])))


@every_kind
def test_easy_and_hard_deals_can_be_won_and_differ(rules):
    easy = complete(winnable_deal(rules, count(1), Difficulty.EASY))
    hard = complete(winnable_deal(rules, count(1), Difficulty.HARD))
    assert complete(is_won(rules, rules.deal(easy)))
    assert complete(is_won(rules, rules.deal(hard)))
    assert not complete(is_easy(rules, rules.deal(hard)))


@pytest.mark.parametrize(
    ("variant", "weights"), [("golf", costs.ALL_FACE_UP), ("tripeaks", costs.SOME_FACE_DOWN)]
)
def test_each_game_weighs_a_table_by_its_own_weights(variant, weights):
    rules = rules_for(variant)
    view = Game(rules, rules.deal(1)).view
    assert costs.Weighing(rules, view, Spread(view))._weights is weights
