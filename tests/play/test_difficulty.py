"""Easy and hard deals, as the player asks for them and hears of them."""

from datetime import date
from itertools import count

import pytest

from solitario.engine.games.klondike import Klondike
from solitario.play.dealing import daily_numbers
from solitario.play.session import Opening
from solitario.solver.deals import has_difficulty, winnable_deal
from solitario.solver.results import Difficulty
from solitario.solver.work import complete
from tests.seat import Seat, new_store


@pytest.fixture(autouse=True)
def deals_in_order(monkeypatch):
    monkeypatch.setattr("solitario.play.dealing.random_numbers", lambda rules: count(1))


@pytest.mark.parametrize(
    ("variant", "difficulty", "language", "label"),
    [
        ("klondike", "easy", "en", "Easy deal: a simple strategy wins it"),
        ("klondike", "hard", "it", "Partita difficile: si può vincere, ma una strategia"),
        ("freecell", "easy", "en", "Easy deal: it can be won with one cell"),
        ("freecell", "easy", "it", "si può vincere con un solo transito"),
        ("spider", "hard", "en", "Hard deal: it can be won, but a simple strategy loses it"),
    ],
)
def test_a_new_deal_has_its_label_and_says_what_it_means(variant, difficulty, language, label):
    seat = Seat(opening=Opening("new"), variant=variant, difficulty=difficulty, language=language)
    assert label in seat.said[0] and seat.table.record.winnable
    rules, deal = seat.game.rules, seat.game.steps[0].position
    assert complete(has_difficulty(rules, deal, Difficulty(difficulty)))


def test_a_games_menu_sets_it_for_good():
    seat = Seat(verbosity="brief")
    seat.choose("Choose", "Klondike", "Difficulty: any", "Easy")
    assert seat.saved == {"difficulty": "easy"}
    assert ". Easy." in seat.choose("Play")


def test_a_deal_by_number_gets_no_label():
    seat = Seat(typed=True, opening=Opening("new"), difficulty="hard")
    assert "Hard" in seat.said[0] and "Hard" not in seat.type("deal 1")


def test_the_daily_deal_is_the_first_of_the_days_with_that_label():
    numbers = daily_numbers(Klondike(), date(2030, 1, 2))
    wanted = complete(winnable_deal(Klondike(), numbers, Difficulty.HARD))
    assert Seat(opening=Opening("daily"), difficulty="hard").table.record.deal == wanted


def test_the_last_game_is_resumed_only_if_it_has_the_label_asked_for():
    store, flags = new_store(), {"variant": "klondike", "opening": Opening("latest")}
    first = Seat(store=store, difficulty="easy", **flags)
    first.press("space")
    assert Seat(store=store, difficulty="easy", **flags).table.record.id == first.table.record.id
    other = Seat(store=store, difficulty="hard", **flags)
    assert "Hard deal" in other.said[0] and other.game.index == 0


def test_a_deal_that_cannot_be_found_is_admitted(monkeypatch):
    monkeypatch.setattr("solitario.solver.deals.SLICES", 0)
    seat = Seat(typed=True, difficulty="easy")
    assert "No such deal was found" in seat.type("new")
    assert "Easy" not in seat.said[-1] and not seat.table.record.winnable


def test_the_flag_resumes_an_older_game_that_suits_it():
    flags = {"variant": "freecell", "opening": Opening("latest"), "store": new_store()}
    (easy := Seat(difficulty="easy", **flags)).press("z", "q")
    Seat(difficulty="hard", **flags).press("z", "q")
    assert Seat(difficulty="easy", **flags).game.steps == easy.game.steps
