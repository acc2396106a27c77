"""What the player is told about a settings file that cannot be read, and what becomes of it."""

import os
import time

import pytest

SAVING = "options\nverbosity\n3\n"


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bytes(900), "cannot be read as text"),
        (b"\xff" * 900, "cannot be read as text"),
        (b"# more\n" * 10_000, "is over 64 KiB"),
    ],
    ids=["zeros", "ones", "large"],
)
def test_an_unreadable_file_is_set_aside_by_the_next_save(command, path, content, cause):
    path.write_bytes(content)
    assert cause in command("--new", typed="draw").lines[0] and path.read_bytes() == content
    aside = path.with_name("settings-unreadable-1.toml")
    assert f"The unreadable one is now {aside}" in command("--new", typed=SAVING).stdout
    assert aside.read_bytes() == content and 'verbosity = "full"' in path.read_text()
    assert "settings" not in command("--new").stdout


def test_a_file_that_cannot_be_opened_is_left_where_it_is(command, path):
    path.mkdir()
    assert "cannot be opened" in command("--new", typed=SAVING).lines[0]
    assert list(path.parent.glob("settings*")) == [path] and path.is_dir()


def test_an_accent_in_an_unknown_encoding_is_not_guessed(command, path):
    path.write_bytes('draw = 3 # sì\n[keys]\nundo = ["è"]\n'.encode("cp1252"))
    opening = command("--new").lines[0]
    assert "Line 3 has a letter that cannot be read: save the file as UTF-8" in opening
    assert "Line 1" not in opening and "draw 3" in opening


def test_a_saved_option_outlasts_the_kind_last_played(command, home):
    assert "three cards" in command("--deal", 4, typed="draw\noptions\nplay\ndraw").stdout
    assert "New game: Klondike traditional, draw 3" in command().stdout
    command("--deal", 5, typed="draw")
    path = home / "settings.toml"
    path.write_text(path.read_text().replace("draw = 3", "draw = 1"))
    os.utime(path, (later := time.time() + 5, later))
    assert "New game: Klondike traditional, draw 1" in command().stdout


@pytest.mark.parametrize(
    ("line", "owner"), [('draw = "enter"', "select"), ('undo = "esc"', "menu")]
)
def test_the_only_key_of_select_or_menu_is_not_given_away(command, home, line, owner):
    home.mkdir()
    (home / "settings.toml").write_text(f"[keys]\n{line}\n")
    assert f"which belongs to {owner}" in command().stdout
    (home / "settings.toml").write_text(f'[keys]\n{line}\n{owner} = "f5"\n')
    assert "Line 2" not in command().stdout
