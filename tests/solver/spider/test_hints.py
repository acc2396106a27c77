from itertools import islice, pairwise
from random import Random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.choices import legal_moves
from solitario.engine.game import Game
from solitario.engine.games.spider import Spider
from solitario.engine.moves import Moved
from solitario.engine.position import faces_only
from solitario.solver.solvers import hinter_for
from solitario.solver.work import complete
from tests.deals import spider, spider_twin
from tests.solver.players import accepted

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def hints(game, count=None):
    return [
        (str(advice.move), str(advice.aim)) for advice in islice(accepted(game, Auto.OFF), count)
    ]


@pytest.mark.parametrize(("suits", "length"), [(1, 70), (2, 5), (2, 60), (4, 40)])
def test_changing_the_unseen_cards_changes_no_hint(suits, length):
    rules = Spider(suits)
    game = Game(rules, rules.deal(length))
    given = hints(game, length)
    twin = spider_twin(game, Random(suits))
    assert faces_only(twin.position) != faces_only(game.steps[0].position)
    assert hints(twin, length) == given


def test_the_copy_numbers_change_no_hint():
    rules = Spider(2)
    start = rules.deal(1)
    renumbered = start.with_each(lambda card: card._replace(copy=105 - card.copy))
    assert hints(Game(rules, renumbered), 50) == hints(Game(rules, start), 50)


@pytest.mark.parametrize(("suits", "least"), [(1, 3), (2, 2), (4, 0)])
def test_hints_win_games_and_never_come_back_to_a_position(monkeypatch, suits, least):
    monkeypatch.setattr("solitario.solver.spider.hints.WIDTH", {suits: 150})
    rules, won = Spider(suits), 0
    for number in range(1, least + 2):
        game = Game(rules, rules.deal(number))
        hints(game)
        assert len({faces_only(step.position) for step in game.steps}) == len(game.steps) > 30
        for before, step in pairwise(game.steps):
            if isinstance(made := step.played, Moved) and not made.uncovered:
                assert before.position.cards(made.target), "a whole column went to an empty one"
        won += game.won
    assert won >= least


def test_hints_go_on_after_moves_and_undos_of_the_players_own():
    rules, random = Spider(), Random(1)
    game, hinter = Game(rules, rules.deal(1)), hinter_for(rules)
    for _ in range(5):
        list(islice(accepted(game, Auto.OFF, hinter), 9))
        game.undo()
        game.play(random.choice(list(legal_moves(rules, game.position)))[0])
    list(accepted(game, Auto.OFF, hinter))
    assert game.won


def test_a_run_is_split_to_fill_the_columns_for_a_draw():
    game = Game(Spider(), spider("KS QS JS", *["KS"] * 7, stock="2S " * 10))
    assert [move == "draw" for move, _ in hints(game, 3)] == [False, False, True]


def test_no_run_is_finished_that_would_leave_too_few_cards_for_a_draw():
    game = Game(Spider(), spider(KING_TO_TWO, "AS", "9S", "9S", "9S", stock="2S " * 10))
    assert "draw" in [move for move, _ in hints(game, 12)]


def test_nor_is_one_finished_by_a_card_that_only_waits_there():
    hearts = KING_TO_TWO.replace("S", "H")
    board = spider("", "<AS> <7S> <6S> <5S> 4S 3S 2S", "AH", hearts, stock="KS QS JS TS 9S 8S")
    hints(game := Game(Spider(2), board))
    assert game.won


def test_there_is_no_hint_when_moves_lead_nowhere():
    game = Game(Spider(2), spider("<2S> 9H 8S", "9S", *["KS"] * 8))
    assert complete(hinter_for(game.rules).hint(game.view, Auto.OFF)) is None


def test_a_move_that_prepares_has_the_one_that_finishes_the_run_in_its_plan():
    game = Game(Spider(2), spider(KING_TO_TWO, "AS 5H", "6H", *["KH"] * 7))
    first = next(accepted(game, Auto.OFF))
    assert [str(move) for move in (first.move, *first.later[:1])] == ["5H 2-3", "AS 2-1"]
