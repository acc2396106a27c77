"""A game's name as a command, `help`, and completion."""

import gc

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
        ("br", "--verbosity=brief" if shell == "zsh" else "--verbosity brief"),
        ("--board my", "--board my.board"),
    ]:
        terminal.send(f"{typed}\t")
        terminal.wait_for_text(line)
    (tmp_path / "play.board").touch()
    for typed, line in [
        ("--theme con", "--theme contrast"),
        ("--theme=da", "--theme=dark"),
        ("--board=pl", "--board=play.board"),
        ("--lang=it --variant=free", "--lang=it --variant=freecell"),
        ("--lang=it doc", "--lang=it doctor"),
        ("freecell --lang=it --sou", "freecell --lang=it --sounds"),
        ("solve my.board pl", "solve my.board play.board"),
        ("solve my.board play.board --js", "solve my.board play.board --json"),
        ("--lang=en solve --rules=st", "--lang=en solve --rules=standard"),
    ]:
        terminal.send(f"\x15solitario {typed}\t")  # Ctrl+U empties the line
        terminal.wait_for_text(f"solitario {line}")
    terminal.send("\x15solitario --keys=\t\t")
    terminal.wait_for(lambda: "default" in terminal.text)


@pytest.mark.parametrize("arguments", ["--version", "--help", "solve -h", "help deal"])
def test_main_returns_after_the_help_or_the_version(command, arguments):
    done = command(*arguments.split())
    assert done.returncode == 0 and "solitario" in done.stdout


@pytest.mark.parametrize("arguments", ["deal 1", "--deal 1"])
def test_main_leaves_the_garbage_collector_as_it_was(command, arguments):
    gc.disable()
    try:
        frozen = gc.get_freeze_count()
        command(*arguments.split(), typed="draw")
        assert not gc.isenabled() and gc.get_freeze_count() <= frozen
    finally:
        gc.enable()
