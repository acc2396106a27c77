"""The manual says what the program does."""

import re
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from solitario.engine.variants import VARIANTS
from solitario.narration.wording import Wording
from solitario.play.commands import COMMANDS, TYPED
from solitario.play.settings import CHOICES, Settings
from solitario.storage.schema import migrate
from solitario.storage.settings_text import read_settings
from tests.deals import read_board
from tests.terminal import environment

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def block(name, kind):
    return re.search(rf"```{kind}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_key_tables_match_the_command_table():
    english, italian = Wording("en"), Wording("it")
    rows = re.findall(r"^\|([^|]*)\| `(\w+)` \|([^|]*)\|[^|]+\|$", page("keys.md"), re.MULTILINE)
    assert {name: (keys.strip(), word.strip()) for keys, name, word in rows} == {
        action: (
            ", ".join(map(english.key_name, row.keys)).replace("1, 2, 3, 4, 5, 6, 7, 8", "1 to 8"),
            italian(f"typed.{action}") if action in TYPED else "",
        )
        for action, row in COMMANDS.items()
    }


def test_the_settings_table_has_every_value_with_the_default_first():
    rows = dict(re.findall(r"^\| `(\w+)` \| (`[^:|]*)", page("files.md"), re.MULTILINE))
    for name, choices in CHOICES.items():
        listed = re.findall(r"`(.*?)`", rows[name])
        if steps := re.search(r"from `(\d+)` to `(\d+)` in steps of (\d+)", rows[name]):
            first, last, step = map(int, steps.groups())
            listed[1:] = map(str, range(first, last + 1, step))
        assert sorted(listed) == sorted(str(choice).lower() for choice in choices)
        assert listed[0] == str(Settings().value(name)).lower()


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_game_has_its_rules_in_both_languages(variant):
    assert f"## {Wording('en')(f'value.variant.{variant}')}\n" in page("playing.md")
    assert f"**{Wording('it')(f'value.variant.{variant}')}**" in page("guida.md")


def test_every_stored_column_of_a_game_is_described():
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db, 0)
        columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info('games')")}
    table = page("files.md").partition("| Table `games`")[2].partition("\n\n")[0]
    assert columns - set(re.findall(r"`(\w+)`", table)) == {"id"}


def test_the_example_files_load():
    reading = read_settings(block("files.md", "toml"))
    assert len(reading.remapped) == 3 and not reading.complaints
    assert read_board(block("files.md", "board")).variant == "klondike"


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
def test_the_command_line_examples_print_what_they_show(home):
    env = environment(home)
    env["PATH"] = f"{sysconfig.get_path('scripts')}:{env['PATH']}"
    examples = block("command-line.md", "console").split("$ ")[1:]
    assert examples
    for example in examples:
        command, _, output = example.partition("\n")
        assert subprocess.check_output(command, shell=True, env=env, text=True) == output


def test_every_flag_is_in_the_manual(command):
    helps = command("--help").stdout + command("solve", "--help").stdout
    assert {
        flag for flag in re.findall(r"--\w+", helps) if flag not in page("command-line.md")
    } == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, heading in re.findall(
        r"\]\(([^)#:]+)#?([^):]*)\)", path.read_text(encoding="utf-8")
    ):
        linked = path.parent / target
        assert linked.exists()
        assert (
            not heading or f"# {heading.replace('-', ' ')}\n" in linked.read_text("utf-8").lower()
        )
