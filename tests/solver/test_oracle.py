"""Can this still be won? Accepting every answer wins."""

from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.game import Game
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from solitario.engine.moves import DRAW
from solitario.solver import oracle as budgets
from solitario.solver.oracle import Oracle
from solitario.solver.results import Advice, Outlook, Verdict
from solitario.solver.work import complete
from tests.deals import game_of, play, read_board, rows
from tests.solver.players import accept_every_offer

pytestmark = pytest.mark.usefixtures("little_searching")

# The queen of spades must stay down for the jack of hearts, which has nowhere else to go.
DELICATE = """Foundations: H-9 C-J D-K S-J
Talon: KS
: <QC> <TH> JH
: <QS> KC
: KH
: QH
:
:
:"""


@pytest.mark.parametrize("rules", [FreeCell(), Klondike("standard", 1), Klondike(draw=3)])
@pytest.mark.parametrize("auto", Auto)
def test_accepting_every_offer_wins_even_after_straying(rules, auto):
    game = Game(rules, rules.deal(1))
    assert accept_every_offer(game, auto, Random(auto)) in ("won", "won after going back")
    assert game.won


@pytest.mark.parametrize("auto", [Auto.OFF, Auto.SAFE])
def test_a_win_may_take_a_card_back(auto):
    row = rows("klondike-take-back")[0]
    game = Game(Klondike("standard", row["draw"]), read_board(row["board"]).position)
    accept_every_offer(game, auto, Random(0))
    assert game.won


def test_it_names_the_last_winnable_step():
    game = game_of(DELICATE)
    play(game, "KC 5", "draw", "QS f", "draw", "draw")
    assert complete(Oracle(game.rules).outlook(game, Auto.OFF)) == Outlook(
        Verdict.UNWINNABLE, last_winnable=2
    )


def test_it_says_when_the_deal_was_never_winnable():
    game = Game(FreeCell(), FreeCell().deal(781948))
    play(game, f"{game.position.columns[0][-1]} c")
    assert complete(Oracle(game.rules).outlook(game, Auto.OFF)) == Outlook(Verdict.UNWINNABLE)


def test_a_step_left_unknown_makes_the_answer_inexact(monkeypatch):
    monkeypatch.setattr(budgets, "STATES_LOOKING_BACK", 100)
    game = Game(FreeCell(), FreeCell().deal(781948))
    play(game, f"{game.position.columns[0][-1]} c")
    outlook = complete(Oracle(game.rules).outlook(game, Auto.OFF))
    assert outlook == Outlook(Verdict.UNWINNABLE, exact=False)


def test_it_warns_when_auto_move_would_lose_the_game():
    game = game_of(DELICATE)
    advice = complete(Oracle(game.rules).outlook(game, Auto.ALL)).advice
    while not advice.auto_spoils:
        game.play(advice.move, Auto.ALL)
        advice = complete(Oracle(game.rules).outlook(game, Auto.ALL)).advice
    game.play(advice.move, Auto.ALL)
    assert complete(Oracle(game.rules).verdict(game.position)) is Verdict.UNWINNABLE


def test_advice_never_names_an_unseen_card():
    game, oracle = Game(Klondike(), Klondike().deal(3)), Oracle(Klondike())
    given = []
    while not game.won:
        given.append(advice := complete(oracle.outlook(game, Auto.OFF)).advice)
        assert advice.aim is None or advice.aim in game.seen
        game.play(advice.move)
    assert Advice(DRAW) in [advice._replace(later=()) for advice in given]
    assert any(advice.draws for advice in given)


def test_a_move_on_the_plan_needs_no_search():
    game, oracle = Game(Klondike(), Klondike().deal(3)), Oracle(Klondike())
    game.play(complete(oracle.outlook(game, Auto.OFF)).advice.move)
    assert list(oracle.verdict(game.position)) == []


def test_a_search_may_be_dropped_at_any_point_and_the_game_changed():
    rules = Klondike(draw=3)
    game, oracle = Game(rules, rules.deal(1)), Oracle(rules)
    expected = complete(Oracle(rules).outlook(game, Auto.OFF))
    for slices in (1, 2, 5, 20, 60):
        for _ in zip(range(slices), oracle.outlook(game, Auto.OFF), strict=False):
            pass
    work = oracle.outlook(game, Auto.OFF)
    game.play(DRAW)
    assert complete(work) == expected
