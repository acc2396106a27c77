"""Whatever the game says or brailles can be typed back."""

import random

import pytest

from solitario.engine.cards import DECK
from solitario.engine.choices import legal_moves
from solitario.engine.moves import Moved
from solitario.narration import moves
from solitario.narration.wording import Wording, capital
from solitario.play.commands import Command
from solitario.play.events import Ask
from solitario.tui.typed.lines import read_answer, read_line
from tests.deals import card, rule_sets, solved
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

REGISTERS = [(), ("brief",), ("braille", "brief")]


@pytest.mark.parametrize("register", REGISTERS, ids=str)
@pytest.mark.parametrize("language", ["en", "it"])
def test_every_card_is_read_back_as_itself(language, register):
    say = Wording(language, register)
    for each in DECK:
        for name in (say.card(each), capital(say.card(each, "the")), say.run(each, 3)):
            assert read_answer(name, language, Ask.CARD).cards == (each,), name
            assert read_line(name, language).cards == (each,), name


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("name", ["klondike-take-back", "freecell"])
@pytest.mark.usefixtures("no_storing")
def test_every_legal_move_is_read_back_as_itself(name, language):
    row, chance = solved(name)[2], random.Random(name)
    flags = {"rules": rule_sets(row)[-1], "draw": row.get("draw", 1), "language": language}
    seat = Seat(row["board"], typed=True, **flags)
    for recorded in row["moves"][:-25]:
        legal = list(legal_moves(seat.game.rules, seat.game.position))
        for move, (after, change) in chance.sample(legal, min(2, len(legal))):
            say = Wording(language, chance.choice(REGISTERS))
            size = len(change.cards) if isinstance(change, Moved) else 1
            text = chance.choice([moves.change(say, change), moves.move(say, move, size)])
            answer = seat.type(text)
            assert seat.game.position == after, (text, answer)
            seat.type("undo")
        seat.type(recorded)


@pytest.mark.parametrize(
    ("language", "text", "codes"),
    [
        *(("it", text, "JD") for text in ("fante di denari", "fante mattoni", "Fqu", "f quadro")),
        *(("it", text, "KS") for text in ("kappa di picche", "re picca", "RPI", "k s")),
        *(("it", text, "AH") for text in ("uno di cuori", "asso cuore", "Acu", "a h")),
        *(("en", text, "QH") for text in ("q h", "queen heart", "the queen of hearts", "Q ♥")),
        *(("en", text, "9D 9H") for text in ("red 9", "9 red", "red nines")),
        *(("it", text, "7C 7S") for text in ("7 nero", "sette neri", "black 7")),
        ("it", "donna rossa", "QD QH"),
        ("en", "7 c", "7C"),
    ],
)
def test_cards_have_their_everyday_names(language, text, codes):
    assert read_answer(text, language, Ask.CARD).cards == tuple(map(card, codes.split()))


@pytest.mark.parametrize(
    ("language", "line"),
    [("it", "sposta 7 cuori in 5"), ("it", "metti il 7 di cuori in col 5"), ("en", "put 7 h 5")],
)
def test_a_move_may_start_with_a_verb(language, line):
    assert read_line(line, language) == read_line("7H 5", language)


@pytest.mark.parametrize("line", ["trova 7 c", "7 c 5", "7 s", "donna c 5"])
def test_an_italian_initial_is_never_taken_for_an_english_suit(line):
    understood = read_line(line, "it")
    assert not isinstance(understood, Command) or len(understood.cards) != 1


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *(("en", f"{start}7 of hearts to column five") for start in ("", "12. ")),
        *(
            ("en", f"7 of hearts {end}")
            for end in ("back to column 5", "to 5, turns a card. 1 of 3")
        ),
        *(("it", f"7 di cuori {end}") for end in ("nella colonna cinque", "di nuovo in colonna 5")),
    ],
)
def test_a_column_in_words_and_a_move_as_offered_are_read(language, line):
    assert read_line(line, language) == read_line("7H 5", language)


def test_a_mistyped_place_is_not_dropped_and_a_suggestion_is_in_the_players_language():
    assert not isinstance(read_line("7 hearts, colum 5", "en"), Command)
    assert read_line("7h column 10", "en").onto == ()
    assert "cell" not in str(read_line("7 cuori cella", "it").values).replace("cella", "")
