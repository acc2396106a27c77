import pytest

from solitario.play.commands import Action, Command
from solitario.play.replies import MoveOffer
from solitario.solver.results import Verdict
from solitario.solver.solve import solve
from solitario.solver.work import complete
from tests.deals import rows, solved
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"


def play_out(seat, key, limit=600):
    for _ in range(limit):
        seat.press(key)
        if not seat.session.pending:
            return
        before = seat.game.index
        seat.press("enter")
        assert seat.game.index != before, seat.said[-2:]
        if seat.game.won:
            return
    raise AssertionError("no end")


@pytest.mark.parametrize("auto", ["off", "safe"])
@pytest.mark.parametrize("name", ["freecell", "klondike-draw1", "klondike-draw3"])
@pytest.mark.usefixtures("no_storing")
def test_asking_and_accepting_wins(name, auto):
    row = solved(name)[0]
    seat = Seat(row["board"], draw=row.get("draw", 1), auto=auto)
    play_out(seat, "v")
    assert seat.game.won
    assert sum("sets no records" in text for text in seat.said) == 1
    assert ("unseen cards" in seat.said[1]) is (name != "freecell")


@pytest.mark.parametrize("flags", [{"variant": "freecell"}, {"draw": 1}, {"draw": 3}], ids=str)
@pytest.mark.usefixtures("no_storing")
def test_every_hint_plays_through_the_keys_and_they_end(flags):
    seat = Seat(deal=3, **flags)
    play_out(seat, "h")
    assert seat.game.won or seat.said[-1].startswith("No hint")
    assert seat.store.help_with(seat.game.deal).hints > 3 and seat.table.record.helped


@pytest.mark.parametrize("flags", [{"variant": "freecell"}, {"rules": "standard"}], ids=str)
@pytest.mark.usefixtures("no_storing")
def test_every_useful_move_plays_through_the_keys(flags, monkeypatch):
    monkeypatch.setattr("solitario.play.advice.adviser.PATIENCE", 20)
    seat = Seat(deal=5, **flags)
    accepted = 0
    for turn in range(80):
        seat.press(*"m" * (1 + turn % 3))
        if offer := seat.session.pending:
            seat.press("enter")
            assert seat.game.step.played.move.card == offer.option.move.card
            accepted += 1
    assert accepted >= 5


def ruined(**flags):
    """Parks cards in the cells until the game is lost."""
    seat = Seat(deal=1, variant="freecell", typed=True, **flags)
    for line in ("1 c", "2 c", "3 c", "4 c"):
        seat.type(line)
    return seat


def test_a_lost_game_names_the_move_and_goes_back_before_it():
    seat = ruined()
    answer = seat.type("winnable")
    assert answer.startswith("Not winnable. It was lost")
    assert "can be won again" in seat.type("yes")
    assert seat.type("winnable").startswith("Winnable")
    fatal = seat.type("redo").partition(".")[0]
    assert fatal in answer
    assert seat.type("winnable").startswith("Not winnable. It was lost by the last move")


def test_a_deal_that_was_never_winnable_says_so():
    row = next(row for row in rows("klondike-draw1") if row["traditional"] == "unwinnable")
    assert "never was" in Seat(row["board"]).press("space", "v")


def test_the_warning_comes_once_and_counts_as_help():
    seat = ruined(warn=True)
    seat.type("undo", "redo")
    assert sum("No win from here" in text for text in seat.said[:5]) == 1
    assert seat.table.record.helped
    assert not any("No win" in text for text in ruined().said)


def test_winnable_deals_are_won_by_the_solver():
    seat = Seat(winnable=True, draw=3)
    for key in ("enter", "n", "n"):
        seat.press(key)
        assert seat.table.record.winnable
        assert complete(solve(seat.game.rules, seat.game.position)).verdict is Verdict.WINNABLE


def test_a_move_that_leaves_no_move_is_offered_last_and_says_so():
    seat = Seat(deal=1, variant="freecell", typed=True)
    seat.type("1 c", "2 c", "3 c")
    offers = [seat.type("moves") for _ in range(8)]
    dead = ["leaves no move" in offer for offer in offers]
    assert any(dead) and dead == sorted(dead)


@pytest.mark.parametrize(("hints", "record"), [(3, True), (4, False)])
def test_more_than_three_hints_set_no_record_and_say_so(hints, record):
    row = solved("freecell")[0]
    seat = Seat(row["board"], typed=True)
    told = []
    for move in row["moves"]:
        if len(told) < hints:
            told.append(seat.type("hint") + seat.type("hint"))  # the same one twice counts once
        seat.type(move)
    assert [text.count("With this help") for text in told] == [0, 0, 0, 1][:hints]
    assert [text.count("One more hint") for text in told] == [0, 0, 1, 0][:hints]
    assert seat.game.won and (seat.store.tallies()[0].fewest_moves is not None) is record


def test_hints_are_not_forgotten_by_a_restart():
    seat = Seat(deal=1, variant="freecell", typed=True)
    seat.type(*["hint", "yes"] * 3, "restart")
    assert "no records" in seat.type("hint")


def test_a_first_freecell_hint_comes_before_its_win_is_shortened():
    seat, hint = Seat(deal=1, variant="freecell"), Command(Action.HINT)
    events = seat.session.handle(hint)
    while seat.session.searching:
        events += seat.session.work()
    assert events and seat.session.busy
    while seat.session.busy:
        assert seat.session.work() == []
    seat.press("enter")
    assert seat.game.index == 1 and seat.session.handle(hint) and not seat.session.searching


def test_a_hint_uses_the_win_that_v_has_found(monkeypatch):
    monkeypatch.setattr("solitario.solver.freecell.hints.HINT_STATES", 1)
    seat = Seat(deal=9, variant="freecell", typed=True)
    seat.type("hint")
    guess = seat.session.pending
    seat.type("winnable")
    winning = seat.session.pending
    assert winning.option != guess.option
    seat.type("hint")
    assert seat.session.pending.option == winning.option


def test_v_says_that_it_peeks_though_the_warning_has_cost_the_records():
    assert "unseen cards" in Seat(deal=5, warn=True, typed=True).type("draw", "restart", "winnable")


@pytest.mark.usefixtures("endings_count")
def test_the_solvers_help_survives_a_restart():
    seat = Seat(ENDING, typed=True)
    assert "no records" in seat.type("winnable", "restart")
    assert "ecord" not in seat.type("1 c", "auto")
    assert seat.game.won and seat.store.tallies()[0].best_seconds is None


def test_the_way_back_counts_moves_and_not_the_chain_of_switching_auto_move_on():
    seat = Seat(deal=14, variant="freecell", typed=True)
    assert "Auto: ace of clubs" in seat.type(*["1 c"] * 4, "auto")
    assert "lost 2 moves ago: 10 of spades to cell 3" in seat.type("winnable")
    assert seat.type("yes").startswith("Back 2 moves") and seat.game.step.moves == 2


def test_v_that_is_stopped_does_not_spoil_the_warnings_search():
    seat = Seat(deal=6240, variant="freecell")  # it can be won, but not quickly
    seat.session.preferences.override(warn=True)
    for action in (Action.SCORE, Action.WINNABLE):
        seat.give(Command(action), wait=False)
        for _ in range(35):
            assert not seat.session.work()
    assert seat.give(Command(Action.MENU)) == "Search stopped"


@pytest.mark.parametrize("slices", range(38, 43))
def test_a_hint_does_not_spoil_the_warnings_search_at_its_very_end(slices):
    seat = Seat(variant="freecell", warn=True, auto="all")
    seat.give(Command(Action.DEAL, 7), wait=False)
    for _ in range(slices):
        seat.session.work()
    assert seat.press("h") and isinstance(seat.session.pending, MoveOffer)


def test_the_warning_does_not_repeat_what_v_has_just_said():
    seat = Seat(deal=2, variant="golf", warn=True)
    seat.press(*["space"] * 4)
    seat.give(Command(Action.DRAW), wait=False)
    assert seat.press("v").startswith("Not winnable") and "No win from here" not in seat.said[-1]


def test_a_key_stops_a_search_that_is_not_its_own():
    seat = Seat(deal=4, variant="yukon")
    seat.press("m", "enter")
    seat.give(Command(Action.REVIEW), wait=False)
    assert seat.press("m").startswith("Search stopped") and not seat.session.review
