"""What a listener relies on, held over whole games."""

import random
import re

import pytest

from locales.catalogues import entries, forms, read
from solitario.engine.choices import legal_moves
from solitario.engine.position import Area
from solitario.play.commands import COMMANDS, TYPED, Action
from solitario.play.keymap import Keymap
from solitario.play.session import Opening
from tests.deals import FILES, rule_sets, solved
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

PLAYABLE = {"en": "playable", "it": "giocabile"}


def tops(rules, position):
    piles = (pile for pile in rules.piles if pile.area in (Area.COLUMN, Area.WASTE))
    return {position.last(pile) for pile in piles} - {None}


@pytest.mark.parametrize(
    ("language", "verbosity", "auto"), [("en", "brief", "safe"), ("it", "normal", "off")]
)
@pytest.mark.parametrize("name", FILES)
@pytest.mark.usefixtures("no_storing")
def test_a_card_newly_on_top_is_called_playable_just_when_the_judge_agrees(
    name, language, verbosity, auto
):
    row, verdicts = solved(name)[0], set()
    flags = {"language": language, "verbosity": verbosity, "draw": row.get("draw", 1)}
    seat = Seat(row["board"], typed=True, rules=rule_sets(row)[0], auto=auto, **flags)
    game, say = seat.game, seat.narrator.say
    for line in (line for move in row["moves"] for line in (move, "undo", "redo")):
        before, step = game.position, game.step
        text = seat.type(line).lower()
        if game.won:
            break
        made = (step if line == "undo" else game.step).played
        moved = made.cards if made and made.move.card else ()
        legal = legal_moves(game.rules, game.position, distinct=True)
        places = {move.card for move, _ in legal if move.target.area is not Area.CELL}
        for card in tops(game.rules, game.position) - tops(game.rules, before) - set(moved):
            name = f"(?:{say.card(card)}|{say.card(card, 'the')})"
            called = bool(re.search(rf"\b{name}, {PLAYABLE[language]}", text))
            assert called is (card in places), (card, text)
            verdicts.add(called)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("verbosity", "typed"), [("brief", False), ("full", False), ("full", True)]
)
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.usefixtures("no_storing")
def test_every_sentence_starts_with_a_capital(monkeypatch, language, verbosity, typed):
    monkeypatch.setattr("solitario.solver.oracle.STATES", 2000)  # for reviews of random play
    monkeypatch.setattr("solitario.solver.oracle.STATES_LOOKING_BACK", 2000)
    chance, said = random.Random(language + verbosity), []
    unasked = (Action.QUIT, Action.WINNABLE, Action.HINT, Action.DISPLAY)
    keys = [key for action in COMMANDS if action not in unasked for key in Keymap().keys(action)]
    lines = [*(a for a in TYPED if a not in unasked), "queen", "fits qh", "find ace", "kh ks", "zz"]
    for name in ("klondike-draw3", "freecell", "spider"):
        row = solved(name)[0]
        flags = {"language": language, "verbosity": verbosity, "draw": row.get("draw", 1)}
        seat = Seat(row["board"], typed=typed, rules=rule_sets(row)[0], **flags)
        asker = Seat(row["board"], typed=typed, auto="all", **flags)
        for left, move in enumerate(row["moves"], -len(row["moves"])):
            questions = ["moves", "next", "board", "waste", "foundations"]
            asked = [chance.choice(questions)] if left % 3 == 0 else []
            seat.type(*(["hint", "winnable"] if left == -15 else asked), move)
            asker.type(chance.choice(lines)) if typed else asker.press(chance.choice(keys))
        assert seat.game.won
        said += seat.said + asker.said
    said += Seat(opening=Opening("tutorial"), typed=typed, **flags).said
    starts = {start for text in said for start in re.findall(r"(?:^|[.!?] )(\w+)", text)}
    assert len(starts) > 40 and [start for start in starts if start[0].islower()] == []


def test_no_entry_lets_a_sentence_start_in_lower_case():
    """After a full stop comes a capital, a digit, or the name of a key."""
    for language in ("en", "it"):
        for (key, context), message in entries(read(language)).items():
            allowed = r"[^a-zà-ù{]|\{choices" + (r"|\{key\[" if context != "typed" else "")
            for text in forms(message):
                assert not re.search(rf"[.!?] (?!{allowed})", text), key
