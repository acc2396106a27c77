"""A third language, from the template to the running game."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import write_po

import solitario
from locales.catalogues import SOURCES, compile_all, entries, read, read_file
from locales.template import template, write_template
from solitario.narration import catalogue
from solitario.narration.wording import Wording
from tests.terminal import PROGRAM, environment
from tests.tools import need

# Polish has three plural forms, and the second is not English's second.
HALF_FINISHED = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "suit.diamonds"
msgstr "karo"

msgid "card.name"
msgstr "{rank} {suit}"

msgid "rank.12"
msgstr "dama"

msgid "typed.score"
msgstr "wynik"

msgid "usage.needs_value"
msgstr "{flag} wymaga wartości"

msgid "usage.takes_no_value"
msgstr "{flag} w 100% bez wartości"

msgid "note.unknown_key"
msgstr "Nieużywany klawisz. Pomoc: {key[help]}"

msgid "count.moves"
msgid_plural "count.moves"
msgstr[0] "jeden ruch"
msgstr[1] "{n} ruchy"
msgstr[2] "{n} ruchów"

msgid "count.cards"
msgid_plural "count.cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] ""

msgid "hand.put_back"
msgstr ""

#, fuzzy
msgid "note.goodbye"
msgstr "Do widzenia"

msgid "left.turned"
msgstr "Odkrywa {karta}"

msgid "left.uncovered"
msgstr "Zostaje {card"

msgid "hand.holding"
msgstr "Trzymasz {cards:d}"

msgid "tip.help"
msgstr "pomoc: {press[pomoc]}"
"""


@pytest.fixture
def sources(tmp_path):
    shutil.copytree(SOURCES / "en", tmp_path / "locales" / "en")
    return tmp_path / "locales"


@pytest.fixture
def half_finished(sources):
    (sources / "pl").mkdir()
    (sources / "pl" / "table.po").write_text(HALF_FINISHED, encoding="utf-8")
    return sources


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Compiles a folder of catalogues, and has this process use them."""

    def load(sources):
        compile_all(sources, tmp_path / "compiled")
        monkeypatch.setattr(catalogue, "COMPILED", tmp_path / "compiled")
        monkeypatch.setattr(catalogue, "_translations", cache(catalogue._translations.__wrapped__))

    return load


def test_a_half_finished_language_runs_with_no_change_to_the_source(half_finished, tmp_path, home):
    package = tmp_path / "solitario"
    shutil.copytree(Path(solitario.__file__).parent, package)
    compile_all(half_finished, package / "compiled")

    def run(*arguments, typed="", **env):
        env = environment(home, {"PYTHONIOENCODING": "utf-8", **env})
        env["PYTHONPATH"] += f"{os.pathsep}{tmp_path}"
        options = {"cwd": tmp_path, "env": env, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([*PROGRAM, *arguments], input=typed, **options)

    done = run("--deal", "1", typed="draw\ndraw\nwynik\noptions\nlanguage\n", LANG="pl_PL.UTF-8")
    said = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert "Column 1: 8 karo, 6 face down" in said[0] and said[3] == "Penalty 2 in 2 ruchy"
    assert "Polski" in said[5]
    assert run("--lang", "pl", "--deal").stderr == "solitario: --deal wymaga wartości\n"
    assert run("--lang", "pl", "--new=1").stderr == "solitario: --new w 100% bez wartości\n"
    assert "deal needs a number" in run("--lang", "pl", "deal").stderr


def test_a_missing_empty_or_fuzzy_entry_is_english_in_its_context(half_finished, load):
    load(half_finished)
    say, brief = Wording("pl"), Wording("pl", ("brief",))
    assert (say("note.thinking"), say("note.goodbye")) == ("Thinking", "Goodbye")
    assert [w("hand.put_back", cards="dama") for w in (say, brief)] == ["dama put back", "Put back"]


def test_each_language_counts_by_its_own_rule(half_finished, load):
    load(half_finished)
    say = Wording("pl")
    assert [say("count.moves", n) for n in (1, 22, 5)] == ["jeden ruch", "22 ruchy", "5 ruchów"]
    assert [say("count.cards", n) for n in (1, 22, 5)] == ["1 card", "22 cards", "5 cards"]


def test_a_plain_translation_comes_before_an_english_variant(half_finished, load):
    load(half_finished)
    assert Wording("pl", ("brief",))("note.unknown_key").startswith("Nieużywany")
    assert Wording("pl", ("braille",)).rank(12) == Wording("pl").rank(12, "the") == "dama"


def test_an_entry_with_a_wrong_placeholder_is_named_and_left_out(half_finished, load, capsys):
    load(half_finished)
    faulty = ["left.turned", "left.uncovered", "hand.holding", "tip.help"]
    assert [line.split()[1] for line in capsys.readouterr().err.splitlines()] == faulty
    for key in faulty:
        assert Wording("pl")(key, card="x", cards="y") == Wording("en")(key, card="x", cards="y")


def test_a_language_that_is_removed_is_no_longer_compiled(half_finished, tmp_path):
    compile_all(half_finished, tmp_path / "compiled")
    shutil.rmtree(half_finished / "pl")
    compile_all(half_finished, tmp_path / "compiled")
    assert [path.name for path in (tmp_path / "compiled").iterdir()] == ["en"]


def test_the_template_has_the_english_text_with_comments_and_flags():
    by_key = {message.context: message for message in template() if message.id}
    assert len(by_key) == len(entries(read("en")))
    run = by_key["card.run|braille"]
    assert run.id == ("{card}+{n}", "{card}+{n}") and "python-brace-format" in run.flags
    assert "braille display" in run.auto_comments[-1]
    assert "At most 12 words" in by_key["refusal.covered"].auto_comments[0]


def test_gettexts_tools_take_the_template_and_the_game_takes_their_file(sources, load):
    need("msginit")
    pot, po = sources / "solitario.pot", sources / "it.po"
    write_template(pot, sources)
    subprocess.run(
        ["msginit", "--no-translator", "-l", "it.UTF-8", "-i", pot, "-o", po], check=True
    )
    italian, translated = entries(read("it")), read_file(po)
    for message in (message for message in translated if message.id):
        key, _, context = message.context.partition("|")
        message.string = italian[key, context or None].string

    def checked():
        with po.open("wb") as file:
            write_po(file, translated)
        return subprocess.run(["msgfmt", "--check", "-o", os.devnull, po]).returncode == 0

    assert checked()
    subprocess.run(["msgmerge", "--quiet", "--update", po, pot], check=True)
    merged = entries(read("it", sources))
    assert {k: m.string for k, m in merged.items()} == {k: m.string for k, m in italian.items()}
    load(sources)
    assert Wording("it")("card.run", 1, card="re") == "re e un'altra"
    next(message for message in translated if message.context == "card.name").string = "{seme}"
    assert not checked()
