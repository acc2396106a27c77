"""A notice follows from the position reached, whatever the route to it."""

import random
from functools import cache

import pytest

from solitario.engine.choices import legal_moves
from solitario.play.commands import Action, Command
from solitario.play.events import Note
from solitario.play.session import Opening
from solitario.solver.oracle import Oracle
from solitario.solver.results import Verdict
from solitario.solver.work import complete
from tests.deals import is_blocked, klondike, rule_sets, solved
from tests.seat import Seat, new_store

pytestmark = pytest.mark.usefixtures("little_searching")

BLOCKED = {Note.BLOCKED, Note.STILL_BLOCKED}
LOST = {Note.JUST_LOST, Note.STILL_LOST}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr("solitario.solver.oracle.STATES", 3000)
    monkeypatch.setattr("solitario.solver.oracle.STATES_LOOKING_BACK", 3000)


@cache
def verdict(rules, position):
    return complete(Oracle(rules).verdict(position))


def notices(events):
    return [kind for kind in (BLOCKED, LOST) if any(event in kind for event in events)]


def wander(seat, chance):
    """One change to the game, by any route. True if it was not a new move."""
    game = seat.game
    route = chance.choice(["move"] * 7 + ["undo", "undo", "redo", "redo", "skip", "rewind"])
    moves = [move for move, _ in legal_moves(game.rules, game.view)]
    if route == "move" and moves:
        seat.type(str(chance.choice(moves)))
    elif route == "rewind" and verdict(game.rules, game.position) is Verdict.UNWINNABLE:
        seat.type("winnable", "yes")
    elif route in ("undo", "redo", "skip"):
        seat.type(route)
    return route not in ("move", "skip")


@pytest.mark.parametrize(("name", "played"), [("freecell", 0), ("klondike-draw3", 25)])
def test_every_route_gives_the_same_notice(name, played):
    chance, met = random.Random(name), []
    for row in solved(name)[:4]:
        seat = Seat(row["board"], typed=True, rules=rule_sets(row)[0], draw=row.get("draw", 1))
        seat.type(*row["moves"][:played])
        seat.session.preferences.override(warn=True)
        rules, before = seat.game.rules, []
        for _ in range(50):
            changes, retraced = seat.table.changes, wander(seat, chance)
            if seat.table.changes == changes:
                continue
            found = verdict(rules, seat.game.position)
            now = [BLOCKED] * is_blocked(rules, seat.game.view)
            now += [LOST] * (found is Verdict.UNWINNABLE)
            if found is not Verdict.UNKNOWN:
                due = [kind for kind in now if retraced or kind not in before]
                assert notices(seat.events) == due, seat.said[-4:]
            if now != before and found is not Verdict.UNKNOWN:
                again = Seat(store=seat.store, opening=Opening("latest"), warn=True)
                assert notices(again.events) == now, again.said
            before = now
            met += now
    assert LOST in met and (BLOCKED in met or name != "freecell")


def test_a_key_that_stops_the_search_does_not_switch_the_warning_off():
    seat = Seat(deal=1, variant="freecell", typed=True, warn=True)
    seat.type("1 c", "2 c", "3 c", "4 c")
    while seat.game.index:
        seat.give(Command(Action.UNDO), wait=False)
    assert any(LOST in notices(seat.type(f"{n} c") and seat.events) for n in "1234")


def test_switching_the_warning_on_judges_the_position_as_it_stands():
    seat = Seat(deal=1, variant="freecell", typed=True)
    seat.type("1 c", "2 c", "3 c", "4 c")
    assert "No win" not in seat.type("options", "warn")
    assert "No win from here" in seat.type("score")


def test_undoing_inside_a_block_says_so_until_the_way_out():
    seat = Seat(klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS"))
    assert "blocked" not in seat.press("space", "space", "1", "p")
    assert seat.press("u").endswith("Still blocked")


def test_a_certain_win_is_told_on_resuming():
    store = new_store()
    ending = "Foundations: H-T C-K D-K S-K\nQH KH\nJH\n:\n:\n:\n:\n:\n:"
    Seat(ending, typed=True, store=store).type("1 c", "jh f")
    assert "certain" in Seat(store=store, opening=Opening("latest")).said[0]


def test_going_in_circles_is_told_once_and_again_after_progress():
    seat = Seat(klondike("AH", "AD", stock="JC JS"))
    for times, progress in enumerate(("1", "2"), 1):
        seat.press(*["space"] * 9, progress, "g")
        assert sum("Going in circles" in text for text in seat.said) == times


def test_a_loss_is_not_carried_over_to_a_mark_on_a_longer_line():
    seat = Seat(deal=1, variant="freecell", typed=True, warn=True)
    seat.type(*["winnable", "yes"] * 5, "mark", *["undo"] * 5)
    seat.type("1 c", "2 c", "3 c", "4 c")
    assert "No win from here" in " ".join(seat.said[-4:])
    seat.type("return")
    assert seat.game.index == 5 and notices(seat.events) == []
