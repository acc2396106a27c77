import re

import pytest

from solitario.engine.cards import read_card
from solitario.narration.narrator import Announcement
from tests.deals import klondike, spider
from tests.tui.board.eyes import TALLEST, Board, cards_on, focused_card, where


def marked(board):
    """The cards that have an answer's sign beside their names."""
    found = cards_on(board.screen).items()
    return {str(card) for card, (x, y) in found if "●" in board.lines[y][x : x + 5]}


@pytest.mark.parametrize("size", [(60, 16), (80, 24)])
def test_the_next_cards_are_marked_until_the_next_key(size):
    board = Board(deal=5, variant="freecell", size=size)
    board.press("k")
    assert marked(board) == {"AC", "AD", "AH", "AS"}
    board.press("right")
    assert "●" not in board.text


@pytest.mark.parametrize(("variant", "key"), [("spider", "k"), ("golf", "i"), ("pyramid", "i")])
def test_the_other_games_mark_their_answers_too(variant, key):
    board = Board(deal=1, variant=variant, suits=2)
    board.press(key)
    assert "●" in board.text


def test_found_cards_are_marked_and_one_out_of_sight_marks_its_pile():
    board = Board(klondike("7H 2C", "7S", "<7C> 3D", waste="7D 9C"))
    board.type("find 7")
    assert marked(board) == {"7H", "7S"}
    assert "Waste●" in board.text
    assert board.text.count("●") == 3  # the face-down 7 has not been seen


def test_what_a_card_goes_on_and_what_goes_on_it_are_marked():
    board = Board(klondike("7H", "8S 2C", "6C", "6H", "8D"))
    board.press("i")
    assert marked(board) == {"8S", "6C"}
    board.press("r")
    assert marked(board) == {"8S", "6C"}


def test_an_offered_card_that_has_scrolled_out_of_sight_marks_its_column():
    board = Board(klondike("<2C> KS QH JS TH 9S 8H 7S 6H 5S"), size=(40, 12))
    assert any(board.press("m").startswith("King of spades") for _ in range(3))
    assert " 1*" in board.lines[1]


def test_of_two_doubles_only_the_offered_one_is_marked():
    board = Board(spider("<2C> 7S", "2H 9D 7S", "8S", *["KD"] * 7))
    board.press("h")
    assert [line.index("*") < 8 for line in board.lines[:-3] if "*" in line] == [True]


def test_with_one_suit_a_list_still_tells_cards_from_numbers():
    board = Board(deal=5, variant="spider")
    board.press("b")
    assert re.search(r"1: 7♠.* 2: 10♠", board.words)


def test_each_part_of_an_answer_marks_its_own_card():
    board = Board(deal=5, variant="freecell")
    board.press("k", "pagedown")
    assert marked(board) == {"AD"}


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_list_of_cards_is_in_codes(language):
    board = Board(deal=1, language=language)
    board.press(*["space"] * 24, "o")
    codes = [
        f"{str(card)[0].replace('T', '10')}{'♣♦♥♠'['CDHS'.index(card.suit)]}"
        for card in board.table.view.waste
    ]
    shown = " ".join(board.lines[-3:-1])
    assert sorted(codes, key=shown.index) == codes


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)])
@pytest.mark.parametrize("variant", ["klondike", "freecell"])
def test_a_long_message_is_whole_and_moves_no_pile(variant, size):
    board = Board(deal=5, variant=variant, size=size)
    before, focus = cards_on(board.screen), focused_card(board.screen)
    text = " ".join(["word"] * (size[0] * size[1] // 14))
    board.display.show(Announcement(text, ""))
    board.display.refresh()
    assert text in board.words
    assert cards_on(board.screen).items() <= before.items()
    assert focused_card(board.screen) == focus
    board.click(where(board.screen, "word"))
    assert cards_on(board.screen) == before


def test_a_long_message_keeps_clear_of_a_low_focus():
    board = Board(TALLEST["klondike"])
    board.display.show(Announcement("word " * 60, ""))
    board.display.refresh()
    assert board.text.count("word") == 60
    assert focused_card(board.screen) == read_card("AS")


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_refusals_hints_and_notices_look_different(theme):
    board, looks = Board(klondike("KS QH", "<KH> KC", "QS", up="C-Q D-K H-J S-J"), theme=theme), []
    for keys in (["t"], ["u"], ["m"], ["2", "g"]):
        board.press(*keys)
        looks.append((board.lines[-3][1], board.screen.buffer[21][4].fg))
    assert [sign for sign, _ in looks[1:]] == ["✗", "*", "!"]
    assert theme == "mono" or len({colour for _, colour in looks}) == 4
