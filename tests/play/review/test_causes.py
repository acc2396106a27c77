"""The review tells a mistake from bad luck, and what a win wasted."""

import json
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.moves import read_move
from solitario.engine.variants import rules_for
from solitario.play.events import Stretch
from solitario.solver.hindsight.cause import judged
from solitario.solver.results import Cause, Damage
from solitario.solver.work import complete
from tests.deals import freecell, game_of, klondike, play, solved
from tests.losing import by_hints, reshuffled, reviewing, stored
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

# The jack of hearts needs the queen of spades, whichever of two cards lies first under it.
TOO_SOON = """Foundations: H-9 C-J D-K S-J
Talon: KS
: <QC> <TH> JH
: KC QH
: KH QS
:
:
:
:"""
LAST_EIGHT = freecell("KS QH TH JS", "KH QS JH TS", up="C-K D-K H-9 S-9")


def review_of(game, auto=Auto.OFF):
    return complete(reviewing(game, auto))


def seated(game, **flags):
    return Seat(store=stored(game), **flags)


def four_cells():
    seat = Seat(deal=14, variant="freecell")
    seat.type("1 c", "1 c", "1 c", "1 c")
    return seat


def test_the_hints_own_move_is_bad_luck():
    found = review_of(by_hints(rules_for("klondike"), 4))
    assert found.cause is Cause.LUCK and found.blame.hinted
    assert found.blame.harm == (Damage.TURNED, found.blame.played.uncovered)
    assert review_of(by_hints(rules_for("klondike"), 6)).cause is not Cause.MISTAKE


@pytest.mark.parametrize("variant", ["golf", "tripeaks", "pyramid"])
def test_no_game_lost_by_hints_is_a_mistake(variant):
    causes = {review_of(by_hints(rules_for(variant), deal)).cause for deal in (21, 22, 23)}
    assert Cause.MISTAKE not in causes and causes != {None}


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake_and_is_told_why():
    game = game_of(TOO_SOON)
    play(game, "QS f")
    assert (
        seated(game, typed=True)
        .type("review")
        .startswith(
            "Review: move 1 of 1 was a mistake, queen of spades to foundation. "
            "That card was still needed to build on. "
        )
    )


def test_with_every_card_in_sight_there_is_no_luck():
    assert review_of(four_cells().game).cause is Cause.MISTAKE


def test_the_unseen_cards_do_not_sway_the_judgement():
    rules = rules_for("klondike")
    game = Game(rules, rules.deal(3))
    play(game, "AS f", "QS 5", *["draw"] * 5, "4S 1", "3H 1")
    steps = game.steps
    seen = set().union(*(step.position.face_up() for step in steps))
    judgements, starts = set(), set()
    for seed in range(3):
        other = Game(rules, reshuffled(steps[0].position, seen, Random(seed)))
        play(other, *(str(step.played.move) for step in steps[1:]), "KS 7")
        judgements.add(complete(judged(rules, other.steps, 10, Auto.OFF, other.seen)))
        starts.add(other.deal)
    assert len(starts) == 3 and len(judgements) == 1 and not judgements.pop().hinted


def test_a_hint_counts_though_it_was_part_of_a_plan_made_earlier():
    rules = rules_for("spider", 2)
    game = by_hints(rules, 5)
    assert all(
        complete(judged(rules, game.steps, at, Auto.OFF, game.seen)).hinted for at in range(50, 56)
    )


def test_the_better_move_is_on_offer_however_the_player_comes_back():
    seat = four_cells()
    better = seat.type("review").split("Winning instead: ")[1].split(". ")[0]
    there = seat.game.index
    seat.press("y", "y")
    assert not seat.session.pending
    while seat.game.index > there:
        said = seat.press("u")
    assert said.endswith(f"Winning move: {better}. To play on with it, press Enter")
    assert "Practice from here" in seat.press("b", "w", "?", "escape", "enter")


def test_enter_picks_up_the_card_that_the_player_has_walked_to():
    seat = four_cells()
    seat.type("review")
    seat.press("right", "enter")
    assert seat.table.hand and seat.session.review


def test_the_ways_out_of_a_block_are_not_told_in_a_review():
    seat = Seat(klondike("8S 7H", "8C", "9C", "9S", "<2C> 3H", "<3C> 3D", stock="JC JS"))
    assert "undoes" in seat.press("space", "space") + seat.said[-2]
    seat.type("review")
    said = " ".join(seat.press("y") for _ in range(2))
    assert "Blocked" in said and "undoes" not in said


def roundabout():
    game = game_of(LAST_EIGHT)
    play(game, "JS c", "JS 3", "JS 4", "TS f", "TH f", "JH c", "JH 5", "JH f", "JS f", "QH f")
    game.finish()
    return game


def test_a_win_names_the_stretches_that_wasted_most():
    assert review_of(roundabout()).stretches == (Stretch(1, 3, 1), Stretch(6, 8, 1))


def test_the_shorter_ways_are_gone_through_and_left_with_nothing_stored():
    seat = seated(roundabout())
    before = seat.store.played(9)
    assert "Moves 1 to 3 could be done in one. Moves 6 to 8" in seat.type("review")
    assert seat.press("enter").endswith("Shorter way, 1 of 1")
    assert seat.press("u").endswith("Moves 1 to 3 could be done in one. To see how, press Enter")
    assert seat.press("y").startswith("Jack of spades to cell 1")
    assert "Move 5 of 10. Moves 6 to 8" in seat.press("u", "enter", "y")
    assert seat.press("enter").startswith("Jack of hearts to foundation")
    assert seat.press("y").startswith("End of the shorter way")
    assert seat.store.played(9) == before


def test_the_solvers_whole_win_is_gone_through_and_wins_nothing(monkeypatch):
    monkeypatch.undo()  # the solver's win must be a short one
    row = solved("klondike-draw1")[0]
    play(game := game_of(row["board"]), *row["moves"])
    seat = seated(game)
    seat.type("review", "return")
    assert "Shorter way, 1 of " in seat.press("enter")
    said = [seat.press("y") for _ in range(len(seat.game.steps) - 1)]
    assert "Back to your moves" in said[-1] and not any("won" in s for s in said)
    assert seat.session.review and len(seat.store.played(9)) == 1


def test_the_subcommand_tells_the_same_and_counts_as_help(command):
    assert command("review").returncode == 1
    command("freecell", "--deal", 14, typed="1 c\n" * 4)
    command("klondike", "--deal", 9, typed="draw\n")
    assert json.loads(command("review", "--json").stdout)["cause"] == "deal"
    told = command("review", "--variant", "freecell", "--json")
    found = json.loads(told.stdout)
    assert (found["won"], found["cause"]) == (False, "mistake") and "no records" in told.stderr
    assert read_move(found["played"]) != read_move(found["better"])
    again = command("review", "--variant", "freecell", "--lang", "it")
    assert f"errore alla mossa {found['lost_at']} di 4" in again.stdout and not again.stderr
    assert "Invio" not in again.stdout
    assert all(game["helped"] for game in json.loads(command("history", "--json").stdout))
