"""A player who has only the announcements keeps a true picture of the table."""

import random

import pytest

from solitario.engine.automatic import Auto
from solitario.engine.position import Area
from tests.deals import FILES, rule_sets, solved
from tests.fingers import by_quick_keys
from tests.listener import LANGUAGES, Listener
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")


def truth(position):
    def plain(cards):
        return [(card.rank, "CDHS".index(card.suit)) for card in cards]

    columns = zip(position.columns, position.down, strict=True)
    return {
        "columns": {n: plain(cards[down:]) for n, (cards, down) in enumerate(columns, 1)},
        "cells": {n: plain(cards) for n, cards in enumerate(position.of(Area.CELL), 1)},
        "waste": plain(position.waste),
        "up": [position.height(suit) for suit in "CDHS"],
    }


STYLES = [("brief", "all"), ("normal", "safe"), ("brief", "off"), ("full", "all")]


# Each language meets each style, and each game two of them.
@pytest.mark.parametrize(
    ("name", "language", "verbosity", "auto"),
    [
        (name, language, *STYLES[(game + tongue) % 4])
        for game, name in enumerate(FILES)
        for tongue, language in enumerate(LANGUAGES)
    ],
)
@pytest.mark.usefixtures("no_storing")
def test_the_picture_stays_right_through_a_whole_game(name, language, auto, verbosity):
    row, chance = solved(name)[1], random.Random(4)
    flags = {"language": language, "verbosity": verbosity, "draw": row.get("draw", 1)}
    seat = Seat(row["board"], rules=rule_sets(row)[0], **flags)
    listener = Listener(language, cells=seat.table.rules.count(Area.CELL))
    listener.hear_table(seat.press("b", "b"))
    seat.press("1")
    listener.hear(seat.said[-1], "1")
    seat.session.preferences.auto_on = Auto(auto)

    def press(*keys):
        for key in keys:
            if not seat.game.won:
                text = seat.press(key)
            if not seat.game.won:
                listener.hear(text, key)
                assert listener.picture == truth(seat.game.position), seat.said[-3:]

    def try_a_move_with_auto_move_and_undo():
        index = seat.game.index
        press("shift+a")
        for _ in range(3):
            press(*["space"] * bool(seat.game.position.stock), chance.choice("1234567"), "p")
        while seat.game.index > index and not seat.game.won:
            press("u")
        press("shift+a")

    for number, move in enumerate(row["moves"]):
        if number % 5 == 0 and not seat.game.certain:
            try_a_move_with_auto_move_and_undo()
        if not seat.game.won:
            press(*by_quick_keys(seat.table, move))
    assert seat.game.won
    assert auto == "off" or listener.chains
