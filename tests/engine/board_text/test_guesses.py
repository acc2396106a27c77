"""Text that could mean another position is refused, or what was assumed is told."""

import json
import re
from itertools import zip_longest

import pytest

from solitario.engine.board_text import BoardError, Fault, Guess, interpret_board, write_board
from solitario.engine.variants import rules_for
from tests.deals import freecell

FREECELL, OTHER = (write_board(rules_for("freecell").deal(number)) for number in (40, 41))
KLONDIKE = write_board(rules_for("klondike", "standard").deal(40))
ENDGAME = freecell("KS QD", "", "KD", "QS JD", cells="JS", up="H-K C-9 D-T S-T") + "\n"


def in_rows(columns, width=4):
    rows = zip_longest(*columns, fillvalue="")
    return "".join("".join(str(card).ljust(width) for card in row) + "\n" for row in rows)


def guesses(text):
    return list(interpret_board(text).assumed.items())


def refusal(text):
    with pytest.raises(BoardError) as refused:
        interpret_board(text)
    return refused.value.fault, refused.value.text


@pytest.mark.parametrize("text", [FREECELL, KLONDIKE, ENDGAME, FREECELL + "\n\nAny use?"])
def test_a_plain_board_needs_no_guess(text):
    assert guesses(text) == []


def test_a_game_under_way_is_read_in_rows_where_its_gaps_line_up():
    position = interpret_board(ENDGAME).board.position
    head = "".join(ENDGAME.splitlines(keepends=True)[:2])
    headings = in_rows([[number] for number in range(1, 9)])
    read = interpret_board(head + headings + in_rows(position.columns))
    assert read.board.position == position and list(read.assumed) == [Guess.ROWS]
    squeezed = re.sub(" +", " ", in_rows(position.columns))
    assert refusal(head + headings + squeezed)[0] is Fault.UNCLEAR_ROWS
    assert refusal(head + in_rows(position.columns))[0] is Fault.UNCLEAR_ROWS


def test_lines_that_taper_like_rows_are_said_to_be_taken_for_columns():
    cards = iter(FREECELL.split())
    lines = [" ".join(next(cards) for _ in range(size)) for size in (8, 8, 8, 8, 7, 6, 4, 3)]
    assert guesses("\n".join(lines)) == [(Guess.COLUMNS, "")]


def test_headings_leave_alone_what_cannot_be_rows_and_so_does_a_comment():
    traditional = write_board(rules_for("klondike").deal(40))
    for headings, text in [("1 2 3 4 5 6 7\n", KLONDIKE), ("# 1 2 3 4 5 6 7\n", traditional)]:
        assert interpret_board(headings + text).board == interpret_board(text).board
        assert guesses(headings + text) == [(Guess.COLUMNS, "")]


def test_a_blank_line_taken_for_a_column_is_told():
    seven = FREECELL.replace("\n", " ", 1)
    assert refusal(seven)[0] is Fault.COLUMN_COUNT
    assert guesses(seven + "\n") == [(Guess.BLANK_LINE, "8")]
    assert guesses(re.sub(r"(?m)^: ?", "", ENDGAME)) == [(Guess.BLANK_LINES, "2, 5, 6, 7")]


def test_klondike_without_its_marks_is_told():
    face_up = re.sub("[<>]", "", KLONDIKE)
    assert guesses(face_up) == [(Guess.ALL_FACE_UP, "")]
    for text in (face_up, KLONDIKE):
        assert refusal(text.removeprefix("Talon:"))[0] is Fault.UNLABELLED_STOCK
    assert interpret_board(face_up.removeprefix("Talon")).board.variant == "freecell"


@pytest.mark.parametrize(
    "other",
    [
        OTHER,
        f"\nDeal 41\n{OTHER}\n",
        "Deal 41: " + OTHER.replace("\n", " / ") + "\n",
        OTHER.replace(" ", ""),
        re.sub(r"(\w)(\w)", r"\1 \2", OTHER),
        json.dumps({"board": OTHER}) + "\n",
    ],
    ids=["plain", "titled", "one line", "joined", "spaced", "json"],
)
def test_a_second_board_is_never_skipped(other):
    cause = (
        Fault.UNKNOWN_LABEL if other.startswith("Deal") or "{" in other else Fault.SEVERAL_BOARDS
    )
    assert refusal(FREECELL + other)[0] is cause
    assert refusal(other + FREECELL)[0] is (Fault.JSON if "{" in other else cause)


@pytest.mark.parametrize(
    ("usual", "other"),
    [("Foundations", label) for label in ("Foundation", "FOUND", "Deck", "decks ")]
    + [("Freecells", "Freecell")],
)
def test_every_label_of_fc_solve_is_read(usual, other):
    assert interpret_board(ENDGAME.replace(usual, other)) == interpret_board(ENDGAME)


@pytest.mark.parametrize(
    ("text", "usual", "strange"),
    [
        (ENDGAME, "Foundations:", "Home:"),
        (ENDGAME, "Freecells:", "Free cells:"),
        (KLONDIKE, "Talon:", "Mazzo:"),
    ],
)
def test_an_unknown_label_is_named(text, usual, strange):
    assert refusal(text.replace(usual, strange)) == (Fault.UNKNOWN_LABEL, strange)


def test_an_unknown_label_with_no_card_is_named_too_but_a_sentence_is_no_label():
    assert refusal("Home: H-0 C-0\n" + FREECELL) == (Fault.UNKNOWN_LABEL, "Home:")
    assert guesses("The card that I need: AS\n" + FREECELL) == []


def test_numbered_columns_may_be_empty_but_not_out_of_turn():
    head, columns = ENDGAME.splitlines()[:2], ENDGAME.splitlines()[2:]
    lines = [f"{number}{line}" for number, line in enumerate(columns, 1)]
    assert interpret_board("\n".join(head + lines)) == interpret_board(ENDGAME)
    lines[2], lines[3] = lines[3], lines[2]
    assert refusal("\n".join(head + lines))[0] is Fault.UNKNOWN_LABEL


@pytest.mark.parametrize(
    ("comment", "options"),
    [
        ("# solitario: klondike standard draw 3", {"rules": "standard", "draw": 3}),
        ("#Solitario : Klondike, draw3", {"draw": 3}),
        ("# solitario: klondike", {}),
        ("# Solitario: Klondike deal 3", {}),
    ],
)
def test_the_comment_gives_the_options_that_it_names(comment, options):
    assert interpret_board(KLONDIKE + comment).options == options | {"pack": "french"}


@pytest.mark.parametrize(
    ("comment", "fault", "named"),
    [
        ("klondike standard draw 2", Fault.UNREADABLE_RULES, "draw 2"),
        ("klondike standrad", Fault.UNREADABLE_RULES, "standrad"),
        ("klondike standard traditional", Fault.UNREADABLE_RULES, "traditional"),
        ("klondyke draw 3", Fault.UNREADABLE_RULES, "klondyke"),
        ("freecell", Fault.RULES_OF_ANOTHER_GAME, "freecell"),
    ],
)
def test_a_comment_with_a_slip_is_refused(comment, fault, named):
    assert refusal(f"{KLONDIKE}# solitario: {comment}") == (fault, named)


@pytest.mark.parametrize("piece", ["<", "< ", "\u0301", "-", "1 ", "\r", "> ", "AS", "`"])
def test_a_long_run_of_anything_is_refused(piece):
    assert refusal(piece * 16_000)[0] is Fault.EMPTY
