"""An option that a game declares is a flag, a setting and a menu item, with no edit elsewhere."""

import sys
import tomllib

import pytest

PROGRAM = """
import sys

from solitario.engine.variants import VARIANTS
from solitario.narration import wording

VARIANTS["freecell"].choices = {"mirror": (False, True)}
VARIANTS["spider"].choices = {**VARIANTS["spider"].choices, "felt": ("red", "blue")}
usual = wording.template


def template(language, key, *rest):
    is_new = {"mirror", "felt"} & set(key.split("."))
    return key.rpartition(".")[2] if is_new else usual(language, key, *rest)


wording.template = template

from solitario.cli.main import main

sys.exit(main())
"""


@pytest.fixture
def run(solitario):
    return lambda *flags, **more: solitario(*flags, program=(sys.executable, "-c", PROGRAM), **more)


def test_a_flag_alone_chooses_its_game_and_is_stored_and_sent_with_it(run):
    sent = run("--mirror", "--deal", 1, typed="1 c\nhistory\n1\nresult").stdout
    assert "solitario --variant freecell --mirror --deal 1" in sent
    assert run("freecell", "--mirror").stdout.startswith("Resuming")
    assert run("freecell", "--no-mirror").stdout.startswith("FreeCell")


def test_a_flag_is_refused_beside_a_game_that_lacks_it_but_its_setting_is_not(run, home):
    refused = run("klondike", "--felt", "blue")
    assert refused.returncode == 2 and "--felt and Klondike cannot go together" in refused.stderr
    assert "Felt: blue" in run(typed="spider\nfelt\nklondike\n1\ndraw").stdout
    assert tomllib.loads((home / "settings.toml").read_text())["felt"] == "blue"


@pytest.mark.parametrize("flag", [("--rules", "standard"), ("--draw", 3), ("--suits", 2)])
def test_the_released_flags_may_stand_beside_any_game(command, flag):
    assert command("freecell", *flag).stdout.startswith("FreeCell")


@pytest.mark.parametrize("variant", ["golf", "tripeaks", "pyramid"])
def test_a_draw_that_the_game_does_not_make_is_refused(command, variant):
    assert "--draw and" in command(variant, "--draw", 3).stderr
    assert command(variant, "--draw", 1).returncode == 0
