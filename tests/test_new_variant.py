"""A variant defined outside the package plays, saves and wins with no change to the package."""

import shutil
import sys

import pytest

from locales.catalogues import SOURCES, compile_all

BAKERS = """
import sys
from pathlib import Path

from solitario.engine.games.freecell import FreeCell
from solitario.engine.variants import VARIANTS


class Bakers(FreeCell):
    variant = "bakers"
    rule_topics = ("aim", "freecell", "by_suit", "cells", "runs", "traditional", "ending")

    def table(self):
        columns, *others = super().table()
        in_suit = self.pack.down_in_suit
        return columns._replace(builds=in_suit, carries=in_suit), *others


VARIANTS["bakers"] = Bakers

from solitario.narration import catalogue

catalogue.COMPILED = Path(sys.argv.pop(1))

from solitario.cli.main import main

sys.exit(main())
"""
WORDING = {
    "game.bakers": "Baker's Game",
    "value.variant.bakers": "Baker's Game",
    "rules.by_suit": "Columns build down by suit",
}
BOARD = "Foundations: H-9 C-K D-K S-T\nTH QS\nJS KH\nJH\nKS\nQH\n:\n:\n:"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bakers")
    sources = shutil.copytree(SOURCES, folder / "locales")
    with (sources / "en" / "table.po").open("a", encoding="utf-8") as file:
        file.writelines(f'\nmsgid "{key}"\nmsgstr "{text}"\n' for key, text in WORDING.items())
    compile_all(sources, folder / "compiled")
    return sys.executable, "-c", BAKERS, str(folder / "compiled")


@pytest.mark.parametrize("display", ["text", "board"])
def test_it_is_played_refused_saved_resumed_and_won(start, solitario, program, board_file, display):
    flags = ("--variant", "bakers", "--display", display)
    game = start("--board", board_file(BOARD), *flags, program=program)
    assert game.said[0].startswith("Baker's Game")
    assert game.press("enter", "2").startswith("Needs queen of hearts")  # FreeCell would allow it
    assert game.press("4").startswith("Queen of spades to column 4")
    assert game.press("?", "2", "enter", "down", "down").startswith("Columns build down by suit")
    assert (
        game.press("escape", "escape", "u", "q") == "Game saved. Goodbye"
        and game.exit_status() == 0
    )
    game = start("--display", display, program=program)
    assert game.press("enter").startswith("Resuming Baker's Game")
    assert "You won" in game.press(*"y1g3g5g2gg4gg")
    assert "Baker's Game, practice. Won" in solitario("history", program=program).stdout


def test_it_is_solved_by_its_own_rules(solitario, program, board_file):
    board = board_file(
        "Foundations: H-9 C-K D-K S-9\nFreecells: JH JS KS QH\nTH TS QS\nKH\n" + ":\n" * 6
    )
    solved = solitario("solve", board, "--variant", "bakers", "--json", program=program)
    assert '"variant": "bakers"' in solved.stdout and '"winnable"' in solved.stdout
    assert '"QS 2"' not in solved.stdout
