import contextlib
import sqlite3

import pytest

from solitario.engine.choices import legal_moves
from solitario.play.records import Record, StoreError
from solitario.storage.games import Games
from tests.deals import game_of, play, rows


@pytest.fixture
def games(tmp_path):
    games = Games(tmp_path / "games.sqlite3")
    yield games


def stored(games, game):
    record = Record(game)
    record.played = True
    games.save(record)
    return record.id


@pytest.mark.parametrize("row", rows("spider")[::2], ids=lambda row: row["suits"])
def test_a_game_comes_back_with_its_finished_runs_and_its_redo(games, row):
    game = game_of(row["board"])
    play(game, *row["moves"][:-1])
    game.undo()
    loaded = games.load(stored(games, game)).game
    assert game.position.runs and loaded.rules == game.rules
    assert (loaded.steps, loaded.index) == (game.steps, game.index)


def test_cards_seen_before_an_undo_stay_seen_and_their_doubles_do_not(games):
    game = game_of(rows("spider")[0]["board"])
    play(game, "draw")
    game.undo()
    game.play(next(legal_moves(game.rules, game.position))[0])
    assert len(game.seen) == 21 and games.load(stored(games, game)).game.view == game.view


def test_each_number_of_suits_has_its_own_statistics(games):
    for row in rows("spider")[1:]:
        play(game := game_of(row["board"]), *row["moves"])
        stored(games, game)
    tallies = {tally.rules.options["suits"]: tally for tally in games.tallies()}
    assert {suits: tally.won for suits, tally in tallies.items()} == {1: 1, 2: 2, 4: 2}
    assert tallies[1].best_score == 1300 - len(rows("spider")[1]["moves"])


def test_a_row_whose_cards_belie_its_suits_is_not_opened(games, tmp_path):
    game_id = stored(games, game_of(rows("spider")[-1]["board"]))
    with contextlib.closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.execute("UPDATE games SET kind = 'spider'")
    with pytest.raises(StoreError):
        games.load(game_id)
