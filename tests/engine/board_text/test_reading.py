import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitario.engine.board_text import BoardError, Fault, interpret_board, write_board
from solitario.engine.cards import DECK
from solitario.engine.choices import legal_moves
from solitario.engine.variants import rules_for
from tests.deals import card, freecell, klondike, read_board, rows

FREECELL = rows("freecell")[0]["board"]
KLONDIKE = rows("klondike-draw1")[0]["board"]
MIDGAME = write_board(
    read_board(freecell("KS", "", "9D 8C", "", cells="QC - QD", up="H-T S-2")).position
)
SYMBOLS = {"H": "♥\ufe0f", "D": "♦", "C": "♣", "S": "♤"}

SAVED_OTHERWISE = {
    "lower case": str.lower,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0 "),
    "title": lambda text: f"FreeCell #1, my game\n=======\n\n{text}",
    "comments": lambda text: "# saved\n" + text.replace("\n", " # AS\n") + "# end\n",
    "double spacing": lambda text: "\n" + text.replace("\n", "\n\n"),
    "tens and ones": lambda text: re.sub(
        r"\bA(?=[CDHS]\b)", "1", re.sub(r"\bT(?=[CDHS]\b)", "10", text)
    ),
    "symbols": lambda text: re.sub(r"(?<=\b\w)[CDHS]\b", lambda m: SYMBOLS[m[0]], text),
    "other labels": lambda text: (
        text.replace("Talon", "Stock").replace("Foundations", "Founds").replace("Freecells", "FC")
    ),
    "mark": lambda text: "\ufeff" + text,
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
@pytest.mark.parametrize("text", [FREECELL, KLONDIKE, MIDGAME], ids=["freecell", "klondike", "mid"])
def test_the_way_it_was_saved_changes_nothing(text, how):
    assert read_board(SAVED_OTHERWISE[how](text)) == read_board(text)


def test_blank_lines_stand_for_missing_columns():
    blank = re.sub(r"(?m)^: ?", "", MIDGAME)
    assert read_board(blank) == read_board(MIDGAME)
    assert read_board(blank.replace("\n", "\n\n")).position.columns.count(()) == 5


def test_a_blank_line_after_the_labels_can_be_the_first_column():
    text = freecell("", "KS", "QS", "JS", "TS", "9S", "8S")
    assert read_board(re.sub(r"(?m)^: ?", "", text) + "\n\n") == read_board(text)


@pytest.mark.parametrize("kind", [("freecell",), ("klondike", "traditional", 3)])
def test_any_position_reads_back(kind):
    rules, chance = rules_for(*kind), random.Random(3)
    pack = {"pack": "french"} if "pack" in rules.options else {}
    for number in range(1, 5):
        position = rules.deal(number)
        for _ in range(60):
            assert read_board(write_board(position)) == (rules.variant, position, pack)
            outcomes = [outcome.position for _, outcome in legal_moves(rules, position)]
            position = chance.choice(outcomes or [position])


def test_a_last_card_written_face_down_is_turned():
    position = read_board(klondike("<2H> <3H>")).position
    assert position.down[0] == 1 and card("3H") in position.face_up()


@pytest.mark.parametrize(
    ("text", "fault", "line", "named"),
    [
        ("\n# nothing\n", Fault.EMPTY, 0, ""),
        (FREECELL.replace("JD", "JX"), Fault.UNREADABLE_CARD, 1, "JX"),
        (FREECELL.replace("\n", "\nand then\n", 1), Fault.UNREADABLE_CARD, 2, "and"),
        (FREECELL.replace("TC", "JD"), Fault.DOUBLED_CARD, 8, "JD"),
        (FREECELL.replace(" TC", ""), Fault.MISSING_CARDS, 0, "TC"),
        (FREECELL.replace("\n", " ", 1), Fault.COLUMN_COUNT, 0, ""),
        (FREECELL.replace(" ", "\n", 1), Fault.COLUMN_COUNT, 0, ""),
        ("Foundations: H-X\n" + FREECELL, Fault.UNREADABLE_FOUNDATION, 1, "H-X"),
        ("Foundations: H-A\n" + FREECELL, Fault.DOUBLED_CARD, 8, "AH"),
        (MIDGAME + MIDGAME, Fault.REPEATED_LINE, 11, "Foundations:"),
        (freecell(cells="2C 3C 4C 5C 6C"), Fault.TOO_MANY_CELLS, 2, ""),
        ("FC: JS\n" + KLONDIKE, Fault.PILE_OF_ANOTHER_GAME, 1, "FC"),
        (FREECELL.replace("JD", "<JD>"), Fault.FACE_DOWN_WITHOUT_STOCK, 1, ""),
        (klondike("2H <3H> 4H"), Fault.FACE_DOWN_ON_FACE_UP, 4, "<3H>"),
    ],
)
def test_a_fault_is_named_with_its_line_or_card(text, fault, line, named):
    with pytest.raises(BoardError) as refused:
        read_board(text)
    assert (refused.value.fault, refused.value.line, refused.value.text) == (fault, line, named)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from([FREECELL, KLONDIKE, MIDGAME]))
    pieces = st.text(max_size=4) | st.sampled_from([*"\n:<>-# ", "Waste:", "H-3", "AS", "FC:"])
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces) + text[at + draw(st.integers(0, 4)) :]
    return text


@settings(max_examples=300)
@given(damaged() | st.text())
def test_any_text_gives_one_whole_pack_or_a_refusal(text):
    try:
        variant, position, options = interpret_board(text).board
    except BoardError:
        return
    piles = rules_for(variant).piles
    assert sorted(card for pile in piles for card in position.cards(pile)) == sorted(DECK)
    assert read_board(write_board(position)) == (variant, position, options)
