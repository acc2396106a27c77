"""A needless word is paid for thousands of times."""

import re

import pytest

from solitario.engine.moves import Drew, Moved, Refusal, TurnedOver
from solitario.narration.telling import describe
from solitario.narration.wording import Wording
from solitario.play.events import Arrival, Denial, Focused, Note, PickedUp, Played
from tests.deals import FILES, rule_sets, solved
from tests.fingers import by_arrows
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

REFUSALS = (Denial.EMPTY_PILE, Denial.NO_PLACE, Denial.NOTHING_TO_UNDO, Denial.NOTHING_TO_REDO)


def budget(event):
    match event:
        case Focused(arrival=Arrival.PILE | Arrival.JUMP):
            return "pile", 8
        case Focused():
            return "step", 4
        case PickedUp():
            return "pick up", 7
        case Played(played=Drew(cards=[_]) | TurnedOver()):
            return "draw", 4
        case Played(played=Drew()):
            return "draw 3", 12
        case Played(played=Moved(cards=cards)):
            return ("move", 12) if len(cards) == 1 else ("run", 15)
    return ("refusal", 12) if isinstance(event, Refusal) or event in REFUSALS else (None, 0)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.usefixtures("no_storing")
def test_word_and_cell_budgets_hold_over_whole_games(language):
    kinds, brief = set(), Wording(language, ("brief",))
    for row in (row for name in FILES for row in solved(name)[:1]):
        seat = Seat(
            row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1), language=language
        )

        def press(key, seat=seat):
            text = seat.press(key)
            kind, most = budget(seat.events[0])
            if kind and seat.events[1:] in (
                [],
                [Note.STILL_HELD],
            ):  # not notices, nor the win
                kinds.add(kind)
                assert len(re.sub(", (playable|giocabile)", "", text).split()) <= most, text
                assert len(describe(brief, seat.events[0]).split()) <= len(text.split()), text
                assert kind == "refusal" or len(seat.last.braille) <= 40, seat.last.braille

        for number, move in enumerate(row["moves"]):
            for key in by_arrows(seat.table, move) if not seat.game.won else ():
                press(key)
            index = seat.game.index
            if number % 4 == 0 and not seat.game.won:  # a detour, to hear edges and refusals
                for key in (
                    "home",
                    "up",
                    "up",
                    "down",
                    "enter",
                    str(number % 9 + 1),
                    "g",
                    "end",
                    "down",
                ):
                    press(key)
                seat.table.put_back()
                while seat.game.index > index:
                    seat.press("u")
        assert seat.game.won
    assert kinds == {"pile", "step", "pick up", "draw", "draw 3", "move", "run", "refusal"}


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("variant", ["klondike", "freecell"])
@pytest.mark.usefixtures("no_storing")
def test_the_table_at_the_deal_takes_sixty_words_at_most(variant, language):
    for deal in range(1, 101):
        assert len(Seat(deal=deal, variant=variant, language=language).press("b").split()) <= 60


def test_tips_come_only_at_full_and_then_stop():
    def tips(verbosity):
        seat = Seat(deal=1, verbosity=verbosity)
        return ["Tip:" in seat.press(key) for key in ["right", "left"] * 4]

    assert tips("full") == [True, True] + [False] * 6
    assert not any(tips("normal"))
