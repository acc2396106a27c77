"""A game's name as a command, `help`, and completion."""

import pytest

from tests.tools import need


@pytest.mark.parametrize("variant", ["klondike", "freecell", "spider"])
def test_a_games_name_is_the_same_as_its_flag(command, tmp_path, variant):
    named = command("--lang", "it", variant, "--deal", 7, typed="board", home=tmp_path / "other")
    flagged = command("--variant", variant, "--deal", 7, "--lang", "it", typed="board")
    assert named.stdout == flagged.stdout and variant in named.stdout.lower()
    assert command(variant).stdout.startswith("Resuming")


def test_suits_alone_mean_spider(command):
    assert command("--suits", 2, "--new").stdout.startswith("Spider, two suits")


def test_help_is_a_command(command):
    assert command("help").stdout == command("--help").stdout != ""
    assert command("help", "spider").stdout == command("spider", "--help").stdout
    assert "--suits" in command("help", "spider").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("completion", "bash or zsh"),
        ("help frecell", "frecell"),
        ("--variant spider freecell", "together"),
    ],
)
def test_bad_usage_names_its_cause(command, arguments, cause):
    done = command(*arguments.split())
    assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize(
    ("shell", "flags", "setup"),
    [
        ("bash", ("--norc", "--noprofile"), "source {}/_solitario"),
        ("zsh", ("-f",), "fpath=({} $fpath); autoload -U compinit; compinit -u -D"),
    ],
)
def test_a_real_shell_completes_commands_flags_values_and_files(
    start, command, tmp_path, shell, flags, setup, language
):
    need(shell)
    (tmp_path / "_solitario").write_text(command("completion", shell, "--lang", language).stdout)
    # The shell is given "--transcript FILE" too, which sh passes over.
    program = ("sh", "-c", f"cd {tmp_path} && exec {shell} {' '.join(flags)} -i")
    terminal = start(program=program, wait=False, size=(200, 24))
    (tmp_path / "my.board").touch()
    terminal.send(f"{setup.format(tmp_path)}; echo RE''ADY\r")
    terminal.wait_for_text("READY")
    for typed, line in [
        ("solitario spi", "solitario spider"),
        ("--verb", "spider --verbosity"),
        ("br", "--verbosity brief"),
        ("--board my", "--board my.board"),
    ]:
        terminal.send(f"{typed}\t")
        terminal.wait_for_text(line)
