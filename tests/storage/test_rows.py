"""One spoilt value costs at most its own game."""

import contextlib
import json
import os
import random
import shutil
import sqlite3
from types import MappingProxyType
from unittest import mock

import pytest

from solitario.engine.game import Game
from solitario.engine.games.klondike import Klondike
from solitario.engine.moves import DRAW
from solitario.engine.variants import VARIANTS, rules_for
from solitario.play.records import Record, StoreError
from solitario.play.session import Opening
from solitario.storage.games import Games
from solitario.storage.rows import GameRow
from tests.seat import Seat, new_store

ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
VALUES = (
    *("'x'", "''", "'KS f'", "'7H 9'", "'AH,,'", "x'00ff'", "CAST(x'c328ff' AS TEXT)", "NULL"),
    *("-5", "0", "1", "7", "2.5", "1e300", "9e999", "-9e999", "'NaN'"),
    *("9223372036854775807", "-9223372036854775808", "printf('%.*c', 99999, '<')"),
)
SPOILS = int(os.environ.get("SOLITARIO_SPOILS", "2"))  # values tried in each column, up to 20
COLUMNS = (
    *(("games", column, "id = {}") for column in GameRow._fields),
    *(("steps", column, "game = {} AND number = 1") for column in ("game", "number", "move")),
    ("steps", "automatic", "game = {} AND number = 1"),
)
# These give another game or another order, but one that could have been played.
POSSIBLE = {
    *(("touched", "0"), ("touched", "1"), ("touched", "7"), ("deal", "NULL")),
    *(("discarded", "1"), ("uncounted", "1"), ("practice", "1"), ("attempt", "1")),
    *(("daily", "NULL"), ("won", "0"), ("won", "1")),
}
COLUMNS_KEPT = ", ".join(GameRow._fields)  # all but the note that the player has been told
DAILY, FIRST_WIN, OLDER, SECOND_WIN, LAST = range(1, 6)


def execute(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.text_factory = bytes
        db.execute("PRAGMA ignore_check_constraints = ON")  # as a damaged page does
        return db.execute(sql).fetchall()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("rows") / "games.sqlite3"
    store = Games(path)
    Seat(opening=Opening("daily"), store=store).press("space", "space")
    for deal in (11, 12):
        with mock.patch("solitario.engine.game.Deal.is_full", True):
            Seat(ENDING, store=store).press("1", "enter", "0", "shift+a")
        Seat(deal=deal, store=store, draw=3).press("space", "space", "space", "u")
    # So that NULL can get in, as it does through a damaged page.
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA writable_schema = ON")
        db.execute("UPDATE sqlite_master SET sql = replace(sql, 'NOT NULL,', ',')")
    return path


@pytest.fixture
def path(home, original):
    home.mkdir()
    return shutil.copy(original, home / "games.sqlite3")


def answers(path):
    """Each from a run of its own, with whether that run set anything aside."""

    def games(records):
        return [(r.deal, r.game.steps[: r.game.index + 1]) for r in records]

    def opened(how):
        return games([Seat(opening=Opening(how), store=store).table.record])

    questions = {
        "unfinished": lambda: games(store.load(game.id) for game in store.unfinished(9)),
        "stats": lambda: [(t.rules, t.played, t.won) for t in store.tallies()],
        "export": lambda: games([store.latest()]),
        "resume": lambda: opened("latest"),
        "daily": lambda: opened("daily"),
    }
    found = {}
    for name, ask in questions.items():
        store = Games(path)
        found[name] = ask(), store.check_all() or bool(store.set_aside())
    return found


@pytest.fixture(scope="module")
def expected(original):
    """The answers with each game missing, and under 0 with none."""
    found = {}
    for game in range(6):
        path = shutil.copy(original, original.with_name(str(game)))
        execute(path, f"DELETE FROM games WHERE id = {game}")
        found[game] = {name: answer for name, (answer, _) in answers(path).items()}
    return found


@pytest.mark.parametrize(("table", "column", "which"), COLUMNS)
def test_any_spoilt_value_costs_at_most_its_game_and_is_told(
    original, expected, path, table, column, which
):
    chance = random.Random(table + column)
    for value in chance.sample(VALUES, SPOILS):
        game = chance.randint(DAILY, LAST)
        if column == "game" and value in ("1", "7"):
            continue  # that is a move of another game, and so a second spoilt game
        shutil.copy(original, path)
        try:
            execute(path, f"UPDATE {table} SET {column} = {value} WHERE {which.format(game)}")
        except sqlite3.IntegrityError:
            continue  # a key cannot be that
        own_row = f"SELECT {COLUMNS_KEPT} FROM games WHERE id = {value if column == 'id' else game}"
        row, steps = execute(path, own_row), set(execute(path, "SELECT * FROM steps"))
        found = answers(path)
        set_aside = any(told for _, told in found.values())
        if not set_aside and (column, value) in POSSIBLE:
            continue
        for name, (answer, told) in found.items():
            whole, without = expected[0][name], expected[game][name]
            assert answer == whole or (answer == without and told), (name, value, game)
        Seat(deal=13, store=Games(path)).press("space")
        assert Games(path).unfinished(1)[0].deal == 13
        assert steps <= set(execute(path, "SELECT * FROM steps"))
        assert not set_aside or execute(path, own_row) == row


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE games SET played = 'x' WHERE id = 5",
        "UPDATE games SET played = 0 WHERE id = 5",
        "UPDATE games SET kind = 'whist' WHERE id = 5",
        "UPDATE games SET id = 9223372036854775807 WHERE id = 5",
        "UPDATE games SET touched = 9223372036854775807 WHERE id = 5",
        "UPDATE steps SET move = 'KS f' WHERE game = 5",
    ],
)
def test_play_tells_once_for_good_and_leaves_the_row_as_it_is(path, harm):
    execute(path, harm)
    query = f"SELECT {COLUMNS_KEPT} FROM games WHERE deal = 12"
    before, said = execute(path, query), []
    for _ in range(2):
        seat = Seat(store=Games(path))
        seat.choose("Your games", "Unfinished"), seat.press("enter", "space", "n", "n", "space")
        assert seat.press("q") == "Game saved. Goodbye"
        said += seat.said
    news = "does not know: 1" if "whist" in harm else "Damaged games set aside: 1"
    assert news in said[0] and sum(str(path) in text for text in said) == 1
    assert execute(path, query) == before


def test_reports_answer_with_the_rest_and_say_what_they_left_out(command, path):
    execute(path, f"UPDATE games SET seconds = -5 WHERE id = {LAST}")
    before = path.read_bytes()
    stats, export = command("stats", "--json"), command("export")
    assert [tally["played"] for tally in json.loads(stats.stdout)] == [1, 1, 2]
    assert "Foundations:" in export.stdout and path.read_bytes() == before
    for done in (stats, export):
        assert (done.returncode, done.stderr.count("set aside: 1")) == (0, 1)


def test_a_mended_row_is_back(path):
    execute(path, f"UPDATE games SET revision = 'x' WHERE id = {LAST}")
    assert Games(path).unfinished(1)[0].deal == 11
    execute(path, f"UPDATE games SET revision = 0 WHERE id = {LAST}")
    assert Games(path).unfinished(1)[0].deal == 12


def test_no_look_up_ends_at_a_page():
    store = new_store()
    Seat(opening=Opening("daily"), store=store).press("space")
    Seat(deal=5, store=store, variant="spider").press("space")
    for deal in range(1, 121):
        Seat(deal=deal, store=store).press("space")
    look_ups = (("daily", {}, "draw 1"), ("latest", {"variant": "spider"}, "1 move"))
    for opening, flags, named in look_ups:
        said = Seat(opening=Opening(opening), store=store, **flags).said[0]
        assert said.startswith("Resuming") and named in said


def test_a_variants_own_options_are_stored_and_counted_apart(path, monkeypatch):
    class Patience(Klondike):
        variant = "patience"
        choices = MappingProxyType({**Klondike.choices, "suits": (1, 2, 4)})

    monkeypatch.setitem(VARIANTS, "patience", Patience)
    kinds = [rules_for("patience", suits=suits) for suits in (4, 1, 4)]
    for rules in kinds:
        record = Record(Game(rules, rules.deal(1)), 1)
        record.played = bool(record.game.play(DRAW))
        Games(path).save(record)
    store = Games(path)
    assert [store.load(game.id).game.rules for game in store.unfinished(3)] == kinds
    assert [(t.rules.options["suits"], t.played) for t in store.tallies()[-2:]] == [(1, 1), (4, 2)]


def test_a_row_whose_cards_belie_its_deal_number_is_not_opened(path):
    assert Games(path).load(LAST).deal == 12
    execute(path, f"UPDATE games SET deal = 13 WHERE id = {LAST}")
    with pytest.raises(StoreError):
        Games(path).load(LAST)


@pytest.mark.parametrize("harm", ["seconds = -1", "moves = 'x'", "won = 2", "daily = '2030-02-30'"])
def test_the_file_itself_refuses_a_value_that_no_game_can_have(path, harm):
    with contextlib.closing(sqlite3.connect(path)) as db, pytest.raises(sqlite3.IntegrityError):
        db.execute(f"UPDATE games SET {harm} WHERE id = {LAST}")
