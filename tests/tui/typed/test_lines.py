import random
import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitario.engine.variants import VARIANTS
from solitario.narration.wording import Wording
from solitario.play.advice.adviser import is_made
from solitario.play.commands import TYPED
from solitario.tui.line_input import REMEMBERED_LINES
from solitario.tui.typed.lines import read_line
from tests.deals import freecell, klondike
from tests.seat import Seat
from tests.terminal import program_with

SLOW_PROOF = program_with({"play.table.notices.HEAD_START": 0})  # so each is in the background
pytestmark = pytest.mark.usefixtures("little_searching")

KLONDIKE = klondike("<2D> 7H", "7C", "QD", "AH", "8S", "8D", waste="7D")
FREECELL = freecell("2D 9D 8S 7H", "8C", "QH", "QD", "", "KC", "7C", cells="7D")


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_command_has_its_own_name_and_the_english_one(language):
    for action in TYPED:
        for name in (action.value, Wording(language)(f"typed.{action}").upper()):
            assert read_line(f" {name} {'1' * (action == 'column')}", language).action is action


@pytest.mark.parametrize(
    ("language", "line", "move"),
    [
        *(("en", line, "7H 5") for line in ("7H 5", "7 of hearts 5", "1 5", "7♥ 5", "1-5", "7h")),
        *(("en", line, "7H 5") for line in ("seven hearts to column 5", "column 1 5", "1")),
        *(("it", line, "7H 5") for line in ("7 cuori 5", "il 7 di cuori in colonna 5", "7H 5")),
        *(("it", line, "AH f") for line in ("asso cuori semi", "l'asso di cuori ai semi", "4 f")),
        *(("en", line, "AH f") for line in ("ace", "a hearts f", "4 foundation", "1h f")),
        *(("it", line, "7D 5") for line in ("w 5", "scarti 5", "w")),
        ("it", "7C 6", "7C 6"),
        ("en", "7 hearts on 8 spades", "7H 5"),
        ("it", "7 fiori sull'8", "7C 6"),
        ("en", "7h on 5", "7H 5"),
        ("it", "regina 7", "QD 7"),
        ("en", "queen 7", "QD 7"),
    ],
)
def test_a_move_can_be_typed_in_many_ways(language, line, move):
    seat = Seat(KLONDIKE, typed=True, language=language)
    seat.type(line)
    assert seat.game.index == 1 and str(seat.game.step.played.move) == move, seat.said[-1]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("7 c", "7C c2"),
        ("7c cell 4", "7C c4"),
        ("c 2", "7D 2"),
        ("c1 5", "7D 5"),
        ("cell 1 to column 5", "7D 5"),
        ("cell 1", "7D 2"),
    ],
)
def test_a_lone_letter_is_a_pile(line, move):
    seat = Seat(FREECELL, typed=True)
    seat.type(line)
    assert str(seat.game.step.played.move) == move


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (
            "1 5",
            "Which? 9 of diamonds to column 5, 8 of spades to column 5 or 7 of hearts to column 5",
        ),
        ("queen 6", "Which? Queen of diamonds to column 6 or queen of hearts to column 6"),
        ("u", "Unknown: u. Did you mean undo?"),
        ("xyzzy", "Unknown: xyzzy. For the commands, type help"),
        ("deal 3 5", "Not a deal number: 3 5"),
        ("7h on 9 clubs", "No column ends with that card"),
        ("udno", "Unknown: udno. Did you mean undo?"),
        ("7 haerts 2", "Unknown: haerts. Did you mean hearts?"),
        ("undo 3", "Unknown: undo 3. Did you mean undo?"),
        ("7h 2 2", "Column 2 shows no such card"),
        ("7h 1 2 2", "Not a move: 7h 1 2 2. Type a card or pile, then where, as in 7 hearts 5"),
        ("find x", "Not a card: x. Try 7, queen, or 7 hearts"),
        ("9 1", "Only 8 columns"),
        ("5 1", "No card there"),
        ("w f", "No stock in this game"),
        ("7h 3", "Needs a black jack"),
        ("7h 2".ljust(1001), "Too long: a line holds 1000 characters at most"),
        (
            "\x1b[2J{key}",
            "Not a move: ?[2J{key}. Type a card or pile, then where, as in 7 hearts 5",
        ),
    ],
)
def test_a_doubtful_line_is_answered_and_never_guessed(line, answer):
    seat = Seat(FREECELL, typed=True)
    assert seat.type(line) == answer
    assert seat.game.index == 0


def test_a_refusal_does_not_tell_where_an_unseen_card_is():
    seat = Seat(klondike("<2D> 7H", stock="2H"), typed=True)
    assert seat.type("2d f") == seat.type("2h f") == seat.type("2d") == seat.type("2h")


def test_menus_take_numbers_names_and_game_commands():
    seat = Seat(typed=True)
    assert "1: New game" in seat.type("menu")
    assert seat.type("freecell").startswith("FreeCell. 1: Play")
    assert seat.type("undo").startswith("No game yet")
    assert seat.type("").startswith("FreeCell. ")
    assert seat.type("menu", "options", "verbosity", "1") == "Verbosity: brief"
    assert (
        seat.type("cells") == "4 free cells. Up to 5 cards move together"
        and not seat.session.menus.stack
    )
    assert ", foundations, " in seat.type("help")
    assert seat.type("help foundations") == "Foundations: read the foundations"


@pytest.mark.parametrize(("language", "back"), [("en", "back"), ("it", "Indietro"), ("it", "back")])
def test_back_leaves_a_menu_that_has_no_such_item(language, back):
    seat = Seat(deal=1, typed=True, language=language)
    options = seat.type("options")
    assert seat.type("4") != options
    assert seat.type(back) == options
    seat.type(back)
    assert not seat.session.menus.stack


WORDS = "7 h 7h 10 0 9 f c w c3 a of ace column find deal menu yes no moves undo draw ٣ ² help"


@settings(max_examples=150)
@given(
    st.sampled_from([KLONDIKE, FREECELL]),
    st.lists(
        st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=4), max_size=12
    ),
)
def test_any_line_gets_one_harmless_answer(board, lines):
    seat = Seat(board, typed=True)
    for count, words in enumerate(lines, 2):
        answer = seat.type(" ".join(words))
        assert answer and not re.search(r"[\x00-\x1f\x7f-\x9f]", answer)
        assert len(seat.said) == count


def test_the_line_display_survives_endless_lines_and_bad_bytes(solitario):
    done = solitario("--deal", 1, typed=b"x" * 5_000_000 + b"\n\xff\xfe\n\xef\xbb\xbfscore\r\n")
    assert done.lines[1].startswith("Too long") and done.lines[3] == "Penalty 0 in 0 moves"
    assert (len(done.lines), done.returncode) == (5, 0)


def test_a_dumb_terminal_gets_typed_play_with_no_escape_codes(start):
    game = start("--deal", 1, env={"TERM": "dumb"})
    assert game.press("draw\n").startswith("10 of spades")
    assert game.press("\x04") == "Game saved. Goodbye"
    assert game.exit_status() == 0 and b"\x1b" not in game.output


def test_a_real_terminal_edits_the_line(start):
    game = start("--deal", 1, "--display", "line")
    game.press("draw\r")
    assert game.press("\x1b[A\r").startswith("Jack of hearts")
    for _ in range(100):  # readline misses a Ctrl+C that comes just as it starts to wait
        if "Goodbye" in game.said[-1] or game.process.poll() is not None:
            break
        game.send("\x03")
        time.sleep(0.1)
        game.poll(0)
    assert (game.exit_status(), game.said[-1]) == (0, "Game saved. Goodbye")


def test_the_typed_history_forgets_its_oldest_lines(start):
    game = start("--deal", 1, "--display", "line")
    lines = ["score\r", *["waste\r", "foundations\r"] * REMEMBERED_LINES]
    game.press(*lines)
    assert game.press("\x1b[A" * len(lines) + "\r") in game.said[2:4]


@pytest.mark.parametrize("signs", [",", ".", "-", "...", "'", " ! "])
def test_a_line_of_punctuation_accepts_no_offer_and_drops_none(signs):
    seat = Seat(deal=5, typed=True)
    offer = seat.type("hint")
    said = seat.type(signs)
    assert seat.game.index == 0
    assert {",": seat.said[0], ".": offer}.get(signs, f"Unknown: {signs.strip()}") in said
    seat.type("yes")
    assert seat.game.index > 0


@pytest.mark.parametrize("line", ["6s c, 9c c", "6s c. 2 c", "6s c, undo", "1. 6s c, 9c on th"])
def test_two_orders_on_a_line_are_refused_and_not_half_obeyed(line):
    seat = Seat(deal=1, variant="freecell", typed=True)
    assert seat.type(line).startswith(("Not a move", "Unknown")) and seat.game.index == 0


def test_a_setting_changed_by_its_name_does_not_sound_like_the_command_of_that_name():
    assert Seat(typed=True).type("draw") == "Draw: three cards"


def test_lines_typed_during_or_after_a_search_in_the_background_can_be_edited_and_recalled(start):
    game = start("--deal", 617, "--variant", "freecell", "--display", "line", program=SLOW_PROOF)
    moved = game.press("5 c\r")
    assert game.press("ndo\x01u\r").startswith("Jack of clubs back")  # Ctrl+A goes to the start
    assert game.press("\x1b[A\x1b[A\r") == moved


@pytest.mark.parametrize(
    ("language", "lines", "heard"),
    [
        ("it", ("opzioni", "voce"), "Voce. 1: "),
        ("en", ("options", "display", "board"), "Display: b"),
    ],
)
def test_an_items_whole_name_wins_over_a_longer_one_and_over_a_command(language, lines, heard):
    assert Seat(deal=1, typed=True, language=language).type(*lines).startswith(heard)


@pytest.mark.parametrize("line", ["a hearts", "A of hearts to foundation", "put a ace of hearts f"])
def test_a_lone_a_before_a_suit_is_the_ace(line):
    assert Seat(freecell("AH"), typed=True).type(line).startswith("Ace of hearts to")


@pytest.mark.parametrize(
    ("line", "same"),
    [("column foundations", "foundations"), ("column c", "cells"), ("column cell 2", "column c2")],
)
def test_column_reads_any_pile_that_the_game_has(line, same):
    seat = Seat(deal=1, variant="freecell", typed=True)
    assert seat.type(line) == seat.type("score", same)


def test_the_card_given_as_an_example_is_one_of_the_game():
    seat = Seat(deal=1, variant="spider", typed=True)
    example = seat.type("find sevn").rpartition("or ")[2]
    assert seat.type(f"find {example}") == seat.type("find 7")


@pytest.mark.parametrize(
    ("variant", "language", "line", "move"),
    [
        ("golf", "en", "4 clubs on 3 hearts", "4C w"),
        ("golf", "en", "4 on 3", "4C w"),
        ("golf", "it", "4 sul 3 di cuori", "4C w"),
        ("golf", "en", "4 of clubs, column 2", "4C w"),
        ("golf", "en", "4 from column 2", "4C w"),
        ("pyramid", "en", "jack+2", "J. 2."),
        ("pyramid", "it", "2 col fante", "2. J."),
        ("klondike", "en", "3 of diamonds on the 4", "3D ."),
        ("klondike", "en", "2 of spades to column 4, from column 1", "2S 4"),
        ("klondike", "it", "2 di picche in colonna 1 a colonna 4", "2S 4"),
        ("pyramid", "en", "jack+2 etc", "J. 2."),
    ],
)
def test_a_move_is_read_as_people_say_it(variant, language, line, move):
    seat = Seat(deal=4, variant=variant, typed=True, language=language)
    assert seat.type(line) and seat.game.index == 1, seat.said[-1]
    assert re.fullmatch(move, str(seat.game.step.played.move))


@pytest.mark.parametrize(
    ("variant", "deal", "line"),
    [
        ("golf", 4, "4 clubs on 9 hearts"),
        ("pyramid", 4, "jack+3"),
        ("klondike", 4, "to column 4"),
        ("klondike", 4, "2 of spades from column 4"),
        ("klondike", 4, "col 4"),
        ("klondike", 4, "2S to 1 from 4"),
        ("freecell", 18, "K to 4"),
        ("spider", 18, "J to 9"),
        ("klondike", 18, "5 on 6"),
        ("spider", 14, "the 2 on the 3"),
    ],
)
def test_a_line_never_plays_a_move_other_than_the_one_meant(variant, deal, line):
    seat = Seat(deal=deal, variant=variant, typed=True)
    assert seat.type(line) and seat.game.index == 0, seat.said[-1]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_way_to_join_two_cards_or_piles_is_answered_and_moves_only_what_it_names(variant):
    seat, chance = Seat(deal=4, variant=variant, typed=True), random.Random(variant)
    say, piles = seat.narrator.say, ["w", "f", "stock", "c", "column 2", "row 7", "3", "10"]
    cards = sorted(seat.game.position.face_up())
    for _ in range(300):
        card, other = chance.choice(cards), chance.choice([*piles, *map(say.card, cards)])
        line = f"{say.card(card)} {chance.choice(['', 'on', 'to', 'from', 'and'])} {other}"
        assert seat.type(line)
        if seat.game.index:
            assert card.face in [one.face for one in seat.game.step.played.played], line
            seat.type("undo")


@pytest.mark.parametrize("line", ["A on 2", "ace on 2", "AS from 4 on 2"])
def test_on_a_number_is_asked_about_however_the_card_is_named(line):
    assert Seat(freecell("KS", "", "2H", "AS"), typed=True).type(line).startswith("Which?")


def test_the_braille_of_a_move_in_one_suit_is_typed_back_as_that_move():
    seat = Seat(deal=18, variant="spider", typed=True)
    seat.type("5S 2-6", "6S 1-8")
    braille, step = seat.last.braille, seat.game.step
    assert seat.type("undo", braille) and seat.game.step == step


@pytest.mark.parametrize("verbosity", ["normal", "brief"])
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_offer_can_be_typed_back_whole(variant, language, verbosity):
    seat = Seat(deal=18, variant=variant, typed=True, language=language, verbosity=verbosity)
    for _ in range(6):
        for _ in range(seat.game.index % 3 + 1):
            text = seat.type("moves")
        move, index = seat.session.pending.option.move, seat.game.index
        seat.type(text if move.card else "draw")
        assert seat.game.index == index + 1 and is_made(move, seat.game.step.played), seat.said[-2:]
