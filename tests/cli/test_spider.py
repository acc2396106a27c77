import json

import pytest

from tests.deals import game_of, play, rows


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_printed_deal_is_solved_with_the_suits_of_its_cards(command, suits):
    board = command("deal", 5, "--variant", "spider", "--suits", suits).stdout
    row = json.loads(command("solve", "-", "--json", "--suits", 2, typed=board).stdout)
    assert (row["variant"], row["suits"], row["draw"]) == ("spider", suits, None)
    play(game := game_of(board), *row["moves"])
    assert game.won and game.steps[0].position == game.rules.deal(5)


def test_a_win_in_words_goes_on_past_each_finished_run(command):
    done = command("solve", "--deal", 1, "--variant", "spider")
    assert done.returncode == 0 and f"{len(done.lines) - 1} moves" in done.lines[0]


def test_three_suits_are_refused(command):
    done = command("--variant", "spider", "--suits", 3)
    assert done.returncode == 2 and "--suits" in done.stderr


def test_a_board_is_played_exported_resumed_and_counted_by_its_suits(command, board_file):
    for row in rows("spider")[2::2]:
        command("--board", board_file(row["board"]), typed="draw")
    assert command("--variant", "spider", "--suits", 4, typed="draw").returncode == 0
    exported = game_of(command("export").stdout)
    assert exported.rules.options == {"suits": 4} and len(exported.position.stock) == 30
    tallies = json.loads(command("stats", "--json").stdout)
    assert [(tally["suits"], tally["played"]) for tally in tallies] == [(2, 1), (4, 1)]
