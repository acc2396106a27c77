"""Klondike's hints are fair, and dig for the face-down cards."""

from itertools import count
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.games.klondike import Klondike
from solitario.engine.moves import DRAW, read_move
from solitario.solver.deals import verdict_on
from solitario.solver.results import Advice, Verdict
from solitario.solver.work import complete
from tests.deals import card, game_of, is_blocked, klondike, play
from tests.seat import Seat
from tests.solver.players import KLONDIKES, accepted

pytestmark = pytest.mark.usefixtures("little_searching")


def with_unseen_shuffled(start, seen, random):
    unseen = [card for pile in start.piles for card in pile if card not in seen]
    swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    return start.with_each(lambda card: swap.get(card, card))


@pytest.mark.parametrize("rules", [*KLONDIKES, Klondike(draw=3, pack="italian")])
@pytest.mark.parametrize("auto", Auto)
def test_changing_the_unseen_cards_changes_no_hint(rules, auto):
    random = Random(f"{rules} {auto}")
    for length in (3, 25, 50) if rules.pack.name == "french" else (3, 10, 20):
        game = Game(rules, rules.deal(random.randint(1, 10**6)))
        hints = accepted(game, auto)
        given = [advice for _, advice in zip(range(length), hints, strict=False)]
        other = Game(rules, with_unseen_shuffled(game.steps[0].position, game.seen, random))
        assert other.position != game.steps[0].position
        again = accepted(other, auto)
        assert [next(again) for _ in given] == given


@pytest.mark.parametrize("pack", ["french", "italian"])
def test_hints_win_many_games(pack):
    rules, won = Klondike(pack=pack), 0
    for number in range(1, 11):
        game = Game(rules, rules.deal(number))
        list(accepted(game, Auto.OFF))
        won += game.won
    assert won >= 5


def test_the_stock_is_drawn_to_see_it_and_then_to_fetch_a_card():
    columns = ("<9C> 5H", "<AS> 7D", "<AH> KD", "<AD> 3C", "<AC> 3S", "<2C> KH")
    game = game_of(klondike(*columns, stock="9D 9H 6S TD TH 8H"), draw=3)
    hints = list(accepted(game, Auto.OFF))
    assert hints[4].later == (read_move("5H 2"),)
    assert [hint._replace(later=()) for hint in hints[:6]] == [
        Advice(DRAW),
        Advice(DRAW),
        Advice(DRAW, card("6S"), 2),
        Advice(DRAW, card("6S"), 1),
        Advice(read_move("6S 2")),
        Advice(read_move("5H 2")),
    ]


def test_a_card_is_not_shuttled_when_nothing_useful_is_left():
    game = game_of(klondike("<AS> 6S 5H", "<AH> 6C", "<AD> KD", "<AC> KH", "<2C> 9C", "<2S> 9S"))
    play(game, "5H 2")
    assert list(accepted(game, Auto.OFF)) == []


def test_with_draw_1_no_stock_card_comes_down_until_all_have_been_seen():
    columns = ("<9C> 5H", "<AS> 7D", "<AH> KD", "<AD> 3C", "<AC> 3S", "<2C> KH")
    hints = list(accepted(game_of(klondike(*columns, stock="6S 9D 6C")), Auto.OFF))
    assert hints[:3] == [Advice(DRAW)] * 3


@pytest.mark.parametrize(("draw", "waste"), [(1, "9D 2H 9H"), (3, "9D 9H 2H 7D")])
@pytest.mark.parametrize("rule_set", ["traditional", "standard"])
def test_with_no_card_left_to_turn_a_stock_card_is_still_fetched(rule_set, draw, waste):
    columns = ("<AS> 5S", "<3H> 5C", "<AD> KD", "<AC> KH", "<2C> 9C", "<2S> 9S")
    seat = Seat(klondike(*columns, waste=waste, up="H-A"), rules=rule_set, draw=draw)
    assert seat.press("h").startswith("Draw: 2 of hearts")
    assert seat.press("enter", "h").startswith("2 of hearts to foundation")


def test_a_card_comes_off_the_foundation_if_only_that_lets_the_waste_play():
    columns = ("<AS> 8S", "<3H> 5C", "<AH> KH", "<AC> KS", "<2C> 3C", "<2S> 3S")
    seat = Seat(klondike(*columns, waste="6C", up="D-7"), rules="standard")
    assert seat.press("h").startswith("7 of diamonds to column 1")
    assert seat.press("enter", "h").startswith("6 of clubs to column 1")


@pytest.mark.parametrize("auto", Auto)
@pytest.mark.parametrize("rules", [Klondike(), Klondike(draw=3, pack="italian")])
def test_in_a_deal_that_cannot_be_won_the_hints_go_on_until_it_is_blocked(rules, auto):
    deals = map(rules.deal, count(1))
    lost = next(
        one for one in deals if complete(verdict_on(rules, one, 3000)) is Verdict.UNWINNABLE
    )
    game = Game(rules, lost)
    list(accepted(game, auto))
    assert is_blocked(rules, game.view)
