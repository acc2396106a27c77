"""The command line, with help and errors in the player's language."""

import argparse
import contextlib
import gettext
import io
import os
import re
from collections.abc import Callable, Collection, Iterator
from datetime import date
from difflib import get_close_matches
from itertools import takewhile
from typing import Any, NoReturn

from solitario import __version__
from solitario.cli.errors import UsageError
from solitario.engine.variants import VARIANTS
from solitario.languages import COMPILED, LANGUAGES
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.play.deal_numbers import read_deal_number
from solitario.play.settings import CHOICES, GAME_OPTIONS, Value

# Flags that stand in for a setting, for one run.
SETTING_FLAGS = {
    **{name: name for name in ("variant", *GAME_OPTIONS, "auto", "difficulty")},
    **{name: name for name in ("winnable", "sounds", "display", "theme", "speech", "verbosity")},
    "keys": "keymap",
    "lang": "language",
}
SHELLS = ("bash", "zsh")
_OUTPUT = ("display", "theme", "speech", "keys", "verbosity")


def early_language(argv: list[str]) -> str | None:
    """`--lang` must be known before anything can be said about the other arguments."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(argv))
    return next((code.lower() for code in reversed(asked) if code.lower() in LANGUAGES), None)


def parse(argv: list[str], say: Wording) -> argparse.Namespace:
    """An option that was not given is absent from the result."""
    parser = parser_for(say)
    known = parser.own.union(*(command.own for command in parser.commands.values()))
    # Left to argparse, the value after a misspelt flag would be blamed as an unknown command.
    for word in takewhile("--".__ne__, argv):
        if word.startswith("--") and (flag := word.partition("=")[0]) not in known:
            near = get_close_matches(flag[:40], known, n=1, cutoff=0)[0]
            raise UsageError(say("usage.unknown_flag", text=harmless(flag, 40), nearest=near))
    try:
        with _argparse_in(say.language), _printed_by_us():
            parsed = parser.parse_args(argv)
            if vars(parsed).get("command") == "help":
                parser.parse_args([*filter(None, [parsed.about]), "--help"])
    except argparse.ArgumentError as error:
        parser.error(error.message.replace("{flag}", error.argument_name or ""))
    if command := vars(parsed).get("command"):
        for name in vars(parsed):
            if f"--{name}" in parser.own - parser.commands[command].own:
                raise UsageError(say("usage.conflict", flag=f"--{name}", other=command))
        if command in VARIANTS:
            parsed.command, parsed.variant = None, command
    return parsed


@contextlib.contextmanager
def _argparse_in(language: str) -> Iterator[None]:
    """argparse words its messages in gettext's current domain, and the environment's language."""
    domain, preferred = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(gettext.textdomain("argparse"), COMPILED)
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        if preferred is not None:
            os.environ["LANGUAGE"] = preferred


@contextlib.contextmanager
def _printed_by_us() -> Iterator[None]:
    """argparse would hide a failure to write the help or the version."""
    text = io.StringIO()
    try:
        with contextlib.redirect_stdout(text):
            yield
    except SystemExit:
        print(text.getvalue(), end="", flush=True)
        raise


def overrides(arguments: argparse.Namespace) -> dict[str, Value]:
    given = vars(arguments)
    return {setting: given[flag] for flag, setting in SETTING_FLAGS.items() if flag in given}


def deal_number(say: Wording, text: str, last: int) -> int:
    number = read_deal_number(text)
    if number is None or not 1 <= number <= last:
        raise UsageError(say("usage.bad_deal", text=_shown(text), last=last))
    return number


def day_named(say: Wording, text: str) -> date:
    """Only with the year first, since 3/4 is March for some and April for others."""
    if match := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        with contextlib.suppress(ValueError):
            return date(*map(int, match.groups()))
    raise UsageError(say("usage.bad_date", text=_shown(text)))


def _shown(value: str) -> str:
    """An empty value would leave a hole in the sentence."""
    return harmless(value or '""', 40)


class _Parser(argparse.ArgumentParser):
    def __init__(self, say: Wording, **options: Any) -> None:
        super().__init__(
            add_help=False,
            allow_abbrev=False,  # an abbreviation would break the day that a flag is added
            argument_default=argparse.SUPPRESS,
            exit_on_error=False,
            **options,
        )
        self.say = say
        self.own = {"--help"}
        self.files: list[argparse.Action] = []  # those that a shell should complete with files
        self.commands: dict[str, _Parser] = {}
        self.options = self.add_argument_group(say("usage.options"))
        self.options.add_argument("-h", "--help", action="help", help=say("flag.help"))
        self.choices("lang")

    def choices(self, *flags: str) -> None:
        for flag in flags:
            values = LANGUAGES if flag == "lang" else CHOICES[SETTING_FLAGS[flag]]
            if isinstance(values[0], bool):
                self.own.add(f"--no-{flag}")
                self.flag(flag, action=argparse.BooleanOptionalAction)
                continue
            shown = "|".join(map(str, values))
            self.flag(flag, type=self._one_of(flag, values), choices=values, metavar=shown)

    def flag(self, name: str, words: str = "", **options: Any) -> None:
        self.own.add(f"--{name}")
        self.argument(f"--{name}", words or name, **options)

    def argument(self, name: str, words: str, **options: Any) -> None:
        action = self.options.add_argument(name, help=self.say(f"flag.{words}"), **options)
        if action.metavar == "FILE":
            self.files.append(action)

    def switches(self, *names: str) -> None:
        for name in names:
            self.flag(name, action="store_true")

    def error(self, message: str) -> NoReturn:
        raise UsageError(harmless(message))

    def _one_of(self, flag: str, values: tuple[Value, ...]) -> Callable[[str], Value]:
        def convert(text: str) -> Value:
            for value in values:
                if text.lower() == str(value):
                    return value
            choices = self.say.either([str(value) for value in values])
            shown = _shown(text)
            raise UsageError(self.say("usage.bad_value", flag=flag, text=shown, choices=choices))

        return convert


def parser_for(say: Wording, games: Collection[str] = VARIANTS) -> _Parser:
    """Only the commands of the given `games` repeat the flags for playing."""
    usage = f"solitario [{say('usage.command')}] [{say('usage.options')}]"
    top = _Parser(say, prog="solitario", usage=usage, description=say("usage.description"))
    top.flag("version", action="version", version=f"solitario {__version__}")
    top.choices("variant")
    _add_playing(top)
    commands = top.add_subparsers(
        dest="command", title=say("usage.commands"), metavar=say("usage.command"), prog="solitario"
    )

    def command(name: str, about: str = "") -> _Parser:
        about = about or say(f"command.{name}")
        parser: _Parser = commands.add_parser(name, say=say, help=about, description=about)
        top.commands[name] = parser
        return parser

    for variant in VARIANTS:
        game = command(variant, say("command.play", game=say(f"value.variant.{variant}")))
        game.usage = f"solitario {variant} [{say('usage.options')}]"
        if variant in games:
            _add_playing(game)
    tutorial = command("tutorial")
    tutorial.choices("variant")
    _add_output(tutorial)
    deal = command("deal")
    deal.argument("number", "number", metavar="N")
    deal.choices("variant", *GAME_OPTIONS)
    command("export").choices("variant")
    solve = command("solve")
    solve.argument("files", "files", nargs="*", metavar="FILE")
    solve.flag("deal", "deals", metavar="N|A-B")
    solve.choices("variant", *GAME_OPTIONS)
    solve.flag("seconds", metavar="S")
    solve.switches("json")
    command("stats").switches("json")
    command("history").switches("json")
    review = command("review")
    review.choices("variant")
    review.switches("json")
    doctor = command("doctor")
    doctor.choices("display", "speech")
    doctor.switches("sounds")
    command("completion").argument("shell", "shell", nargs="?", choices=SHELLS, default=None)
    topics = list(top.commands)
    command("help").argument(
        "about", "about", nargs="?", default=None, choices=topics, metavar=say("usage.command")
    )
    return top


def _add_playing(parser: _Parser) -> None:
    parser.choices(*GAME_OPTIONS, "auto", "difficulty")
    parser.flag("deal", metavar="N")
    parser.flag("board", metavar="FILE")
    parser.switches("daily")
    parser.flag("date", metavar="YYYY-MM-DD")
    parser.switches("new", "winnable")
    _add_output(parser)


def _add_output(parser: _Parser) -> None:
    parser.choices(*_OUTPUT)
    parser.switches("sounds")
    parser.flag("transcript", metavar="FILE")
