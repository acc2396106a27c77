import random

import pytest

from solitario.play.keymap import KEYS
from solitario.play.session import Opening
from solitario.tui.cues import cues_for
from tests.seat import Seat

# What each instruction says to do, lesson by lesson.
BY_KEYS = [
    *("right", "left", "b", "1 enter", "j enter", "1 g", "3 enter 2", "u", "y", "4 p"),
    *("space", "z", "space shift+a", "enter"),
    *("c", "1 z", "1 g", "2 enter 3", "0 enter 1", "k", "4 p", "shift+a", "enter"),
    *("1 enter 2", "2 p", "4 p", "0 p", "space", "enter"),
]
TYPED = {
    "en": "board, 7 hearts 2, 1 f, 3 2, undo, redo, 4, draw, w, draw, auto, yes, "
    "column 1, 1 c, 1 f, 2 3, king spades 1, next, 4 1, auto, yes, 1 2, 2 3, 4 2, 10 2, draw, yes",
    "it": "tavolo, 7 cuori 2, 1 semi, 3 2, annulla, rifai, 4, pesca, w, pesca, auto, sì, "
    "colonna 1, 1 transiti, 1 semi, 2 3, re picche 1, prossime, 4 1, auto, sì, "
    "1 2, 2 3, 4 2, 10 2, pesca, sì",
}


def tutorial(**flags):
    return Seat(opening=Opening("tutorial"), **flags)


@pytest.mark.parametrize("display", ["text", "board"])
def test_it_is_completed_by_keys_and_leaves_no_statistics(start, command, display):
    game = start("tutorial", "--display", display)
    game.press(*" ".join(BY_KEYS).split())
    assert sum("You won" in text for text in game.said) == 2
    assert "That was the tutorial" in game.said[-1]
    assert not any("Not that yet" in text for text in game.said)
    assert command("stats", "--json").stdout == "[]\n"


@pytest.mark.parametrize("language", TYPED)
def test_it_is_completed_by_typing(solitario, language):
    lines = solitario(
        "tutorial", "--lang", language, typed=TYPED[language].replace(", ", "\n")
    ).lines
    assert {"en": "That was the tutorial", "it": "La lezione è finita"}[language] in lines[-2]


@pytest.mark.parametrize("waiting", ["freecell", "spider"])
def test_its_last_move_is_told_and_sounded_at_its_own_table(waiting):
    seat = Seat(deal=1, variant=waiting, typed=True)
    seat.type("tutorial", *TYPED["en"].split(", ")[:-1])
    assert seat.said[-1].startswith("Column 1: 9 of hearts")
    assert [cue for cue, _ in cues_for(seat.events, seat.table)] == ["turn"]
    assert seat.type("yes").startswith("That was the tutorial")
    assert seat.table.rules.variant == waiting and cues_for(seat.events, seat.table) == []


def test_a_move_off_the_path_is_taken_back_and_the_task_repeated():
    seat = tutorial()
    start = seat.game.position
    for keys in (["space"], ["4", "p"], ["shift+a"]):
        assert seat.press(*keys) == (
            "Not that yet, so it is taken back. Press Right or Tab for the next column"
        )
        assert seat.game.position == start


@pytest.mark.parametrize("seed", range(8))
def test_wrong_keys_never_strand_the_learner(seed):
    seat, chance = tutorial(), random.Random(seed)
    leaving = ("q", "shift+q", "ctrl+c", "escape", "?", "f1", "l", "shift+l")
    tasks = {}
    model = tutorial()
    for keys in BY_KEYS:
        tasks[model.session.tutorial.instruction(False).lesson] = keys
        model.press(*keys.split())
    for _ in range(200):
        seat.press(*chance.choices([key for key in KEYS if key not in leaving], k=3))
        if not seat.session.tutorial:
            break
        seat.press("f", *["escape"] * bool(seat.table.hand))
        for _ in range(2):  # two lessons running, since one needs a card still in hand
            if seat.session.tutorial:
                lesson = seat.session.tutorial.instruction(False).lesson
                keys = "v enter" if "finish" in lesson else tasks[lesson]
                seat.press(*["8"] * (lesson == "cell_back"), *keys.split())
        if not seat.session.tutorial:
            break
    assert any("That was the tutorial" in text for text in seat.said)


def test_from_the_menu_it_leaves_the_real_game_paused_and_whole():
    seat = Seat(deal=1)
    seat.press("space", "escape")
    table = seat.table
    assert seat.choose("Learn", "Tutorial").startswith("Tutorial.")
    seat.now += 99
    assert seat.press("n").startswith("Not in the tutorial")
    seat.press("escape")
    seat.choose("Leave the tutorial")
    assert seat.press("enter", "t") == "0 seconds" and seat.table is table


def test_a_card_put_back_is_asked_for_again_and_no_stray_move_is_offered():
    seat = tutorial()
    assert "to pick up the 7 of hearts" in seat.press("enter", "escape")
    assert "to pick up the 7 of hearts" in seat.press("h") and not seat.session.pending


def test_the_digit_that_a_lesson_offers_passes_it():
    by_arrow, by_digit = tutorial(), tutorial()
    assert by_digit.press("right", "1") == by_arrow.press("right", "left")
