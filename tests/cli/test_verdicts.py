"""A verdict says what was solved, and claims no more than the search found."""

import json
import random
from itertools import zip_longest

import pytest

from solitario.engine.board_text import write_board
from solitario.engine.cards import DECK
from solitario.engine.choices import legal_moves
from solitario.engine.variants import rules_for
from solitario.play.events import Note
from solitario.solver import solve
from solitario.storage.folders import games_path
from solitario.storage.games import Games
from tests.seat import Seat

ENDING = """Foundations: H-T C-K D-K S-K
Talon: QH JH KH
:
:
:
:
:
:
:
"""
KINDS = [{"variant": "freecell"}] + [
    {"variant": "klondike", "rules": rules, "draw": draw}
    for rules in ("traditional", "standard")
    for draw in (1, 3)
]


@pytest.fixture
def run(command):
    def run(*arguments, typed=""):
        done = command(*arguments, typed=typed)
        return done.stderr if done.returncode else done.stdout

    return run


def test_the_game_is_named_in_words_and_json(run):
    flags = ("solve", "--deal", 2, "--seconds", 1e-9)
    assert run(*flags, "--draw", 3).endswith(". Game: Klondike traditional, draw 3\n")
    assert run(*flags, "--variant", "freecell").endswith(". Game: FreeCell\n")
    row = json.loads(run(*flags, "--rules", "standard", "--json"))
    assert (row["variant"], row["rules"], row["draw"]) == ("klondike", "standard", 1)
    row = json.loads(run(*flags, "--variant", "freecell", "--json"))
    assert (row["variant"], row["rules"], row["draw"]) == ("freecell", None, None)


def test_a_search_says_which_limit_it_reached(run, monkeypatch):
    flags = ("solve", "--deal", 11982, "--variant", "freecell", "--seconds")
    assert "more --seconds may tell" in run(*flags, 1e-9)
    assert json.loads(run(*flags, 1e-9, "--json"))["limit"] == "seconds"
    monkeypatch.setattr(solve, "MOST_STATES", 200)
    assert "reached its own limit" in run(*flags, 3000)
    assert json.loads(run(*flags, 3000, "--json"))["limit"] == "search"


def test_what_was_assumed_is_told_with_the_verdict_and_before_the_game(command, board_file):
    rows = zip_longest(*rules_for("freecell").deal(9).columns, fillvalue="")
    path = board_file("".join(" ".join(map(str, row)) + "\n" for row in rows) + "\n")
    assert "read in rows" in command("solve", path).lines[0]
    done = command("solve", path, "--json")
    assert json.loads(done.stdout)["assumed"] == ["rows"] and "read in rows" in done.stderr
    assert command("--board", path, "--lang", "it").stdout.startswith("Ho letto le carte per righe")


def test_a_variant_that_disagrees_with_the_cards_is_an_error(run):
    said = run(
        "solve", "-", "--variant", "klondike", typed=write_board(rules_for("freecell").deal(8))
    )
    assert "a FreeCell board" in said


def test_the_comment_stands_for_flags_that_are_not_given(run, command, home, board_file):
    home.mkdir()
    (home / "settings.toml").write_text('rules = "traditional"\ndraw = 1')
    path = board_file(ENDING + "# solitario: klondike standard draw 3\n")
    assert "Klondike standard, draw 3" in run("solve", path)
    assert "Klondike standard, draw 1" in run("solve", path, "--draw", 1)
    assert "Klondike traditional, draw 3" in run("solve", path, "--rules", "traditional")
    assert command("--board", path, typed="draw").stdout.startswith("Klondike standard, draw 3")
    assert run("export").endswith("\n# solitario: klondike standard draw 3\n")
    assert command("--board", path, "--draw", 1).stdout.startswith("Klondike standard, draw 1")


def endgame(rules, chance):
    """Few enough cards for any search to finish. Some are buried for good."""
    height, disorder = (4, chance.choice([0, 4])) if rules.variant == "freecell" else (9, 99)
    cards = [card for card in DECK if card.rank > height]
    cards.sort(key=lambda card: card.rank + chance.uniform(0, disorder + 0.5))
    lines = [["Foundations:", *(f"{suit}-{height}" for suit in "CDHS")]]
    if rules.variant == "freecell":
        lines += [["FC:", *cards[-4:]], *(cards[first:-4:8] for first in range(8))]
    else:
        lines += [["Talon:", *cards[9:]], [*(f"<{card}>" for card in cards[:8]), cards[8]]]
        lines += [[":"]] * 6
    return "\n".join(" ".join(map(str, line)) for line in lines)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_export_then_solve_agrees_with_v(run, kind, little_searching):
    rules, chance, verdicts = rules_for(**kind), random.Random(5), []
    for _ in range(20):
        seat = Seat(endgame(rules, chance), store=Games(games_path()), auto="off", **kind)
        for _ in range(chance.randint(1, 8)):
            if moves := [move for move, _ in legal_moves(rules, seat.game.position)]:
                seat.type(str(chance.choice(moves)))
        won = seat.game.won
        seat.press("v")
        seat.session.close()
        assert Note.NOT_KNOWN not in seat.events
        row = json.loads(run("solve", "-", "--json", "--seconds", 60, typed=run("export")))
        assert kind.items() <= row.items()
        assert row["verdict"] == (
            "winnable" if won or Note.CAN_BE_WON in seat.events else "unwinnable"
        )
        verdicts.append(row["verdict"])
        if len(verdicts) >= 5 and len(set(verdicts)) == 2:
            break
    assert set(verdicts) == {"winnable", "unwinnable"}
