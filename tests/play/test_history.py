import time

import pytest

from solitario.storage.games import Games
from tests.deals import ROOMY, klondike
from tests.seat import Seat, new_store

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
pytestmark = pytest.mark.usefixtures("endings_count")


def labels(seat):
    return [seat.press("down").rpartition(". ")[0] for _ in seat.session.menus.stack[-1].items]


def played(store, seconds=0, won=True, **options):
    seat = Seat(ENDING, store=store, **options)
    seat.press("enter", "0")
    seat.now += seconds
    seat.press(*["shift+a"] * won)


@pytest.fixture
def store():
    return new_store()


def test_a_newcomers_lists_say_that_they_are_empty(store):
    seat = Seat(store=store)
    assert seat.choose("Your games", "History").startswith("History. No games played yet")
    assert "No unfinished games" in seat.press("enter", "home", "enter")


@pytest.mark.parametrize(
    ("lines", "says_so"),
    [("1 c,auto", False), ("winnable,1 c,auto", True), ("1 c,winnable", False)],
)
def test_only_a_helped_win_is_sent_as_with_help(store, lines, says_so):
    seat = Seat(ENDING, store=store, typed=True)
    assert ("with help" in seat.type(*lines.split(","), "history", "1", "result")) is says_so
    assert seat.said[-1].startswith("FreeCell. ")


def test_the_recent_form_is_of_the_last_games_and_the_averages_of_each_figure(store):
    for seconds, won in [(10, True), (50, True), *[(0, False)] * 9]:
        played(store, seconds, won)
    assert store.tallies()[0][8:12] == (30, 4, 1, 1)


@pytest.fixture
def in_rome(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("needs a time zone that can be set")
    monkeypatch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.usefixtures("in_rome")
def test_a_game_keeps_its_day_when_summer_time_has_ended(store):
    Seat(deal=1, store=store, when="2030-07-01 00:30+02:00").press("space")
    assert ", Monday 1 July" in Seat(store=store, when="2030-11-15 12:00+01:00").choose(
        "Your games", "History"
    )


def test_a_blocked_game_is_called_so_until_it_is_unblocked(store):
    dead = klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS")
    assert "blocked" in Seat(dead, store=store).press("space", "space")
    assert Seat(store=store).choose("Your games", "History").startswith("History. Blocked, 2 moves")
    seat = Seat(ROOMY, store=store, typed=True)
    assert "blocked" in seat.type("as f") and "1: Blocked, 1 move" in seat.type("history")
    assert "1: Unfinished, 0 moves" in seat.type("undo", "history")


@pytest.mark.usefixtures("in_rome")
def test_every_game_is_reached_newest_first_a_page_at_a_time(store):
    for deal in range(1, 22):
        Seat(deal=deal, store=store, when=f"2029-12-{deal:02} 23:30+01:00").press("space")
    seat = Seat(store=store, when="2029-12-22 08:00+01:00")
    assert seat.choose("Your games", "History") == (
        "History. Unfinished, 1 move: Klondike traditional, draw 1, yesterday. 1 of 11"
    )
    assert "11 December. 1 of 11" in seat.choose("Older")
    assert "Saturday 1 December" in seat.choose("Older")
    assert seat.press("enter", "enter").startswith("Resuming") and seat.table.record.deal == 1


def test_playing_again_deals_the_same_cards_under_the_same_rules(store):
    first = Seat(deal=5, store=store, variant="spider", suits=2)
    first.press("space")
    seat = Seat(store=store, typed=True)
    seat.type("history", "1", "play again")
    assert seat.game.steps == first.game.steps[:1] and seat.game.rules == first.game.rules


@pytest.mark.parametrize("route", [("History", "Unfinished,", "Discard"), ("Unf", "Disc", "Free")])
def test_discarding_takes_more_than_enter_and_keeps_the_game_in_the_history(store, route):
    played(store, won=False)
    seat = Seat(store=store)
    assert seat.choose("Your games", *route) == "Discard FreeCell? No: change nothing. 1 of 2"
    seat.press(*["enter"] * 6)
    assert len(store.unfinished(9)) == 1
    assert seat.press("down", "enter").startswith("Discarded. ")
    assert not store.unfinished(9) and store.tallies()[0][1:3] == (1, 0)
    assert seat.press("escape", "escape").startswith("Solitario")
    assert not any("Resume" in label for label in labels(seat))
    assert "Discarded, 1 move" in seat.choose("Your games", "History")
    assert seat.press("enter", "enter").startswith("Review: still winnable")


def test_the_game_on_the_table_leaves_it_when_discarded(store):
    seat = Seat(deal=1, store=store, typed=True)
    assert "Discarded" not in seat.type("draw", "history", "1", "discard", "")
    assert seat.type("discard", "yes").startswith("Discarded. Solitario. 1: New game")
    assert seat.type("quit") == "Goodbye" and not store.unfinished(9)


def test_a_game_that_another_copy_goes_on_with_is_neither_lost_nor_doubled(tmp_path):
    playing = Seat(deal=1, store=Games(path := tmp_path / "games"))
    playing.press("space")
    Seat(store=Games(path), typed=True).type("history", "1", "discard", "yes", "reset", "1", "yes")
    assert not Games(path).unfinished(9) and not Games(path).tallies()
    playing.press("space")
    assert [game.moves for game in Games(path).played(9) if game.unfinished] == [2]
    assert Games(path).tallies()[0].played == 1


def test_statistics_are_short_rows(store):
    for seconds, won in [(60, True), (0, False), (120, True), *[(0, False)] * 7, (30, True)]:
        played(store, seconds, won)
    seat = Seat(store=store)
    assert seat.choose("Your games", "Statistics").startswith(
        "Statistics. FreeCell: 11 played, 3 won, 27 percent"
    )
    seat.press("enter", "up")
    assert labels(seat) == [
        "11 played, 3 won, 27 percent",
        "Last 10 games: 2 won",
        "Streak 1, best 1",
        "Records: penalty 4 in 1 move, 30 seconds",
        "Average win: penalty 8 in 1 move, 1 minute 10 seconds",
    ]


@pytest.mark.parametrize(("won", "percent"), [(0, 0), (1, 1), (500, 50), (999, 99), (1000, 100)])
def test_the_share_won_is_never_rounded_to_all_or_none(store, won, percent):
    played(store)
    assert store.tallies()[0]._replace(played=1000, won=won).percent_won == percent


@pytest.mark.parametrize(
    ("language", "reset", "yes"), [("en", "reset", "yes"), ("it", "azzera", "si")]
)
def test_a_reset_is_of_one_kind_and_leaves_the_history(store, language, reset, yes):
    played(store, 5)
    Seat(deal=1, store=store).press("space")
    seat = Seat(store=store, typed=True, language=language)
    seat.type(reset, "freecell", "")
    assert len(store.tallies()) == 2
    seat.type("freecell", yes)
    assert [tally.rules.variant for tally in store.tallies()] == ["klondike"]
    played(store, 50)
    assert store.tallies()[1][1:6] == (1, 1, 1, 1, 50) and len(store.played(9)) == 3
