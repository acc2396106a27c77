import os
import stat
import sys
import tomllib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solitario.play.commands import COMMANDS, Action
from solitario.play.keymap import PRESETS, Keymap
from solitario.play.records import Mishap, StoreError
from solitario.play.settings import CHOICES, Settings
from solitario.storage.settings_file import SettingsFile
from solitario.storage.settings_text import Flaw, read_settings
from solitario.storage.text_files import MAX_BYTES
from tests.seat import Seat


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path / "settings.toml", comment=lambda name: f"about {name}")


def test_a_new_file_is_commented_toml_with_every_default(file):
    file.create()
    text = file.path.read_text()
    defaults = {name: Settings().value(name) for name in CHOICES}
    assert tomllib.loads(text) == {"version": 1, **defaults, "keys": {}}
    assert '# about rules: "traditional", "standard"' in text


@pytest.mark.parametrize(
    ("line", "flaw", "name", "suggestion"),
    [
        ('varient = "freecell"', Flaw.UNKNOWN_SETTING, "varient", "variant"),
        ('rules = "standart"', Flaw.BAD_VALUE, "rules", "standard"),
        ("mouse = 1", Flaw.BAD_VALUE, "mouse", "true"),
        ("theme = ", Flaw.UNREADABLE, "theme", ""),
        ('theme = "light', Flaw.UNREADABLE, "theme", ""),
        ("draw = 1", Flaw.REPEATED, "draw", ""),
        ('keys.undoo = "z"', Flaw.UNKNOWN_COMMAND, "undoo", "undo"),
        ('keys.undo = "backspce"', Flaw.UNKNOWN_KEY, "undo", "backspace"),
        ('keys.undo = "ctrl+c"', Flaw.CLASH, "undo", ""),
        ('keys.draw = ""', Flaw.UNKNOWN_KEY, "draw", '"'),
        ("keys.select = []", Flaw.NEEDS_A_KEY, "select", ""),
        ('keys.to_column = ["i", "j"]', Flaw.EIGHT_KEYS, "to_column", ""),
    ],
)
def test_a_bad_line_is_named_and_the_rest_applies(line, flaw, name, suggestion):
    reading = read_settings(f'draw = 3\n{line}\nlanguage = "it"\n')
    assert [(c.flaw, c.line, c.name, c.suggestion) for c in reading.complaints] == [
        (flaw, 2, name, suggestion)
    ]
    assert reading.settings == Settings().changed(draw=3, language="it")
    keymap = Keymap("default", reading.remapped)
    assert all(keymap.keys(action) == row.keys for action, row in COMMANDS.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_what_editors_and_people_do_changes_nothing(file, encoding):
    text = '# perché\r\n  Draw="3"\r\nrules = “Standard”\r\n[Keys]\r\nsounds = on\r\ndraw = "J"\r\n'
    file.path.write_bytes(text.encode(encoding))
    assert read_settings(file.text()) == (
        Settings().changed(draw=3, rules="standard", sounds=True),
        {"draw": ("j",)},
        [],
    )


def test_what_comes_along_with_copied_text_changes_nothing(file):
    file.path.write_text("```toml\n\x1b[32mdraw\x1b[0m = \uff13\n```\n", encoding="utf-8")
    assert read_settings(file.text()) == (Settings().changed(draw=3), {}, [])


def test_keys_can_be_swapped_listed_and_unbound():
    text = (
        '[keys]\nsend = "p"\nplay = "g"\nundo = [\n  "Ctrl-U",\n  "esc",\n]\nmenu = "f5"\nhint = []'
    )
    reading = read_settings(text)
    keymap = Keymap("default", reading.remapped)
    assert not reading.complaints
    assert [
        keymap.command(key).action for key in ("p", "shift+g", "ctrl+u", "escape", "u", "h")
    ] == [*(Action.SEND, Action.PLAY, Action.UNDO, Action.UNDO, Action.UNKNOWN, Action.UNKNOWN)]


def test_saving_keeps_comments_bad_lines_and_edits_made_meanwhile(file):
    file.path.write_bytes(
        b'# mine\r\ndraw  = 1  # easy\r\noops\r\n\r\n# keys\r\n[keys]\r\ndraw = "j"\r\n'
    )
    file.save("draw", 3)
    file.save("theme", "light")
    assert file.path.read_bytes() == (
        b"# mine\r\ndraw  = 3  # easy\r\noops\r\n\r\n"
        b'theme = "light"\r\n# keys\r\n[keys]\r\ndraw = "j"\r\n'
    )


@pytest.mark.parametrize(
    ("row", "saved"),
    [
        ('voice = "No. #1 \\" #2"  # mine', 'voice = "Zoe"  # mine'),
        ("  Voice='a # b' # it's mine", '  Voice="Zoe" # it\'s mine'),
        ("voice = Anna # bare", 'voice = "Zoe" # bare'),
        ('voice = "open # slip', 'voice = "Zoe" # slip'),
        ("voice", 'voice = "Zoe"'),
    ],
)
def test_saving_changes_only_the_value(file, row, saved):
    file.path.write_text(row + "\n", encoding="utf-8")
    file.save("voice", "Zoe")
    assert file.path.read_text(encoding="utf-8") == saved + "\n"


@settings(max_examples=200)
@given(st.text(min_size=1).filter(lambda name: name == name.strip()))
@example('“Zira™” #2 \\ "\x7f')
def test_a_voice_of_any_name_reads_back_and_can_be_replaced(tmp_path_factory, name):
    file = SettingsFile(tmp_path_factory.mktemp("voice") / "settings.toml", str)
    file.create()
    before = file.path.read_bytes()
    file.save("voice", name)
    assert read_settings(file.text()) == (Settings(voice=name), {}, [])
    file.save("voice", "auto")
    assert file.path.read_bytes() == before


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", f"utf-{x}") for x in ("8", "16-le", "16-be"))],
)
def test_saving_keeps_every_other_byte(file, mark, encoding):
    text = mark + "```toml\r\n# \x1b[1mperché\x1b[0m €\ndraw = 1 # così\r\n```\r[keys]"
    file.path.write_bytes(text.encode(encoding))
    file.save("draw", 3)
    file.save("warn", True)
    saved = text.replace("= 1", "= 3").replace("[keys]", "warn = true\r\n[keys]")
    assert file.path.read_bytes() == saved.encode(encoding)
    assert read_settings(file.text()) == (Settings().changed(draw=3, warn=True), {}, [])


def test_a_newer_file_is_never_overwritten(file):
    file.path.write_bytes(content := b"version = 2\ndraw = 3\n")
    with pytest.raises(StoreError) as refused:
        file.save("draw", 1)
    assert refused.value.mishap is Mishap.SETTINGS_NEWER and file.path.read_bytes() == content


def test_no_unreadable_file_is_set_aside_over_another(file):
    contents = [b"\x81\x90" * 900, b"\0\1\2abcdefgh", b"draw = 3\n\0", b"\xff\xfed\0r"]
    kept = {}
    for content in contents:
        file.path.write_bytes(content)
        with pytest.raises(StoreError) as told:
            file.save("theme", "mono")
        assert read_settings(file.text()) == (Settings(theme="mono"), {}, [])
        kept[told.value.path] = content
    found = {str(path): path.read_bytes() for path in file.path.parent.glob("settings-*")}
    assert found == kept and len(kept) == len(contents)


def test_a_save_is_on_the_disk_before_it_replaces_the_old_file(file, monkeypatch):
    file.path.write_bytes(b"draw = 1\n")
    synced = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        what = "folder" if stat.S_ISDIR(status.st_mode) else status.st_size
        synced.append((what, file.path.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    file.save("draw", 3)
    folder = [] if sys.platform == "win32" else [("folder", b"draw = 3\n")]
    assert synced == [(len(b"draw = 3\n"), b"draw = 1\n"), *folder]


def test_a_failed_save_leaves_even_an_unreadable_file_in_place(file, monkeypatch):
    def fsync(descriptor):
        raise OSError

    file.path.write_bytes(bytes(9))
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StoreError) as refused:
        file.save("draw", 3)
    assert refused.value.mishap is Mishap.SETTINGS_UNSAVED
    assert list(file.path.parent.iterdir()) == [file.path] and file.path.read_bytes() == bytes(9)


NAMES = st.sampled_from([*CHOICES, *map(str, Action), "version", "keys", "keys.undo", '"a b"'])
VALUES = st.sampled_from(
    ['"h"', "3", "true", '["u", 4]', "[", "]", "{draw = 3}", '"web"', "[[]]", '""', "1979-05-27"]
)
LINES = (
    st.tuples(NAMES, VALUES | st.text(max_size=6)).map(" = ".join)
    | st.just("[keys]")
    | st.text(max_size=9)
)


@settings(max_examples=300)
@given(st.lists(LINES, max_size=8).map("\n".join))
def test_any_text_gives_valid_settings_and_a_way_out(text):
    found, remapped, complaints = read_settings(text)
    assert found.voice and isinstance(found.voice, str)  # any name may be a voice's
    found = found._replace(voice="auto")
    assert all(found.value(name) in choices for name, choices in CHOICES.items())
    keymap = Keymap(found.keymap, remapped)
    assert keymap.command("ctrl+c").action is Action.QUIT
    for action in remapped:
        assert all(keymap.command(key).action is action for key in remapped[action])
    assert all(complaint.line >= 1 for complaint in complaints)


@settings(max_examples=100)
@given(
    st.lists(LINES.filter(lambda line: "\0" not in line and "version" not in line), max_size=6).map(
        "\n".join
    )
)
def test_a_setting_saved_into_any_text_reads_back(tmp_path_factory, text):
    file = SettingsFile(tmp_path_factory.mktemp("any") / "settings.toml", str)
    file.path.write_bytes(text.encode())
    before = read_settings(file.text())
    file.save("draw", 3)
    assert read_settings(file.text())[:2] == (before.settings.changed(draw=3), before.remapped)


@pytest.mark.skipif(sys.platform == "win32", reason="links take a privilege there")
def test_a_linked_settings_file_stays_a_link(tmp_path):
    real, link = tmp_path / "dotfiles.toml", tmp_path / "settings.toml"
    real.write_text("draw = 1\n")
    link.symlink_to(real)
    SettingsFile(link, str).save("draw", 3)
    assert link.is_symlink() and real.read_text() == "draw = 3\n"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_players_own_key_wins_and_help_shows_the_command_left_without_one(preset):
    reading = read_settings('[keys]\nfind = ["h", "u"]')
    seat = Seat(deal=1, remapped=reading.remapped, keymap=preset)
    assert not reading.complaints and seat.press("h").startswith("Find")
    seat.press("escape", "?", "enter")
    assert seat.press("9", "down").startswith("Ctrl+Z: take a move back")
    assert seat.press("down").startswith("No key: offer a good move")


@pytest.mark.parametrize(
    "text", ["voice_volume = 60\ndraw = 3", "draw = 3\n[keys]\nvoice_volume = 60"]
)
def test_a_setting_that_has_gone_draws_no_complaint(text):
    assert read_settings(text) == (Settings().changed(draw=3), {}, [])


def test_a_key_given_twice_stays_with_the_first_line():
    reading = read_settings('[keys]\nfind = "h"\nundo = "h"')
    assert reading.remapped == {Action.FIND: ("h",)}
    assert [(c.flaw, c.line, c.rival) for c in reading.complaints] == [(Flaw.CLASH, 3, "find")]


def test_enter_still_chooses_in_a_menu_when_the_player_has_taken_it():
    assert Seat(remapped={Action.DRAW: ("enter",)}).press("enter").startswith("Klondike")


@pytest.mark.parametrize(
    "line",
    [
        "[" + " " * 60_000 + "keys",
        "draw" + ".a" * 30_000 + " = 1",
        'draw = {a = """ " """, b' + ".c" * 5000 + " = 1}",
        "draw = " + "[" * 20_000 + "]" * 20_000,
        "draw = 0x" + "f" * 9000,
    ],
    ids=range(5),
)
def test_a_monstrous_line_is_refused_alone_and_survives_a_save(file, line):
    file.path.write_text(f'{line}\ntheme = "mono"\n')
    file.save("sounds", True)
    found, _, complaints = read_settings(file.text())
    assert found == Settings(theme="mono", sounds=True) and line in file.path.read_text()
    assert [complaint.flaw for complaint in complaints] == [Flaw.UNREADABLE]


def test_brackets_and_dots_in_strings_and_comments_count_for_nothing():
    text = f'[keys]\nundo = [ # {"." * 30} a = ]\n "]",\n' + "\n" * 30 + "'=',\n]\nhint = '['"
    assert read_settings(text)[1:] == ({"undo": ("]", "="), "hint": ("[",)}, [])


def test_saving_never_makes_the_file_too_large_to_read(file):
    file.path.write_text("draw = 3\n".ljust(MAX_BYTES - 5, "#"), newline="")
    with pytest.raises(StoreError) as refused:
        file.save("theme", "mono")
    assert refused.value.mishap is Mishap.SETTINGS_TOO_LARGE
    assert read_settings(file.text()).settings == Settings().changed(draw=3)
