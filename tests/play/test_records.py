"""No record is lost or gained unfairly, and every count is true."""

import json
import random

import pytest

from solitario.engine.games.freecell import FreeCell
from solitario.engine.position import column
from solitario.play.session import Opening
from tests.deals import freecell, game_of, rows
from tests.seat import Seat, new_store

LAST_EIGHT = freecell("KS QH TH JS", "KH QS JH TS", up="C-K D-K H-9 S-9")
WIN = ("js c", "auto")
# The 10 of hearts lies under the jack and queen of its suit, so this one starts uncertain.
UNCERTAIN = freecell("KS TH JH QH", "KH QS JS TS", up="C-K D-K H-9 S-9")
TO_CERTAIN = ("qh c", "jh c")


@pytest.fixture
def copy(monkeypatch):
    """Starts another copy of the program. Every FreeCell deal is three commands from its win."""
    position = game_of(UNCERTAIN).position
    deals = {
        number: position.with_cards(
            {column(at + 1): position.columns[at - number] for at in range(8)}
        )
        for number in range(1, 8)
    }
    monkeypatch.setattr(FreeCell, "deal", lambda rules, number: deals[number % 7 + 1])
    first = new_store()

    def copy(deal=None, how="latest", **flags):
        opening = Opening("deal", deal) if deal else Opening(how)
        store = new_store(beside=first)
        return Seat(store=store, opening=opening, typed=True, variant="freecell", **flags)

    return copy


def win(seat):
    seat.type(*TO_CERTAIN, "auto")
    assert seat.game.won
    return seat


def tally(seat):
    return seat.store.tallies()[0]


@pytest.mark.parametrize("asked", ["winnable", "review", "hint", "score"])
def test_a_second_copy_cannot_change_a_game_that_the_first_has_won(copy, asked):
    copy(1).type("qh c")
    first, second = copy(), copy()
    first.now, second.now = 30, 500
    second.type("time", "menu")
    said = first.type("jh c", "auto")
    before = first.store.played(9)
    second.type("1", asked, "quit")
    assert first.store.played(9) == before and f"Penalty {before[0].score} in" in said
    assert tally(first).best_seconds == 30


def test_a_game_won_elsewhere_is_not_resumed_from_a_stale_menu(copy):
    copy(1).type("qh c")
    waiting = copy(how="menu")
    copy().type("jh c", "auto")
    assert waiting.type("1") == "That game is already won" and waiting.table is None


WASHES = {
    "dealt again": ("winnable", "deal 1"),
    "restarted": ("winnable", "restart"),
    "discarded": ("qh c", "winnable", "history", "1", "discard", "yes", "deal 1"),
    "reset": ("qh c", "winnable", "reset", "1", "yes", "deal 1"),
    "reviewed": (*TO_CERTAIN, "auto", "review", "deal 1"),
}


@pytest.mark.parametrize("wash", WASHES)
def test_help_stays_with_its_deal_and_the_game_says_so(copy, wash):
    seat = copy(1)
    assert "sets no records" in seat.type(*WASHES[wash])
    assert "ecord" not in win(seat).said[-1] and seat.store.played(1)[0].helped
    assert "no records" not in seat.type("deal 2") and not win(seat).store.played(1)[0].helped


def test_help_in_a_restart_reaches_the_older_attempt(copy):
    seat = copy(1)
    seat.type("qh c", "restart", "winnable", "no", "menu", "unfinished")
    assert "sets no records" in seat.type("1")
    seat.type("jh c", "auto")
    assert seat.game.won and tally(seat).best_seconds is None


def test_help_before_any_move_outlasts_the_run(copy):
    copy(how="daily").type("winnable", "quit")
    copy(3).type("qh c")
    seat = copy(how="daily")
    assert "sets no records" in seat.said[0] and tally(win(seat)).best_seconds is None


def test_help_in_one_copy_costs_the_record_in_the_other(copy):
    copy(1).type("qh c")
    helped, winning = copy(), copy()
    helped.type("winnable", "ts f")
    assert "sets no records" in winning.type("jh c", "auto")
    assert tally(winning).best_seconds is None


def test_hints_add_up_over_attempts_and_runs(copy):
    said = [copy(1).type("hint") for _ in range(4)]
    assert ["One more hint" in text for text in said] == [False, False, True, False]
    assert ["no records" in text for text in said] == [False, False, True, True]
    assert "One more" not in copy(1).type("hint")


@pytest.mark.usefixtures("little_searching")
def test_reviewing_an_old_win_is_help_for_the_same_deal_under_way():
    row = next(row for row in rows("klondike-draw1") if row["traditional"] == "winnable")
    seat = Seat(row["board"], typed=True)
    seat.type(*row["moves"], "restart", "draw", "history", "2")
    assert "sets no records" in seat.type("review") and seat.store.played(1)[0].helped


@pytest.mark.parametrize(("variant", "is_help"), [("klondike", True), ("freecell", False)])
def test_an_export_is_help_if_it_shows_unseen_cards(command, variant, is_help):
    command(variant, "--deal", 5, typed="draw\n1 c")
    export = command("export")
    assert ("no records" in export.stderr) is is_help and export.stdout == command("export").stdout
    assert json.loads(command("history", "--json").stdout)[0]["helped"] is is_help
    assert ("no records" in command(variant).lines[0]) is is_help


def test_lines_played_on_from_a_review_add_nothing_to_counts_or_streaks(copy):
    seat = win(copy(how="daily"))
    before = tally(seat)
    for _ in range(3):
        seat.type("review", "return", "redo", "ts f", "jh c", "auto")
        assert seat.game.won
    assert tally(seat) == before and len(seat.store.played(9)) == 4


def test_only_a_full_deal_counts_in_the_statistics():
    seat = Seat(LAST_EIGHT, typed=True)
    assert "ecord" not in seat.type(*WIN) and seat.game.won
    assert seat.store.tallies() == [] and len(seat.store.played(9)) == 1
    mirrored = rows("klondike-draw1")[0]["board"]
    for rules in ("traditional", "standard"):
        Seat(mirrored, store=seat.store, rules=rules).press("space")
    assert [each.played for each in seat.store.tallies()] == [1, 1]


LEAVINGS = ["quit", "new", "restart", "deal 2", "menu,daily,1", "history,1,discard,yes"]


@pytest.mark.parametrize("leaving", [*LEAVINGS, "history,2,resume", "history,2,play again"])
def test_leaving_a_certain_win_finishes_it_first_and_says_so(copy, leaving):
    copy(3).type("qh c")
    seat = copy(1)
    assert "The win is certain" in seat.type(*TO_CERTAIN)
    assert "finished first. You won!" in seat.type(*leaving.split(","))
    assert tally(seat)[1:3] == (2, 1)


@pytest.mark.usefixtures("little_searching")
@pytest.mark.parametrize("seed", range(6))
def test_two_copies_at_random_keep_every_record_true(copy, seed):
    chance = random.Random(seed)
    choices = {
        **dict.fromkeys(["qh c", "jh c", "ts f", "auto"], 8),
        **dict.fromkeys(["undo", "redo", "yes", "hint", "restart", "menu", "quit"], 2),
        **dict.fromkeys(["winnable", "review", "return", "mark"], 1),
    }
    seats = [copy(1), copy(1)]
    peeked, finished, fair_wins, wins = set(), {}, set(), 0
    for _ in range(150):
        at = chance.randrange(2)
        seat = seats[at]
        seat.now += chance.randrange(20)
        table = seat.table
        line = chance.choices(list(choices), list(choices.values()))[0]
        if table is None or (table.game.won and line not in ("review", "quit")):
            line = chance.choice([*(f"deal {number}" for number in range(1, 8)), "review"])
        said = seat.type(line)
        if "unseen" in said or said.startswith(("Review", "Winnable")):
            peeked.add(seat.game.steps[0].position)
        wins += "finished first" in said or ("You won" in said and not seat.table.record.practice)
        for game in seat.store.played(999):
            if game.won and game.id not in finished and not game.helped:
                fair_wins.add(game.id)
                assert seat.store.load(game.id).game.steps[0].position not in peeked
            if game.won or game.id in finished:
                assert finished.setdefault(game.id, game) == game
        counted = [game for game in finished.values() if game.id in fair_wins]
        for each in seat.store.tallies():
            assert each.won <= min(wins, each.played)
            assert each.best_score == min((game.score for game in counted), default=None)
        if seat.session.over:
            seats[at] = copy()
    assert peeked and fair_wins and len(finished) > len(fair_wins)
