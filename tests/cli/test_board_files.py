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


@pytest.mark.parametrize("variant", ["yukon", "golf", "tripeaks"])
def test_a_fresh_deal_needs_no_comment(dealt, solve, variant):
    assert json.loads(solve(dealt(5, "--variant", variant), "--json").stdout)["variant"] == variant


def test_a_deal_of_pyramid_that_passes_for_klondike_says_how_to_name_it(dealt, solve):
    assert "Pyramid, name it with --variant" in solve(dealt(5, "--variant=pyramid")).lines[0]


@pytest.mark.parametrize("rest", ["deal 5", ", partita n. 5", "#5", "Game 1,005"])
def test_a_comment_names_its_game_even_with_the_deal(dealt, solve, rest):
    stock, waste, *columns = dealt(5, "--variant=golf")
    drawn = [stock[:-3], waste + stock[-3:], *columns, f"# Solitario: Golf {rest}"]
    assert json.loads(solve(drawn, "--json").stdout)["variant"] == "golf"


@pytest.mark.parametrize("word", ["wrapping", "circolare"])
def test_a_word_after_the_games_name_is_never_dropped(dealt, solve, word):
    done = solve([*dealt(5, "--variant=golf"), f"# solitario: golf {word}"])
    assert done.returncode == 2 and f"cannot read {word}" in done.stderr


@pytest.mark.parametrize(
    "line", ["Redeals 0", "Redeal: 0", "Redeals used: 2", "re-deals = 0", "Giri 0", "Redaels: 0"]
)
def test_a_slip_in_the_redeals_is_never_passed_over(dealt, solve, line):
    done = solve([line, *dealt(5, "--variant=pyramid")], "--variant=pyramid")
    assert done.returncode == 2 and "line 1: write Redeals, a colon" in done.stderr


def test_the_stock_of_a_pyramid_is_named_as_the_cause(dealt, solve):
    stock, *rows = dealt(5, "--variant=pyramid")
    wrapped = solve([*textwrap.wrap(stock, 60), *rows], "--variant=pyramid")
    assert "line 1: the stock goes on one line" in wrapped.stderr
    unlabelled = solve([stock.removeprefix("Talon:"), *rows], "--variant=pyramid")
    assert "line 1 looks like the stock" in unlabelled.stderr


def test_the_rows_of_a_pyramid_under_way_tell_its_pack(solve):
    rows = ["KS", "7H 3S", *("- " * size for size in range(3, 7))]
    done = solve(["Talon:", *rows], "--variant=pyramid", "--json")
    assert json.loads(done.stdout)["pack"] == "italian"


def test_a_pack_that_the_cards_contradict_is_refused(dealt, solve):
    done = solve(dealt(5), "--pack=italian")
    assert done.returncode == 2 and "its cards contradict --pack" in done.stderr


@pytest.mark.parametrize("mark", ["# solitaire:", "solitario:", "Solitaro :"])
def test_a_comment_whose_mark_has_a_slip_still_counts(dealt, solve, mark):
    done = solve([*dealt(21, "--rules=standard"), f"{mark} klondike standard draw 3"], "--json")
    assert json.loads(done.stdout)["draw"] == 3


def test_golf_under_way_does_not_silently_pass_for_klondike(command, solve):
    command("golf", "--deal", 4, typed="4")
    lines = [line for line in command("export").lines if "#" not in line]
    assert "name it with --variant" in solve(lines).lines[0]


@pytest.mark.parametrize(
    ("flags", "old", "new", "cause"),
    [
        (["--variant=pyramid"], "9H", "9D", "9D appears twice"),
        (["--variant=pyramid", "--pack=italian"], "5S", "9S", "9S is not a card of the Italian"),
        (["--variant=spider"], "Talon:", "Talon", "begin it with Talon and a colon"),
    ],
)
def test_a_slip_in_a_newer_game_is_blamed_on_its_cause(command, solve, flags, old, new, cause):
    assert cause in solve([command("deal", 4, *flags).stdout.replace(old, new)]).stderr


def test_peaks_with_a_wrapped_stock_or_no_name_say_so(command, solve):
    stock, *rest = command("deal", 4, "--variant=tripeaks").lines
    assert "the stock goes on one line" in solve([*textwrap.wrap(stock, 73), *rest]).stderr
    command("tripeaks", "--deal", 4, typed="5\n6\n7")
    lines = [line for line in command("export").lines if "#" not in line]
    assert "Name the game with --variant" in solve(lines).stderr


@pytest.mark.parametrize("title", ["Solitaire: Klondike", "Solitario: Klondike draw 3", "Score: 0"])
@pytest.mark.parametrize("variant", ["klondike", "pyramid"])
def test_a_title_changes_nothing_beside_the_comment(command, solve, title, variant):
    done = solve([title, *command("deal", 5, "--variant", variant).lines], "--json")
    solved = json.loads(done.stdout)
    assert solved["variant"] == variant and solved["draw"] != 3


def test_a_title_does_not_settle_that_lines_are_columns(dealt, solve):
    assert "columns" in solve(["Solitaire: Klondike draw 3", *dealt(5)], "--json").stdout


def test_a_comment_that_has_lost_only_its_mark_names_its_game(command, solve):
    text = command("deal", 4, "--variant=pyramid").stdout.replace("# ", "")
    assert json.loads(solve(["Reveal the pyramid", text], "--json").stdout)["variant"] == "pyramid"
