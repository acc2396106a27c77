"""A block whose proof is long is told after the move, as surely as one whose proof is short."""

import random
import time

import pytest

from solitario.engine.blocked import BlockProof
from solitario.engine.choices import legal_moves
from solitario.play.commands import Action, Command
from solitario.play.events import Note
from solitario.tui.key_loop import NEWS_SECONDS
from solitario.tui.typed.lines import obey_line
from tests.deals import ROOMY, game_of, is_blocked
from tests.seat import Seat


def type_and_go_on(seat, line):
    return obey_line(seat.session, seat.narrator.say, line)


def late_news(seat):
    news = []
    while seat.session.busy:
        news += seat.session.work()
    return news


@pytest.fixture
def seat():
    seat = Seat(ROOMY, typed=True)
    assert "blocked" not in seat.said[0]
    assert Note.BLOCKED not in type_and_go_on(seat, "as f") and seat.session.busy
    return seat


def test_the_block_follows_the_move_and_outlasts_a_question(seat):
    type_and_go_on(seat, "time")
    assert late_news(seat) == [Note.BLOCKED]


def test_a_position_that_was_left_is_not_told_of(seat):
    type_and_go_on(seat, "undo")
    assert late_news(seat) == [] and not seat.table.notices.blocked


def test_a_quick_move_inside_the_block_does_not_lose_the_notice(seat):
    assert Note.BLOCKED in type_and_go_on(seat, "ks c") + late_news(seat)


def test_the_notice_waits_while_a_menu_is_open(seat):
    seat.give(Command(Action.OPTIONS), wait=False)
    assert late_news(seat) == []
    assert "is blocked" in seat.type("score")


@pytest.mark.parametrize("question", ["new", "find", "deal"])
def test_the_notice_waits_while_a_question_is_open(seat, question):
    type_and_go_on(seat, question)
    assert seat.session.pending and late_news(seat) == []
    assert "is blocked" in seat.type("no")


def test_a_block_that_is_proved_is_not_proved_again(seat):
    late_news(seat)
    type_and_go_on(seat, "ks c")
    assert not seat.session.busy and Note.STILL_BLOCKED in type_and_go_on(seat, "undo")


def test_an_undo_that_was_not_judged_in_time_counts_as_the_way_out(monkeypatch):
    monkeypatch.setattr("solitario.play.table.notices.HEAD_START", 0)
    seat = Seat(ROOMY, typed=True)
    assert "is blocked" in seat.type("as f")
    type_and_go_on(seat, "undo")
    assert "is blocked" in seat.type("as f")


@pytest.mark.parametrize("effort", [30, 100, 300])
def test_the_answer_is_that_of_a_fresh_proof_whatever_came_before(monkeypatch, effort):
    monkeypatch.setattr("solitario.engine.blocked.EFFORT", effort)
    game, chance, answers = game_of(ROOMY), random.Random(effort), set()
    proof = BlockProof(game.rules)
    for _ in range(150):
        moves = [move for move, _ in legal_moves(game.rules, game.position)]
        game.play(chance.choice(moves)) if moves and chance.random() < 0.55 else game.undo()
        proof.turn_to(game.view)
        for _ in range(chance.choice([1, effort])):
            proof.advance()
        if proof.blocked is not None:
            assert proof.blocked == is_blocked(game.rules, game.view)
            answers.add(proof.blocked)
    assert answers == {True, False}


@pytest.fixture
def board_file(tmp_path):
    (path := tmp_path / "roomy.board").write_text(ROOMY)
    return path


def test_a_script_gets_the_move_and_then_the_block(solitario, board_file):
    lines = solitario("--board", board_file, typed="as f\nscore\n").lines
    assert "blocked" not in lines[1] and lines[2].startswith("The game is blocked")
    assert lines[3].startswith("Penalty")


def test_at_a_terminal_the_move_has_time_to_be_read_first(start, board_file):
    game = start("--board", board_file, "--display", "text")
    game.press("2")
    count, pressed = len(game.said), time.monotonic()
    game.send("p")
    game.wait_for(lambda: len(game.said) == count + 2)
    assert time.monotonic() - pressed >= NEWS_SECONDS
    assert "blocked" not in game.said[-2] and game.said[-1].startswith("The game is blocked")


def test_a_block_whose_notice_a_menu_covered_is_told_on_coming_back(seat):
    assert late_news(seat) == [Note.BLOCKED]  # as when it joins the answer to the menu's key
    assert "blocked" in seat.type("options", "back")
