from itertools import count, islice

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.variants import rules_for
from solitario.play.advice.adviser import Adviser
from solitario.play.commands import Action, Command
from solitario.play.records import Record
from solitario.play.review.par import solver_moves
from solitario.solver.work import complete
from solitario.storage.games import Games
from tests.deals import freecell, game_of, klondike, play, rows
from tests.losing import compare
from tests.seat import Seat, new_store

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
DEAD = klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS")
LAST_EIGHT = freecell("KS QH TH JS", "KH QS JH TS", up="C-K D-K H-9 S-9")
pytestmark = pytest.mark.usefixtures("endings_count")


def lost(**flags):
    seat = Seat(deal=14, variant="freecell", typed=True, **flags)
    seat.type("1 c", "1 c", "1 c", "1 c")
    return seat


@pytest.mark.parametrize(
    ("rules", "auto"),
    [(rules_for("klondike", "traditional", 3), Auto.ALL), (rules_for("freecell"), Auto.OFF)],
    ids=str,
)
def test_it_blames_the_move_that_v_does_and_its_better_move_wins(rules, auto):
    found = filter(None, (compare(rules, deal, auto) for deal in count(1)))
    assert list(islice(found, 2)) == [(True, True)] * 2


@pytest.mark.usefixtures("little_searching")
def test_going_through_the_moves_stores_and_counts_nothing():
    seat = lost()
    before = seat.store.played(9)[0]
    assert seat.type("review").startswith("Review: move 3 of 4 was a mistake")
    number = seat.game.index + 1
    assert seat.type("redo").endswith(f"Move {number} of 4, the losing one")
    assert seat.type(*["redo"] * 4) == "No more moves"
    assert seat.type("return").startswith("At the deal")
    assert seat.type("redo", "where").endswith(
        "In the review. Move 1 of 4" + ", the losing one" * (number == 1)
    )
    assert seat.type("menu").startswith("Back in the game") and seat.game.index == 4
    assert seat.store.played(9) == [before._replace(helped=True)]


def test_no_move_is_called_the_losing_one_unless_that_is_proved(monkeypatch):
    proved = Adviser._lost
    monkeypatch.setattr(Adviser, "_lost", lambda self, at, _, sure: proved(self, at, False, sure))
    seat = lost()
    assert seat.type("review").startswith("Review: lost. It was last known winnable before")
    assert seat.type("redo").endswith(" of 4")


def test_playing_on_shows_in_the_history_and_in_no_statistics():
    first = Seat(LAST_EIGHT, typed=True)
    first.type("js c", "ts f", "th f", "auto")
    best = first.store.tallies()[0]
    seat = Seat(store=first.store, typed=True)
    assert seat.type("review").startswith("Review: won in 3 moves. The solver wins in 0 moves")
    assert seat.type(*["redo"] * 4) == "From here the cards went up by themselves"
    assert seat.type("undo", "undo", "auto").endswith("it counts for no statistics")
    assert seat.game.won and seat.store.tallies() == [best]
    assert [game.moves for game in seat.store.played(9)] == [1, 3]


@pytest.mark.usefixtures("little_searching")
def test_a_new_attempt_is_resumed_with_the_moves_that_it_took_over():
    seat = lost()
    seat.type("review", "return", "redo", "1 c")
    resumed = Seat(store=seat.store, typed=True)
    resumed.type("")
    assert resumed.game.steps == seat.game.steps and resumed.game.index == 2
    assert [game.moves for game in seat.store.unfinished(9)] == [2, 4]


def test_reviewing_an_unfinished_game_counts_as_help_in_later_runs_too():
    store = new_store()
    Seat(ENDING, store=store).press("enter", "0")
    seat = Seat(store=store)
    seat.choose("Your games", "History"), seat.press("enter")
    said = seat.choose("Review: counts as help")
    assert said.startswith("Review: still winnable after 1 move") and "sets no records" in said
    assert seat.press("escape").startswith("FreeCell. Review")
    assert "You won" in Seat(store=store).press("enter", "shift+a")
    assert store.tallies()[0].best_seconds is None


def test_after_a_block_the_menu_has_the_result_and_the_review_but_no_verdict():
    seat = Seat(DEAD)
    seat.press("space", "space")
    assert seat.press("escape").startswith("Blocked: 2 moves. What next? New game")
    assert not seat.table.record.helped
    assert seat.choose("Review").startswith("Review of 2 moves: this deal could never be won")


def test_a_win_stands_beside_the_best_and_the_solvers_and_its_keys_are_as_ever():
    store = new_store()
    Seat(LAST_EIGHT, store=store).press("enter", "0", "shift+a")
    seat = Seat(LAST_EIGHT, store=store)
    said = seat.press("enter", "0", "2", "g", "shift+a")
    assert "Penalty 2 in 2 moves, 0 seconds. Your best: penalty 1. For another game" in said
    assert {seat.press(key) for key in ("u", "v", "enter")} == {"Game over: press N for another"}
    assert seat.press("escape") == (
        "Won: penalty 2 in 2 moves, 0 seconds. Your best before: penalty 1 in 1 move, 0 seconds. "
        "The solver wins in 0 moves. What next? New game: FreeCell. 1 of 9"
    )
    assert seat.press("enter").startswith("FreeCell. ")


def test_the_solvers_moves_are_counted_as_the_players_are():
    rules = rules_for("freecell")
    counts = [complete(solver_moves(Record(Game(rules, rules.deal(1)), 1, a))) for a in Auto]
    assert counts[0] > max(counts[1:]) > 20


@pytest.mark.parametrize("row", rows("spider")[::2], ids=lambda row: row["suits"])
def test_spider_is_reviewed_and_played_on(row):
    game, store = game_of(row["board"]), new_store()
    play(game, *row["moves"][:-2])
    record = Record(game)
    record.played = True
    store.save(record)
    seat = Seat(store=store)
    assert "runs" in seat.choose("Your games", "History") and "Spider" in seat.press("enter")
    assert seat.choose("Review").startswith("Review: still winnable")
    assert f"Move {game.step.moves - 1} of {game.step.moves}" in seat.press("u")
    assert "You won" in seat.follow_v() and store.tallies()[0][1:3] == (1, 0)


def test_there_is_nothing_to_review_at_first_nor_in_the_tutorial():
    seat = Seat(typed=True)
    assert seat.type("review") == "No game to review yet"
    seat.type("tutorial", "history", "review")
    assert seat.session.tutorial and not seat.session.menus.stack and not seat.session.review


def test_a_game_that_cannot_be_stored_can_still_be_reviewed(tmp_path):
    (path := tmp_path / "games").write_bytes(b"junk" * 1024)
    seat = Seat(ENDING, store=Games(path))
    seat.press("enter", "0", "shift+a", "escape")
    assert seat.choose("Review").startswith("Review: won in 1 move")


@pytest.mark.usefixtures("little_searching")
def test_escape_leaves_at_once_though_a_move_is_on_offer():
    seat = lost()
    seat.type("review")
    assert seat.session.pending and "Back in the game" in seat.type("menu")


def test_the_arrows_and_escape_answer_while_it_searches():
    seat = Seat(deal=14, variant="freecell")
    seat.press(*"1zzzz")
    seat.give(Command(Action.REVIEW), wait=False)
    assert seat.session.searching
    assert "column 2" in seat.give(Command(Action.NEXT_PILE), wait=False)
    assert seat.session.searching
    assert seat.give(Command(Action.MENU), wait=False) == "Search stopped"
    assert not seat.session.searching


def test_the_winning_move_played_again_is_not_another_win():
    seat = Seat(ENDING, typed=True)
    seat.type("1 c", "qh f", "kh f", "review", "redo", "redo")
    assert seat.type("kh f").startswith("Only the winning move is left")
    assert [(tally.played, tally.won) for tally in seat.store.tallies()] == [(1, 1)]


@pytest.mark.usefixtures("little_searching")
def test_playing_on_makes_it_the_game_that_n_deals():
    seat = Seat(store=lost().store, deal=3, typed=True)
    assert "New game: FreeCell" in seat.type("review", "yes", "menu")


def test_the_way_to_the_deal_speaks_of_no_mark_until_one_is_set():
    seat = Seat(deal=1, variant="freecell", typed=True)
    said = seat.type("1 c", "2 c", "review", "return")
    assert said == "At the deal. Column 1: 6 of spades. Column 2: 9 of clubs. Cells 1 and 2 free"
    assert seat.type("return") == "At the deal"
    assert seat.type("redo", "mark", "redo", "return").startswith("Back at the mark")


def test_the_deal_of_a_game_that_could_never_be_won_is_not_called_winnable():
    seat = Seat(deal=9, typed=True)
    assert "never be won" in seat.type("draw", "draw", "review")
    assert seat.type("redo", "redo", "return") == "At the deal. Waste empty"


def test_redo_at_the_end_says_that_cards_are_still_held():
    seat = Seat(deal=1, variant="freecell")
    seat.type("1 c", "review")
    assert seat.press("2", "enter", "y") == "No more moves. Still held"


@pytest.mark.usefixtures("little_searching")
def test_a_practice_game_never_passes_for_the_real_one():
    seat = lost()
    seat.type("review", "yes", "quit")
    later = Seat(store=seat.store, typed=True)
    assert "Resume FreeCell, practice" in later.said[-1]
    assert later.type("yes").startswith("Resuming FreeCell, practice")
    assert later.type("history").count("FreeCell, practice") == 1


def test_going_through_a_win_offers_no_finish():
    seat = Seat(LAST_EIGHT, typed=True)
    seat.follow_v()
    assert any("certain" in text for text in seat.said)
    said = len(seat.said)
    seat.type("review", "return", *["redo"] * 12)
    assert not any("certain" in text for text in seat.said[said:])
    assert "certain" in seat.type("return", "redo", "JH c")


def test_a_quick_search_that_tells_nothing_is_followed_by_one_as_long_as_vs(monkeypatch):
    monkeypatch.setattr("solitario.solver.oracle.BRISK", (0, 0))
    seat = Seat(DEAD, typed=True)
    assert "never" in seat.type("draw", "review")
