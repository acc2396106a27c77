"""True reasons, the plan behind a hint, and the order of M's offers."""

from itertools import pairwise
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.moves import Drew, read_move
from solitario.engine.position import WASTE
from solitario.engine.variants import rules_for
from solitario.narration.wording import BRAILLE_CELLS, cells
from solitario.play.advice.explaining import explained
from solitario.play.advice.useful import Gain
from solitario.play.commands import Action, Command
from solitario.solver.foresight import in_sight
from solitario.solver.last_resort import TirelessHinter
from solitario.solver.playout import Situation
from solitario.solver.reasons import purpose_of
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter
from solitario.solver.work import complete
from tests.coaching import audit, can_progress, is_true
from tests.deals import card, freecell, game_of, is_blocked, klondike, spider, with_unseen_shuffled
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("no_storing")

GAMES = ["klondike", "freecell", "spider", "yukon", "golf", "tripeaks", "pyramid"]
FULL = ("3H", "3D", "9H", "9D")  # columns on which nothing goes
# The ace would finish a run, and leave too few cards to deal the stock onto.
TOO_FEW = "\n".join(
    [
        "Runs: S S S S S S",
        "Talon: TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
        ": KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
        ": KS QS JS",
        ": AS",
        *[":"] * 7,
    ]
)


def buried_ace(**flags):
    """Its second move makes a place, and three more free the ace of diamonds."""
    return Seat(deal=253029, variant="freecell", auto="safe", **flags)


def at_a_plan(**flags):
    """The 5 of diamonds must wait for the 6 of spades, three draws away."""
    board = klondike("7H", "<QS> 5D", *FULL, stock="9C 9S 6S")
    seat = Seat(board, **flags)
    seat.press(*["space"] * 4)
    return seat


@pytest.mark.parametrize("variant", GAMES)
def test_reasons_and_plans_come_true_and_m_starts_with_the_hint(variant):
    counts, faults = audit(Seat(deal=2, variant=variant, auto="safe"), most=10)
    assert faults == [] and counts["plans"]
    assert counts["reasons"] or variant == "pyramid"
    assert variant != "freecell" or counts["reasons"] >= 0.8 * counts["hints"]


def test_a_safe_card_that_a_draw_would_pass_is_part_of_the_plan():
    counts, faults = audit(seat := Seat(deal=91, auto="off"), most=40)
    assert faults == [] and counts["plans"]
    for before, step in pairwise(seat.game.steps[25:45]):
        card = before.position.last(WASTE)
        if (
            card
            and isinstance(step.played, Drew)
            and seat.game.rules.goes_up(before.position, card)
        ):
            assert not seat.game.rules.is_safe(before.position, card)


def test_a_reason_names_what_the_move_does_and_not_a_far_ace():
    assert buried_ace().press("h") == "6 of spades to column 3, makes a place for queen of hearts"
    assert buried_ace(verbosity="brief").press("h").endswith(", for queen hearts")


def test_the_check_of_reasons_refuses_false_ones():
    seat = buried_ace()
    seat.press("h")
    option, start = seat.session.pending.option, seat.game.index
    seat.press("enter", *["h", "enter"] * 9)
    rules, steps = seat.game.rules, seat.game.steps[start:]
    assert is_true(rules, steps, option)
    for gain in (Gain.FREES, Gain.MAKES_PLACE, Gain.MAKES_ROOM, Gain.LETS_UP):
        for aim in ("AH", "5H"):  # the 5 goes on the 6, but could have where it was
            assert is_true(rules, steps, option._replace(gain=gain, aim=card(aim))) is False


def test_swapping_two_doubles_does_not_free_the_run_that_they_end():
    rules, swap = rules_for("spider", 2), ["3H 2-1", "2S 3-1", "3H 3-2", "5H 2-4"]
    position = spider("4H", "KS 5H 4H 3H", "KS 3H 2S", "6H")
    stages = in_sight(
        rules,
        Situation(position),
        Advice(read_move(swap[0]), later=tuple(map(read_move, swap[1:]))),
    )
    assert len(stages) == 4 and purpose_of(rules, stages) is None


def test_a_move_that_no_later_one_needs_has_no_reason():
    seat = buried_ace()
    seat.press(*["h", "enter"] * 3)
    assert seat.press("h").startswith("6 of diamonds to column 4. ")


@pytest.mark.parametrize(
    ("language", "plan"),
    [
        (
            "en",
            "To turn a card in column 2, 3 moves. First, draw up to 6 of spades. "
            "Then 6 of spades to column 1. Then 5 of diamonds to column 1",
        ),
        (
            "it",
            "Per scoprire una carta in colonna 2, 3 mosse. Prima, pesca fino al 6 di picche. "
            "Poi 6 di picche in colonna 1. Poi 5 di quadri in colonna 1",
        ),
    ],
)
def test_a_second_h_tells_the_plan_in_parts_and_enter_plays_its_first_move(language, plan):
    seat = at_a_plan(language=language)
    short = seat.press("h")
    assert [seat.press("h") for _ in range(3)] == [plan, short, plan]
    for part in plan.split(". "):
        assert seat.press("pagedown") == part and cells(seat.last.braille) <= BRAILLE_CELLS
    seat.press("enter")
    assert seat.game.position.waste[-1] == card("6S")


def test_a_typed_hint_twice_is_one_hint():
    seat = at_a_plan()
    seat.type("hint")
    assert seat.type("hint").startswith("To turn a card in column 2, 3 moves")
    assert seat.store.help_with(seat.game.deal).hints == 1


def test_m_is_no_help_and_only_its_first_offer_takes_a_search():
    seat = buried_ace()
    first = seat.press("m")
    assert seat.session.handle(Command(Action.MOVES)) and not seat.session.searching
    assert seat.store.help_with(seat.game.deal).hints == 0
    assert first.startswith(seat.press("h") + ". 1 of ")


@pytest.mark.parametrize("variant", [name for name in GAMES if name != "freecell"])
def test_unseen_cards_do_not_change_a_plan(variant):
    def told(game, hinter):
        advice = complete(hinter.hint(game.view, Auto.OFF))
        return explained(game.rules, Situation(game.view), advice)

    game = Seat(deal=3, variant=variant).game
    hinter = TirelessHinter(game.rules)
    for _ in range(10):
        game.play(told(game, hinter)[0].move)
    twin = Game(game.rules, with_unseen_shuffled(game, Random(1)))
    for step in game.steps[1:]:
        twin.play(step.played.move)
    assert twin.position != game.position
    plans = [told(each, TirelessHinter(game.rules)) for each in (game, twin)]
    assert plans[0] == plans[1]


class Clueless(Hinter):
    def hint(self, view, auto):
        yield from ()


@pytest.mark.parametrize("deal", [4, 6])
def test_h_goes_on_while_a_seen_card_can_make_progress(deal):
    seat = Seat(deal=deal)
    while seat.press("h") and seat.session.pending:
        seat.press("enter")
    assert seat.game.won or not can_progress(seat.game.rules, seat.game.view)


def test_the_general_search_takes_over_and_comes_to_an_end(monkeypatch):
    monkeypatch.setattr("solitario.solver.last_resort.hinter_for", lambda rules: Clueless())
    board = freecell("AH 5H 9H", "5D", "9D", "3H", "3D", "7H", "7D", cells="JH JD", up="S-A")
    counts, faults = audit(seat := Seat(board))
    assert faults == [] and counts["hints"] > 2
    assert seat.said[-1].startswith("No hint")


def test_with_no_progress_in_sight_h_says_so_or_that_the_game_is_blocked(monkeypatch):
    seat = Seat(klondike("<QS> 5D", "7H", *FULL, stock="9C"))
    assert seat.press("h") == "Draw"
    assert seat.press("enter", "h") == "No hint: the game is blocked"
    monkeypatch.setattr("solitario.engine.blocked.EFFORT", 0)  # too little for the proof
    seat = Seat(klondike("<QS> 5D", "7H", *FULL, stock="9C"))
    assert seat.press("space", "h").startswith("No hint: nothing in sight makes progress")


@pytest.mark.parametrize(
    ("start", "lines"),
    [({"board": TOO_FEW}, []), ({"deal": 1, "variant": "freecell"}, ["1 c", "2 c", "3 c"])],
    ids=["spider", "freecell"],
)
def test_moves_that_block_the_game_come_last_and_say_so(start, lines):
    seat = Seat(**start)
    seat.type(*lines, "moves")
    options, warned, blocks = seat.session.pending.listed, [], []
    for _ in options:
        warned.append(", but " in seat.said[-1])
        seat.type("moves")
    for option in options:
        seat.game.play(option.move)
        blocks.append(is_blocked(seat.game.rules, seat.game.view))
        seat.game.undo()
    assert warned == blocks == sorted(blocks) and blocks[-1] and not blocks[0]


def test_the_last_resort_takes_the_shortest_way_to_progress():
    seat = Seat(
        "Foundations: D-2 S-4 C-5\nTalon: 4H JH 7S 4D KS\nWaste: 6S 7H 3H\nKH\n6D\n<3D> <8S> 5H\n"
        "KC QD JC TD\nKD QS JD TS 9D 8C 7D 6C 5D\n<9S> <8D> <2H> QH JS TH 9C 8H 7C 6H\n"
        "<QC> <5S> <AH> TC 9H",
        rules="standard",
        draw=3,
    )
    seat.press(*["space"] * 4)
    assert seat.press("h").startswith("4 of spades to column 5")
    assert seat.press("h").endswith("Then 3 of hearts to column 5")


def test_a_plan_holds_after_several_draws_though_auto_move_has_spared_cards():
    assert audit(Seat(deal=38, auto="all", rules="standard"), most=60)[1] == []


def test_a_plan_ends_where_the_game_finishes_by_itself():
    columns = ("KD QC JD TS 9D", "KS QD JC TD 9C 8H", "9S", "KH QS JH TC 9H", "QH", "", "8D")
    table = "\n".join(f": {cards}" for cards in columns)
    board = f"Foundations: C-5 S-8 H-7 D-7\nTalon: 6C TH KC\nWaste: 8C 7C JS\n{table}"
    game = game_of(board, "standard", 3)
    first, *later = map(read_move, ("JS 5", "draw", "KC 6", "TH 5"))
    stages = in_sight(game.rules, Situation(game.position), Advice(first, later=tuple(later)))
    assert [str(stage.move) for stage in stages] == ["JS 5", "draw"]
