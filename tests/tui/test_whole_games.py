"""The real program, from its first announcement to a win."""

from functools import cache
from itertools import cycle

import pytest

from tests.deals import FILES, rule_sets, solved
from tests.fingers import by_arrows, by_quick_keys
from tests.seat import Seat
from tests.terminal import UNSYNCED, program_with

pytestmark = pytest.mark.usefixtures("little_searching", "no_storing")  # for the twins

WON = {"en": "You won", "it": "Hai vinto"}
GAMES = list(zip(FILES, cycle(WON)))  # the languages take turns
# No position on the way to a win is blocked.
HASTY = program_with({"engine.blocked.EFFORT": 100, **UNSYNCED})


def shortest(name):
    return min(solved(name), key=lambda row: len(row["moves"]))


def keys_to_win(row, fingers):
    """With what a twin of the game says to them, key by key."""
    twin = Seat(row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1))
    keys = []
    for move in row["moves"]:
        if not twin.game.won:
            keys += (pressed := fingers(twin.table, move))
            twin.press(*pressed)
    return keys, twin.said


def flags(row, board_file):
    return (
        "--board",
        board_file(row["board"]),
        "--rules",
        rule_sets(row)[0],
        "--draw",
        row.get("draw", 1),
    )


@pytest.mark.parametrize(("name", "language"), [("klondike-take-back", "en"), ("freecell", "it")])
def test_the_arrows_end_enter_and_space_win(start, board_file, name, language):
    row = shortest(name)
    keys, _ = keys_to_win(row, by_arrows)
    assert set(keys) <= {"left", "right", "up", "down", "end", "enter", "space"}
    game = start(*flags(row, board_file), "--display", "text", "--lang", language, program=HASTY)
    game.press(*keys[:20])
    game.burst(keys[20:])
    assert [n for n, text in enumerate(game.said) if WON[language] in text] == [len(keys)]
    game.press("q")
    assert game.exit_status() == 0


@pytest.mark.parametrize("name", ["klondike-draw3", "freecell"])
def test_no_arrow_home_end_or_ctrl_key_is_needed(start, board_file, name):
    row, keys = next(
        (row, keys)
        for row in solved(name)
        if "up" not in (keys := keys_to_win(row, by_quick_keys)[0])
    )
    keys = [{"left": "shift+tab", "right": "tab"}.get(key, key) for key in keys]
    assert all(len(key) == 1 or key in ("enter", "space", "tab", "shift+tab") for key in keys)
    game = start(*flags(row, board_file), "--display", "text", program=HASTY)
    assert "You won" in game.burst(keys)[-1]


@pytest.mark.parametrize("display", ["text", "board"])
def test_a_burst_of_keys_gives_the_same_game_as_slow_ones(start, display):
    keys = [*["m", "enter", "x", "right", "enter", "u", "y", "3", "p"] * 12, "b"]
    slow = Seat(deal=2, auto="all")
    slow.press(*keys)
    assert any("Auto" in text for text in slow.said)
    game = start("--deal", 2, "--auto", "all", "--display", display)

    def answers():
        """A busy machine may have to think."""
        return [text for text in game.said if text != "Thinking"]

    game.burst(keys)
    game.wait_for(lambda: len(answers()) >= len(slow.said))
    assert answers()[1:] == slow.said[1:]


@pytest.mark.parametrize(("name", "language"), GAMES)
def test_solutions_piped_in_win(solitario, board_file, name, language):
    row = shortest(name)
    typed = "\n".join(row["moves"])
    done = solitario(*flags(row, board_file), "--lang", language, typed=typed, program=HASTY)
    assert len(done.lines) == len(row["moves"]) + 2
    assert sum(WON[language] in line for line in done.lines) == 1
    assert (done.returncode, done.stderr, "\x1b" in done.stdout) == (0, "", False)


@cache
def spider_game(suits):
    rows = (row for row in solved("spider") if row["suits"] == suits)
    row = min(rows, key=lambda row: len(row["moves"]))
    return row, keys_to_win(row, by_quick_keys)[0]


@pytest.mark.parametrize(("suits", "language"), [(1, "en"), (2, "it")])
def test_spider_is_won_by_keys(start, board_file, suits, language):
    row, keys = spider_game(suits)
    game = start(*flags(row, board_file), "--display", "text", "--lang", language, program=HASTY)
    assert WON[language] in game.burst(keys)[-1]


@pytest.mark.parametrize(("suits", "language"), [(1, "it"), (4, "en")])
def test_spider_is_won_by_typing(solitario, board_file, suits, language):
    row, _ = spider_game(suits)
    typed = "\n".join(row["moves"])
    lines = solitario(*flags(row, board_file), "--lang", language, typed=typed, program=HASTY).lines
    assert len(lines) == len(row["moves"]) + 2 and WON[language] in lines[-2]
