import json
import signal
import subprocess

from tests.deals import game_of, play, rows, solved
from tests.terminal import PROGRAM, environment
from tests.tools import need


def test_json_gives_a_line_for_each_board_whose_moves_win(command, board_file):
    won = solved("klondike-draw3")[0]["board"]
    lost = next(row for row in rows("klondike-draw3") if row["standard"] == "unwinnable")["board"]
    path = board_file(won)
    done = command("solve", path, "-", "--draw", 3, "--json", "--seconds", 60, typed=lost)
    first, second = map(json.loads, done.lines)
    assert list(first) == [
        "source",
        "verdict",
        "moves",
        "seconds",
        "variant",
        "rules",
        "draw",
        "pack",
    ]
    assert (first["source"], first["verdict"]) == (str(path), "winnable")
    assert (second["source"], second["verdict"], second["moves"]) == ("-", "unwinnable", [])
    play(game := game_of(won, draw=3), *first["moves"])
    assert game.won


def test_a_range_is_solved_in_numbered_steps_that_can_be_typed_back(command):
    lines = command("solve", "--deal", "1-2", "--variant", "freecell", "--lang", "it").lines
    heads = [n for n, line in enumerate(lines) if ": si vince in" in line]
    assert [lines[n][0] for n in heads] == ["1", "2"] and heads[0] == 0
    numbers, _, steps = zip(*(line.partition(". ") for line in lines[1 : heads[1]]), strict=True)
    assert numbers == tuple(str(n) for n in range(1, heads[1]))
    played = command("--deal", 1, "--variant", "freecell", "--lang", "it", typed="\n".join(steps))
    assert "Hai vinto" in played.lines[-2]


def test_running_out_of_time_is_unknown(command):
    done = command("solve", "--deal", 11982, "--variant", "freecell", "--seconds", 1e-6, "--json")
    assert json.loads(done.stdout)["verdict"] == "unknown"


def test_ctrl_c_ends_it_cleanly(home):
    command = [*PROGRAM, "solve", "--deal", "1-99999", "--variant", "freecell", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    default = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, env=environment(home), **pipes, **default) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest, errors = process.communicate()
    assert (process.returncode, errors) == (1, "solitario: interrupted\n")
    assert all(json.loads(line) for line in rest.splitlines())


def test_fc_solve_reads_our_exports_and_we_read_its_positions(command, board_file):
    fc_solve, row = need("fc-solve"), solved("freecell")[0]
    assert command("export").returncode == 1
    for moves in (0, 3, 40, 80):
        command(
            "--deal", row["deal"], "--variant", "freecell", typed="\n".join(row["moves"][:moves])
        )
        exported = command("export").stdout
        solving = [fc_solve, "-p", "-t", "-sam", board_file(exported)]
        output = subprocess.run(solving, capture_output=True, text=True, check=True).stdout
        assert "This game is solveable" in output
        positions = [game_of(chunk).position for chunk in output.split("====================")[:-1]]
        assert positions[0].columns == game_of(exported).position.columns and positions[-1].won
