"""Klondike and Pyramid with 40 cards."""

import random
import re

import pytest

from solitario.engine.board_text import BoardError, Fault, export_board
from solitario.engine.cards import ITALIAN
from solitario.engine.variants import rules_for
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action
from solitario.storage.kinds import kind_of
from solitario.tui.typed.lines import read_line
from tests.deals import card, read_board
from tests.seat import Seat

KLONDIKE = rules_for("klondike", pack="italian")
BOARD = """# solitario: klondike italian
Foundations: C-K D-7 H-6 S-6
Talon: KD QD
7H
JS
QH
7S
KH JH
KS QS JD
:"""
FRENCH_WORDS = (
    r"\b(hearts|spades|diamonds|clubs|queens?|jacks?|cuori|picche|quadri|fiori|donn[ae]|52)\b"
)

pytestmark = pytest.mark.usefixtures("little_searching")


def test_the_deals_have_the_shapes_of_the_rules():
    assert len(KLONDIKE.deal(1).stock) == 12
    pyramid = rules_for("pyramid", pack="italian")
    assert len(pyramid.lineup.rows) == 6 and len(pyramid.deal(1).stock) == 19


def test_a_seven_goes_on_a_knave_and_a_refusal_names_the_suits_of_the_colour():
    seat = Seat(BOARD, typed=True, language="it")
    assert seat.type("7 spade 2") == "Serve un 7 rosso: denari o coppe"
    assert seat.type("7 coppe 2").startswith("7 di coppe in colonna 2")
    assert seat.type("7 spade semi", "7 coppe semi", "donna di spade semi").startswith(
        "Fante di spade"
    )


def test_in_braille_a_refusal_leaves_out_the_suits_of_the_colour():
    seat = Seat(BOARD, typed=True, language="it")
    seat.type("7 spade 2")
    assert "7" in seat.last.braille and not re.search(r":| o ", seat.last.braille)


def test_pairs_add_up_to_ten_and_the_king_leaves_alone():
    rules = rules_for("pyramid", pack="italian")
    pairs = {
        (a.rank, b.rank) for a in ITALIAN.faces for b in ITALIAN.faces if rules.pairs_with(a, b)
    }
    assert {pair for pair in pairs if pair[0] <= pair[1]} == {
        (1, 12),
        (2, 11),
        (3, 7),
        (4, 6),
        (5, 5),
    }
    assert {each.rank for each in ITALIAN.faces if rules.leaves_alone(each)} == {13}


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("register", [(), ("brief",), ("braille",)])
def test_every_card_is_typed_back_as_it_is_told(language, register):
    say = Wording(language, register, rules=KLONDIKE)
    for each in ITALIAN.faces:
        assert read_line(say.card(each), language, rules=KLONDIKE).cards == (each,)


@pytest.mark.parametrize(
    ("line", "code"),
    [("regina denari", "JD"), ("cavallo di bastoni", "QC"), ("QC", "QC"), ("10 coppe", "KH")],
)
def test_other_names_are_understood(line, code):
    assert read_line(line, "it", rules=KLONDIKE).cards == (card(code),)


def test_a_french_card_is_refused_by_name():
    assert Seat(BOARD, typed=True).type("9H 2") == "That card is not in the Italian pack"
    with pytest.raises(BoardError) as caught:
        read_board(BOARD.replace("7S", "9S"))
    assert (caught.value.fault, caught.value.text) == (Fault.NOT_IN_PACK, "9S")


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", ["klondike", "pyramid"])
@pytest.mark.usefixtures("no_storing")
def test_nothing_names_a_french_card(variant, language):
    seat = Seat(deal=1, variant=variant, pack="italian", language=language, typed=True)
    leaving = (Action.QUIT, Action.TUTORIAL, Action.OPTIONS, Action.WINNABLE, Action.REVIEW)
    lines = [seat.narrator.say(f"typed.{action}") for action in TYPED if action not in leaving]
    for line in [*lines, *random.Random(1).choices(["moves", "yes", "draw", "find 7"], k=60)]:
        seat.type(line, "7 7 7 7", "find x")
    assert not re.findall(FRENCH_WORDS, " ".join(seat.said), re.IGNORECASE)


def test_french_games_are_written_and_stored_as_before():
    french = rules_for("klondike", rules="standard")
    assert kind_of(french) == "klondike rules=standard" != kind_of(KLONDIKE)
    assert "# solitario: klondike standard draw 1\n" in export_board(french, french.deal(1))
    assert "traditional draw 1 italian\n" in export_board(KLONDIKE, KLONDIKE.deal(1))


def test_the_setting_leaves_other_games_alone_and_the_flag_is_refused_beside_them(solitario):
    assert Seat(deal=1, variant="golf", pack="italian").game.rules == rules_for("golf")
    refused = solitario("golf", "--pack", "italian")
    assert refused.returncode == 2 and "--pack" in refused.stderr and "Golf" in refused.stderr
