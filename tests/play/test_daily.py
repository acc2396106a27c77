"""A week of daily deals, under a calendar that the tests set."""

from datetime import date, datetime, timedelta
from itertools import count

import pytest

from solitario.engine.games.freecell import FreeCell
from solitario.engine.variants import VARIANTS, rules_for
from solitario.play.daily import daily_numbers
from solitario.play.session import Opening
from solitario.solver.deals import is_won
from solitario.solver.work import complete
from solitario.storage.games import Games
from tests.deals import game_of
from tests.seat import Seat

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
BEGIN, FINISH = ("1", "enter", "0"), ("shift+a",)


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Every FreeCell deal is two moves from its win."""
    position = game_of(ENDING).position
    monkeypatch.setattr(FreeCell, "deal", lambda rules, number: position)
    return tmp_path / "games.sqlite3"


def at(day, time="12:00", zone="+01:00"):
    return f"2030-01-{day:02} {time}{zone}"


def daily(path, when, day=None, **flags):
    opening = Opening("daily", day=day and date(2030, 1, day))
    return Seat(store=Games(path), opening=opening, when=when, variant="freecell", **flags)


def win(path, when, day=None):
    return daily(path, when, day).press(*BEGIN, *FINISH)


def streaks(path, when):
    tally = Games(path).tallies()[0].as_of(datetime.fromisoformat(when))
    return tally.daily_streak, tally.best_daily_streak


def row(path, when, variant="freecell"):
    seat = Seat(store=Games(path), when=when, variant=variant, verbosity="brief")
    return seat.choose("Daily").rpartition(": ")[2]


def test_a_week_won_skipped_won_late_begun_before_midnight_and_in_two_copies(path):
    assert "You won! Today's daily deal. First win" in win(path, at(7))
    assert "Today's daily deal, 2 days in a row" in win(path, at(8))
    assert [streaks(path, at(day)) for day in (8, 9, 10)] == [(2, 2), (2, 2), (0, 2)]

    assert "Daily deal of yesterday, not for the streak" in win(path, at(10), day=9)
    assert "in a row" not in win(path, at(10))

    late = daily(path, at(11, "23:58"))
    late.press(*BEGIN)
    late.when = at(12, "00:05")
    assert "Daily deal of yesterday, 2 days in a row" in late.press(*FINISH)
    assert row(path, at(12, "00:06")) == "new, 2 days in a row"

    one, two = daily(path, at(12)), daily(path, at(12))
    one.press(*BEGIN), two.press(*BEGIN)
    assert all("3 days in a row" in copy.press(*FINISH) for copy in (one, two))
    assert "4 days in a row" in win(path, at(13))
    assert streaks(path, at(13)) == (4, 4)

    seat = daily(path, at(13), typed=True)
    assert seat.said[0].startswith("Today's daily deal, already won. 4 days in a row")
    assert seat.type("other days").startswith(
        "Daily deals: FreeCell. 1: Today: won. 2: Yesterday: won. 3: Friday 11 January: won. "
        "4: Thursday 10 January: won. 5: Wednesday 9 January: won on another day. 6: Tuesday 8"
    )
    assert "1: Sunday 6 January: new" in seat.type("earlier days")
    assert "Daily deal of 31 December 2029" in seat.type("7")


def test_the_first_win_of_a_streak_says_that_it_has_begun(path):
    said = [win(path, at(7)), win(path, at(8)), win(path, at(10), day=9), win(path, at(10))]
    assert ["A streak has begun" in text for text in said] == [True, False, False, True]


def test_the_menu_tells_how_todays_stands_for_that_kind_of_game(path):
    assert row(path, at(7)) == "new"
    daily(path, at(7)).press(*BEGIN)
    assert row(path, at(7)) == "under way"
    assert row(path, at(7), "klondike") == row(path, at(8)) == "new"
    resumed = daily(path, at(7))
    assert resumed.said[0].startswith("Resuming") and "Today's daily deal" in resumed.said[0]
    resumed.press(*FINISH)
    assert row(path, at(7)) == "won, 1 day in a row"
    assert daily(path, at(7)).table is None


@pytest.mark.parametrize(("day", "counts"), [(8, True), (9, False)])
def test_one_begun_on_its_day_has_the_next_day_too_even_after_a_restart(path, day, counts):
    daily(path, at(7, "23:59")).press(*BEGIN, "u", "q")
    seat = Seat(store=Games(path), when=at(day))
    seat.press("enter", "escape"), seat.choose("Restart")
    assert ("not for the streak" not in seat.press(*BEGIN, *FINISH)) is counts


@pytest.mark.parametrize(
    ("before", "after", "days"),
    [
        (at(7, "20:00", "-08:00"), at(9, "22:00", "+11:00"), 2),  # the 8th never came
        (at(7, "20:00", "-05:00"), at(9, "04:00", "+01:00"), 2),
        (at(7, "20:00", "+01:00"), at(9, "20:00", "+02:00"), 1),  # summer time is no excuse
        (at(7, "20:00", "+01:00"), at(9, "20:00", "+03:00"), 2),  # the shortest journey that is
        (at(7, "20:00", "+01:00"), at(9, "20:00", "-05:00"), 1),
        (at(7, "20:00", "-08:00"), at(10, "08:00", "+11:00"), 1),
    ],
)
def test_a_day_lost_to_a_journey_east_is_excused(path, before, after, days):
    win(path, before)
    assert streaks(path, after)[0] == days - 1
    win(path, after)
    assert streaks(path, after) == (days, days)


def test_a_journey_west_into_yesterday_keeps_the_streak(path):
    win(path, at(7, zone="+11:00"))
    seat = daily(path, at(8, "09:00", "+11:00"))
    seat.press(*BEGIN)
    seat.when = at(7, "20:00", "-08:00")
    assert "2 days in a row" in seat.press(*FINISH)
    assert streaks(path, seat.when) == (2, 2) and row(path, seat.when) == "won, 2 days in a row"


def test_one_won_early_counts_only_when_won_again_on_its_day(path):
    assert "not for the streak" in win(path, at(7), day=8)
    assert row(path, at(8)) == "new"
    assert "You won! Today's daily deal. " in win(path, at(8))
    assert streaks(path, at(8)) == (1, 1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_date_has_one_deal_however_it_is_reached(variant):
    today = Seat(opening=Opening("daily"), when=at(7), variant=variant)
    later = Seat(opening=Opening("daily", day=date(2030, 1, 7)), when=at(20), variant=variant)
    assert today.table.record.deal == later.table.record.deal
    assert "Daily deal of 7 January. " in later.said[0]


def test_a_game_begun_by_its_number_becomes_the_daily_deal():
    first = Seat(deal=970095461)
    first.press("space")
    assert "draw 1: under way" in Seat(store=first.store).choose("Daily")
    seat = Seat(store=first.store, opening=Opening("daily"))
    assert seat.said[0].startswith("Resuming") and seat.store.played(9)[0].daily.on_its_day


def test_italian_spells_the_first_of_the_month(path):
    assert "Partita del giorno: primo gennaio." in daily(path, at(7), 1, language="it").said[0]


@pytest.mark.parametrize("draw", [1, 3])
def test_every_days_deal_can_be_won(draw):
    rules = rules_for("klondike", draw=draw)
    days = (date(2030, 1, 1) + timedelta(later) for later in count())
    firsts = ((day, rules.deal(next(daily_numbers(rules, day)))) for day in days)
    day = next(day for day, first in firsts if not complete(is_won(rules, first)))
    seat = Seat(opening=Opening("daily", day=day), draw=draw)
    assert complete(is_won(rules, seat.game.position))


def test_a_days_deal_that_is_stored_stays_as_it_is():
    first = Seat(opening=Opening("daily"), variant="freecell")
    Seat(deal=1, store=first.store)
    deals = {
        Seat(
            opening=Opening("daily"), store=first.store, variant="freecell", difficulty=level
        ).table.record.deal
        for level in ("easy", "hard")
    }
    assert deals == {first.table.record.deal}


@pytest.mark.parametrize("another_game", [False, True])
def test_one_seen_before_midnight_counts_after_it_though_no_move_was_made(path, another_game):
    daily(path, at(7, "23:58")).press("q")
    if another_game:
        Seat(deal=1, store=Games(path), when=at(7, "23:59"), variant="freecell").press(*BEGIN)
    assert "not for the streak" not in win(path, at(8, "00:05"), day=7)
    assert streaks(path, at(8)) == (1, 1)


def test_after_a_restart_it_is_the_restart_that_is_resumed():
    seat = Seat(opening=Opening("daily"), typed=True)
    seat.type("draw", "restart", "quit")
    assert Seat(opening=Opening("daily"), store=seat.store).game.step.moves == 0


@pytest.mark.parametrize("won_at", [at(7, "23:59"), at(8, "00:05")])
def test_one_won_by_its_number_counts(path, won_at):
    number = next(daily_numbers(rules_for("freecell"), date(2030, 1, 7)))
    seat = Seat(deal=number, store=Games(path), when=at(7, "23:50"), variant="freecell")
    seat.press(*BEGIN)
    seat.when = won_at
    assert "aily deal" in seat.press(*FINISH) and streaks(path, won_at) == (1, 1)
    assert row(path, at(7, "23:59")) == "won, 1 day in a row"


def test_a_menu_left_open_past_midnight_tells_of_the_new_day(path):
    win(path, at(7))
    seat = Seat(store=Games(path), when=at(7, "23:59"), variant="freecell", verbosity="brief")
    assert "FreeCell: won" in seat.choose("Daily")
    seat.when = at(8, "00:01")
    assert seat.press("home") == "FreeCell: new, 1 day in a row"


def test_a_streak_begins_only_once(path):
    seat = daily(path, at(2))
    assert "A streak has begun" in seat.press(*BEGIN, *FINISH)
    seat.press("escape")
    seat.choose("Restart")
    again = seat.press(*BEGIN, *FINISH)
    assert "You won" in again and "streak" not in again


def test_a_streak_begun_after_midnight_goes_on_with_todays_deal(path):
    seat = daily(path, at(2, "23:55"))
    seat.press(*BEGIN)
    seat.when = at(3, "00:05")
    assert "today's deal continues it" in seat.press(*FINISH)


@pytest.mark.parametrize("restarted", [False, True])
def test_a_deal_begun_by_its_number_keeps_its_day_by_any_route(path, restarted):
    number = next(daily_numbers(rules_for("freecell"), date(2030, 1, 2)))
    seat = Seat(deal=number, store=Games(path), when=at(2, "23:55"), variant="freecell")
    if restarted:
        seat.when = at(3, "00:05")
        seat.type("restart"), seat.press(*BEGIN)
    else:
        seat.press(*BEGIN)
        seat.when = at(3, "00:05")
        seat = daily(path, seat.when, day=2)
    assert "A streak has begun" in seat.press(*FINISH)
