"""The program started from Explorer, whose window closes with it."""

import os

import pytest

from tests.windows.installation import run
from tests.windows.waiting import until

PROMPT = {"en": "Press Enter to close", "it": "Premi Invio per chiudere"}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--deal", "none"], 2), (["doctor"], 0), (["--version"], 0)],
    ids=["error", "doctor", "version"],
)
@pytest.mark.translated
def test_the_window_stays_until_enter(installed, nvda, start, language, arguments, status):
    piped = run([*installed, *arguments])
    last_line = (piped.stdout + piped.stderr).splitlines()[-1]
    window = start(*installed, *arguments)
    window.press("enter")  # too early to be an answer
    until(lambda: window.shows(PROMPT[language]), "the prompt")
    assert not window.ends_within(1)
    assert window.shows(last_line)
    assert window.title == "Solitario"
    window.press("enter")
    assert window.exit_status() == status


def test_the_window_stays_even_when_the_catalogues_are_gone(installed, folder, start):
    for catalogue in folder.rglob("*.mo"):
        catalogue.unlink()
    window = start(*installed)
    until(lambda: "solitario:" in window.text, "the error")
    assert not window.ends_within(1)
    window.press("enter")
    assert window.exit_status() == 1
    assert "Traceback" not in window.text


def test_a_shells_window_is_neither_held_nor_renamed(installed, start):
    shell = start(os.environ["COMSPEC"], "/c", *installed, "--deal", "none")
    assert shell.exit_status() == 2
    assert "solitario:" in shell.text and shell.title != "Solitario"
