from collections import Counter

import pytest

from solitario.engine.board_text import write_board
from solitario.engine.cards import DECK
from solitario.engine.games.freecell import FreeCell
from solitario.engine.games.klondike import Klondike
from tests.deals import FILES, game_of, play, rows, rule_sets, solved


def test_freecell_numbers_are_microsofts():
    for row in rows("freecell"):
        assert write_board(FreeCell().deal(row["deal"])) == row["board"]


@pytest.mark.parametrize(
    ("number", "stock", "last_column"),
    [
        (
            1,
            "TS JH QH QS 5H AD 3C AC 6C 4D TD 7H 6S 2S TH 3D 8C 8S 7D KH KS QD AH 3H",
            "<AS> <JS> <6H> <7C> <2H> <4H> 8D",
        ),
        (
            617,
            "AH 8H 2D 5H 4C 8D 9S KS KD AD AC 6D QC 8S 7C 5D 3H 8C 7D 4H 7H 7S TC 4D",
            "<KH> <2H> <TD> <QD> <2C> <9H> 3D",
        ),
        (
            999999999,
            "AH JH 5S 8C 5C 2D 2S 4C 2H 5H TD 3S 3D 6S 3H 4H 7S JS 7C 2C 7D TC JC AS",
            "<8S> <6D> <8H> <KH> <AC> <TS> 9C",
        ),
    ],
)
def test_klondike_numbers_never_change(number, stock, last_column):
    lines = write_board(Klondike("standard").deal(number)).splitlines()
    assert (lines[0], lines[-1]) == (f"Talon: {stock}", last_column)


def test_the_rule_sets_mirror_one_deal():
    traditional, standard = Klondike("traditional").deal(7), Klondike("standard", 3).deal(7)
    assert [len(cards) for cards in traditional.columns] == [7, 6, 5, 4, 3, 2, 1]
    assert traditional.down == (6, 5, 4, 3, 2, 1, 0)
    assert (traditional.columns[::-1], traditional.stock) == (standard.columns, standard.stock)


def test_the_shuffle_favours_no_card():
    deals = [Klondike("standard").deal(number) for number in range(1, 5201)]
    for firsts in ([d.columns[0][0] for d in deals], [d.stock[-1] for d in deals]):
        counts = Counter(firsts)
        # Chi-squared with 51 degrees of freedom passes 88 once in a thousand.
        assert sum((counts[card] - 100) ** 2 / 100 for card in DECK) < 88


@pytest.mark.parametrize("name", FILES)
def test_every_reference_solution_wins(name):
    assert solved(name)
    for row in solved(name):
        for rule_set in rule_sets(row):
            game = game_of(row["board"], rule_set, row.get("draw", 1))
            for move in row["moves"]:
                if not (game.won and rule_set == "standard"):  # which finishes by itself
                    play(game, move)
            assert game.won
