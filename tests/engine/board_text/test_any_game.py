"""Board text follows from what a game declares, and stored text is parsed strictly."""

import random
import subprocess
import sys
from types import MappingProxyType

import pytest

from solitario.engine.board_text import (
    BoardError,
    Fault,
    export_board,
    interpret_board,
    parse_board,
    write_board,
)
from solitario.engine.cards import Pack
from solitario.engine.choices import legal_moves
from solitario.engine.games.klondike import Klondike
from solitario.engine.piles import Piles, always, foundations
from solitario.engine.position import Area, faces_only
from solitario.engine.rules import Rules
from solitario.engine.shuffle import shuffled
from solitario.engine.variants import VARIANTS, rules_for
from tests.deals import read_board


class Thieves(Rules):
    variant, pack, draw = "thieves", Pack(times=2), 1

    def table(self):
        yield Piles(Area.COLUMN, 10, always, self.pack.down_in_suit)
        yield from (Piles(Area.STOCK), Piles(Area.WASTE), foundations(self.pack))

    def deal(self, number):
        cards = shuffled(self.pack.cards, number)
        return self.dealt([cards[at:40:10] for at in range(10)], stock=cards[40:])


class Links(Rules):
    variant, draw = "links", 1
    choices = MappingProxyType({"wrap": (False, True)})

    def table(self):
        yield Piles(Area.COLUMN, 7)
        yield from (Piles(Area.STOCK), Piles(Area.WASTE, builds=always, releases=False))

    def deal(self, number):
        cards = shuffled(self.pack.cards, number)
        return self.dealt([cards[at:35:7] for at in range(7)], (), cards[36:], cards[35:36])


class Forty(Klondike):
    variant = "forty"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for kind in (Thieves, Links, Forty):
        monkeypatch.setitem(VARIANTS, kind.variant, kind)


def piles(position):
    """The text keeps no gap between foundations, such as taking an ace back leaves."""
    position = faces_only(position)
    up = list(filter(None, position.of(Area.FOUNDATION)))
    return up, position.hidden, [position.of(area) for area in Area if area is not Area.FOUNDATION]


def refusal(read, *arguments):
    with pytest.raises(BoardError) as refused:
        read(*arguments)
    return refused.value.fault


@pytest.mark.parametrize(
    "rules",
    [r for kind in (*VARIANTS.values(), Thieves, Links, Forty) for r in kind.kinds()],
    ids=str,
)
def test_every_position_is_stored_and_exported_as_itself(rules):
    position, chance = rules.deal(7), random.Random(7)
    assert parse_board(rules, write_board(position)) == position
    for _ in range(6):
        assert piles(parse_board(rules, write_board(position))) == piles(position)
        read = interpret_board(export_board(rules, position))
        assert (read.board.variant, read.options) == (rules.variant, rules.options)
        assert piles(read.board.position) == piles(position) and not read.assumed
        for _ in range(10):
            after = [outcome.position for _, outcome in legal_moves(rules, position)]
            position = chance.choice(after or [position])


@pytest.mark.parametrize(
    ("rules", "comment"),
    [
        (rules_for("yukon"), "yukon"),
        (Thieves(), "thieves"),
        (Links(), "links"),
        (Links(wrap=True), "links wrap"),
        (Forty("standard"), "forty standard draw 1"),
        (Forty(pack="italian"), "forty traditional draw 1 italian"),
    ],
    ids=str,
)
def test_the_comment_leaves_out_the_usual_pack_and_a_switch_that_is_off(rules, comment):
    assert export_board(rules, rules.deal(1)).endswith(f"\n# solitario: {comment}\n")


def test_foundations_follow_the_pack():
    text = "Foundations: C-K D-K H-K S-J\nTalon: KS QS\n" + ":\n" * 7
    assert parse_board(Forty(pack="italian"), text).cards_up == 38
    assert read_board(text + "# solitario: forty italian").position.cards_up == 38
    assert read_board(text + "# solitario: forty").position.cards_up == 50
    wrong = text.replace("S-J", "S-9")
    assert refusal(parse_board, Forty(pack="italian"), wrong) is Fault.UNREADABLE_FOUNDATION
    twice = "Foundations: C-K D-K H-K S-J C-K D-K H-K S-Q\nTalon: KS QS KS\n" + ":\n" * 10
    assert write_board(parse_board(Thieves(), twice)) == twice


def test_yukon_needs_its_name_or_the_shape_of_its_deal():
    deal = write_board(rules_for("yukon").deal(1))
    assert read_board(deal).variant == "yukon"
    later = deal.replace("\n", " ", 1).split(" ", 1)[1].replace("\n", f" {deal[:2]}\n:\n", 1)
    assert refusal(read_board, later) is Fault.FACE_DOWN_WITHOUT_STOCK  # it could be Klondike
    assert read_board(later, "yukon").variant == "yukon"
    assert read_board("Talon:\n" + later, "yukon").variant == "klondike"


def test_foundations_name_the_waste_in_a_game_that_has_none():
    text = write_board(Links().deal(1)).replace("Waste", "Foundations")
    assert read_board(text, "links").position == Links().deal(1)


@pytest.mark.parametrize(
    ("old", "new"), [("Talon", "Stock"), (" ", ","), ("\n", "\n\n"), ("Talon", "Title\nTalon")]
)
def test_stored_text_gets_no_allowances(old, new):
    text = write_board(Klondike().deal(1)).replace(old, new)
    assert refusal(parse_board, Klondike(), text) is Fault.UNREADABLE_CARD


def test_stored_games_do_not_import_the_reader_of_files():
    code = "import sys, solitario.storage.games; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "board_text.strict" in imported and "board_text.lines" not in imported
