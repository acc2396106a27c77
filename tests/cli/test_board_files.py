"""A board file is read as the position meant, or the doubt or the cause is told."""

import json
import re
import subprocess
import textwrap
from itertools import zip_longest

import pytest

from solitario.engine.variants import rules_for
from tests.deals import solved
from tests.tools import need

AT_ONCE = ("--seconds", "0.001")
# A FreeCell position whose columns, as lines, taper just as rows would.
TAPERING = (8, 8, 8, 8, 7, 6, 4, 3)


@pytest.fixture
def dealt(command):
    """A deal's lines as another program would give them, with no comment."""
    return lambda *flags: [line for line in command("deal", *flags).lines if "#" not in line]


@pytest.fixture
def solve(command):
    return lambda lines, *flags: command("solve", "-", *AT_ONCE, *flags, typed="\n".join(lines))


@pytest.fixture
def loaded(command, board_file):
    """The position that a game starts from, as `export` writes it."""

    def loaded(lines):
        assert command("--board", board_file("\n".join(lines))).returncode == 0
        return command("export").lines

    return loaded


def in_rows(columns):
    return [" ".join(row).strip() for row in zip_longest(*map(str.split, columns), fillvalue="")]


@pytest.mark.parametrize(("language", "row"), [("en", "Row"), ("it", "Riga")])
def test_a_deal_that_could_be_in_rows_says_how_to_mark_them(dealt, solve, loaded, language, row):
    stock, *columns = dealt(5)
    rows = in_rows(columns)
    assert f"{row} 1, {row} 2" in solve([stock, *rows], "--lang", language).lines[0]
    as_json = solve([stock, *rows], "--json", "--lang", language)
    assert json.loads(as_json.stdout)["assumed"] == ["columns"] and f"{row} 1" in as_json.stderr
    marked = [f"{row} {number} {cards}" for number, cards in enumerate(rows, 1)]
    assert loaded([stock, *marked])[:-1] == [stock, *columns]


def test_the_doubt_is_told_before_a_game_too(command, dealt, board_file):
    assert "read as a column" in command("--board", board_file("\n".join(dealt(5)))).lines[0]


def test_the_comment_or_a_colon_settles_the_doubt(dealt, solve):
    stock, *columns = dealt(5)
    assert "assumed" not in solve([stock, *columns, "# solitario: klondike"], "--json").stdout
    assert "assumed" not in solve([stock, *(f": {line}" for line in columns)], "--json").stdout


@pytest.mark.parametrize(
    "game",
    [
        {"variant": "klondike", "rules": "standard", "draw": 3},
        {"variant": "klondike", "rules": "traditional", "draw": 1},
        {"variant": "freecell"},
        {"variant": "spider", "suits": 2},
    ],
    ids=str,
)
def test_a_printed_deal_is_solved_as_the_game_asked_for(command, solve, game):
    flags = (f"--{name}={value}" for name, value in game.items())
    result = json.loads(solve(command("deal", 21, *flags).lines, "--json").stdout)
    assert game.items() <= result.items() and "assumed" not in result


def test_an_export_that_could_be_rows_is_settled_and_loads_in_fc_solve(solve, loaded, board_file):
    cards = map(str, sorted(rules_for("freecell").pack.cards, reverse=True))
    columns = [" ".join(next(cards) for _ in range(size)) for size in TAPERING]
    assert "assumed" in solve(columns, "--json").stdout
    exported = loaded(columns)
    assert exported == [*columns, "# solitario: freecell"]
    assert "assumed" not in solve(exported, "--json").stdout
    solving = [need("fc-solve"), board_file("\n".join(exported) + "\n")]
    assert "This game is solveable" in subprocess.check_output(solving, text=True)


@pytest.mark.parametrize("stock_first", [True, False])
@pytest.mark.parametrize("width", [7, 30, 72])
@pytest.mark.parametrize("flags", ["--rules=standard", "--rules=traditional", "--suits=2"])
def test_a_stock_on_several_lines_is_named_as_the_cause(dealt, solve, flags, width, stock_first):
    stock, *columns = dealt(7, flags)
    wrapped = textwrap.wrap(stock, width)
    done = solve(wrapped + columns if stock_first else columns + wrapped)
    line = 1 if stock_first else len(columns) + 1
    assert done.returncode == 2 and f"line {line}: the stock goes on one line" in done.stderr


def test_a_column_on_two_lines_is_not_blamed_on_the_stock(dealt, solve):
    *lines, last = dealt(7, "--rules=standard")
    assert "wrong number of columns: 8" in solve([*lines, *last.rsplit(" ", 1)]).stderr


@pytest.mark.parametrize("indent", [None, 2])
def test_json_is_named_as_the_cause(dealt, solve, indent):
    lines = dealt(1, "--variant=freecell")
    columns = [line.split() for line in lines]
    answer = json.loads(solve(lines, "--json").stdout)
    for data in (columns, {"columns": columns}, {"board": "\n".join(lines)}, answer, [answer], []):
        done = solve([json.dumps(data, indent=indent)])
        assert done.returncode == 2 and "it is JSON" in done.stderr, data


@pytest.mark.parametrize("mark", ["solitario", "Solitario"])
def test_a_slip_in_the_rules_is_never_passed_over(dealt, solve, mark):
    done = solve([*dealt(21, "--rules=standard"), f"# {mark}: klondike standard drow 3"])
    assert done.returncode == 2 and "drow" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_a_board_copied_in_colour_loads(command, encoding):
    board = solved("freecell")[0]["board"]
    coloured = "# perché no?\n" + re.sub(r"\w[HD]", "\x1b[31m\\g<0>\x1b[0m", board)
    assert command("solve", "-", *AT_ONCE, typed=coloured.encode(encoding)).returncode == 0
