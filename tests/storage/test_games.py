import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest

from solitario.engine.moves import read_move
from solitario.play.records import Mishap, StoreError
from solitario.play.settings import CHOICES
from solitario.storage import database, schema
from solitario.storage.games import Games
from solitario.storage.settings_file import SettingsFile
from solitario.storage.settings_text import read_settings
from tests.deals import klondike
from tests.seat import Seat

RELEASED = Path(__file__).parent / "released"
ENDING = "Foundations: H-J C-K D-K S-K\nQH KH\n:\n:\n:\n:\n:\n:\n:"
WIN = ("1", "enter", "0", "shift+a")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite3"


@pytest.fixture
def games(path):
    """Opens the file once more, as another run or another copy would."""
    return lambda: Games(path)


def resume(store):
    seat = Seat(store=store)
    seat.press("enter")
    return seat


def execute(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA ignore_check_constraints = ON")  # as a damaged page does
        return db.execute(sql).fetchall()


def test_each_change_is_in_the_file_by_the_time_it_is_announced(games):
    seat, other = Seat(deal=2, store=games(), rules="standard", auto="all", draw=3), games()
    for key in [*["m", "enter", "x"] * 12, "u", "u", "y", "u", "u", "space", "shift+a"]:
        seat.press(key)
        stored = other.latest()
        assert (stored.game.steps, stored.game.index) == (seat.game.steps, seat.game.index)
        assert (stored.game.seen, stored.auto) == (seat.game.seen, seat.table.record.auto)


def test_only_a_game_with_a_move_outlives_the_next(games):
    store = games()
    Seat(deal=1, store=store).press("space", "u")
    Seat(deal=2, store=store)
    Seat(deal=3, store=store)
    assert [game.deal for game in store.unfinished(9)] == [3, 1]


def test_every_unfinished_game_can_be_reached_from_the_menu(games):
    store = games()
    for deal in range(1, 26):
        Seat(deal=deal, store=store).press("space")
    seat = Seat(store=store)
    seat.choose("Your games", "Unfinished", "Older")
    assert seat.press("end", "up", "enter").startswith("Resuming") and seat.table.record.deal == 1


@pytest.mark.usefixtures("endings_count")
def test_each_attempt_counts_once_and_streaks_follow(games):
    store = games()
    for keys in (WIN, WIN, WIN[:3], (), WIN, WIN[:3]):
        Seat(ENDING, store=store).press("f", *keys)
    assert store.tallies()[0][1:5] == (5, 3, 1, 2)


@pytest.mark.usefixtures("endings_count")
def test_kinds_are_counted_apart_and_points_rank_upwards(games):
    store = games()
    for top in ("Q", "J"):
        waste = {"Q": "", "J": "QH"}[top]
        board = f"Foundations: H-{top} C-K D-K S-K\nTalon: KH\nWaste: {waste}" + "\n:" * 7
        Seat(board, store=store, rules="standard").press("space")
    Seat(deal=1, store=store, draw=3).press("space")
    assert [(str(t.rules), t.played, t.won, t.best_score) for t in store.tallies()] == [
        ("klondike traditional 3 french", 1, 0, None),
        ("klondike standard 1 french", 2, 2, 20),
    ]


@pytest.mark.usefixtures("endings_count")
def test_two_copies_of_one_game_keep_both_lines_and_count_once(games):
    Seat(ENDING, store=games()).press("enter", "2")
    one, two = resume(games()), resume(games())
    one.press("2", "enter", "3")
    two.press("2", "enter", "4")
    one.press("enter", "0")
    store = games()
    stored = [store.load(game.id).game.steps for game in store.unfinished(9)]
    assert stored == [one.game.steps, two.game.steps]
    assert "You won" in one.press("shift+a") and "You won" in two.press("shift+a")
    assert store.tallies()[0][1:3] == (1, 1)


def test_a_copy_that_only_looked_leaves_no_twin_and_undoes_nothing(games):
    Seat(deal=1, store=games()).press("space")
    one, two = resume(games()), resume(games())
    one.press("space")
    two.press("q")
    assert [game.moves for game in games().unfinished(9)] == [2]


def test_a_fresh_deal_swept_away_by_another_copy_is_stored_again_at_its_first_move(games):
    one = Seat(deal=1, store=games())
    Seat(deal=2, store=games()).press("space")
    one.press("space")
    assert [game.deal for game in games().unfinished(9)] == [1, 2]
    assert games().tallies()[0].played == 2


def test_a_busy_file_is_reported_once_and_caught_up_with(games, path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    seat = Seat(deal=1, store=games())
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in seat.press("space")
        assert "locked" not in seat.press("space")
    seat.press("space")
    assert games().latest().game.index == 3


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET move = 'KS f'",
        "UPDATE steps SET move = NULL",
        "UPDATE games SET undo_point = 9",
        "UPDATE games SET start = 'AH'",
        "UPDATE games SET auto = 3",
        "UPDATE games SET seconds = 9e999",
        "UPDATE games SET seconds = 'soon'",
    ],
)
def test_a_game_that_does_not_replay_is_refused_and_the_menu_stays(games, path, harm):
    Seat(klondike(stock="2C"), store=games()).press("space")
    seat = Seat(store=games())
    execute(path, harm)
    said = seat.press("enter")
    assert said.startswith("That saved game is damaged") and "set aside" not in said
    assert seat.press("enter").startswith("Klondike")


def test_another_programs_database_is_left_alone(path):
    execute(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(StoreError) as refused:
        Games(path).tallies()
    assert refused.value.mishap is Mishap.DAMAGED and path.read_bytes() == before


def test_a_migration_runs_once_and_whole_or_not_at_all(games, path, monkeypatch):
    shutil.copy(RELEASED / "games-1.sqlite3", path)
    released, addition = schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN mood"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (addition, "NONSENSE")))
    with pytest.raises(StoreError):
        Games(path).tallies()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (addition,)))
    assert games().tallies() == games().tallies() != []
    assert execute(path, "PRAGMA user_version") == [(len(released) + 1,)]


def test_the_games_of_format_1_open_whole(games, path):
    shutil.copy(RELEASED / "games-1.sqlite3", path)
    store = games()
    assert [(str(t.rules), *t[1:8]) for t in store.tallies()] == [
        ("klondike standard 1 french", 1, 1, 1, 1, 248, 510, 249),
        ("klondike standard 3 french", 1, 0, 0, 0, None, None, None),
        ("freecell", 2, 1, 1, 1, 228, 137, 115),
    ]
    records = [store.load(game.id) for game in store.unfinished(9)]
    assert [
        (
            r.deal,
            r.auto,
            r.seconds,
            r.helped,
            r.game.index,
            len(r.game.steps),
            len(r.game.seen),
            r.game.step.points,
        )
        for r in records
    ] == [(2, "all", 75.0, False, 47, 50, 35, 45), (617, "safe", 30.0, True, 5, 8, 52, 0)]
    seat = resume(store)
    seat.press("y")
    assert seat.game.step.played.move == read_move("9D 4")


def test_the_settings_of_format_1_open_whole():
    settings, remapped, complaints = read_settings(
        SettingsFile(RELEASED / "settings-1.toml", str).text()
    )
    assert complaints == []
    assert remapped == {"undo": ("u", "backspace"), "hint": ("i",)}
    assert {name: settings.value(name) for name in CHOICES}.items() >= {
        "variant": "freecell",
        "rules": "standard",
        "draw": 3,
        "auto": "safe",
        "winnable": True,
        "warn": True,
        "language": "it",
        "verbosity": "full",
        "display": "line",
        "speech": "off",
        "screen_reader": "no",
        "braille": True,
        "cursor": "start",
        "sounds": True,
        "keymap": "web",
        "theme": "mono",
        "mouse": False,
    }.items()


@pytest.mark.usefixtures("endings_count")
def test_a_win_that_could_not_be_stored_is_told_and_stored_later(games, path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    seat = Seat(ENDING, store=games())
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in seat.press("enter", "2")
        other.rollback()
        seat.press("enter", "0")
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in seat.press("shift+a")
        assert "will be lost" in seat.press("n", "enter", "0", "n")
    seat.press("q")
    assert games().tallies()[0][1:3] == (2, 1)


def test_a_deal_replaced_by_another_copy_is_not_called_damaged(games):
    Seat(deal=1, store=games())
    seat = Seat(store=games())
    Seat(deal=2, store=games())
    assert "replaced" in seat.press("enter")
    assert "deal 2" in seat.press("enter", "w", "w")


@pytest.mark.usefixtures("endings_count")
def test_a_spoilt_row_hides_only_itself(games, path):
    Seat(deal=1, store=games()).press("space")
    execute(path, "UPDATE games SET kind = 'klondike draw=2'")
    Seat(ENDING, store=games()).press(*WIN)
    assert [tally.won for tally in games().tallies()] == [1]


def test_every_save_is_synced_so_that_a_power_cut_takes_nothing(path, monkeypatch):
    monkeypatch.undo()  # other tests switch it off
    with database.Database(path).writing() as db:
        asked = [
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
        ]
    assert asked == [3, 1]  # EXTRA


@pytest.mark.parametrize("since", [(), ("space",), ("u", "u", "1", "p", "space")])
def test_a_mark_is_kept_with_its_game_even_off_the_line_played(games, since):
    seat = Seat(deal=5, store=games(), auto="all")
    seat.press("space", "space", "'")
    marked = seat.game.position
    seat.press(*since, "q")
    seat = resume(games())
    assert seat.press("backspace") != "No mark" and seat.game.position == marked
