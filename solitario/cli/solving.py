"""`solitario solve`."""

import json
import math
import re
import sys
import time
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solitario.cli.arguments import deal_number
from solitario.cli.boards import assumptions, load_board, under_its_rules
from solitario.cli.context import Context
from solitario.cli.errors import UsageError
from solitario.cli.reports import game_fields
from solitario.engine.board_text import Guess
from solitario.engine.judge import judge
from solitario.engine.moves import Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.narration import moves
from solitario.narration.catalogue import harmless
from solitario.narration.telling import describe
from solitario.narration.wording import Wording, capital, sentences
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve as search

DEFAULT_SECONDS = 10.0
# A screen reader says every line of progress, so there are few, and none is rewritten.
PROGRESS_SECONDS = 5.0


class Puzzle(NamedTuple):
    source: str
    rules: Rules
    position: Position
    assumed: Mapping[Guess, str] = {}  # in reading its file, each with its sentence


class _Result(NamedTuple):
    solution: Solution
    timed_out: bool  # otherwise the search ended by itself, and more time would change nothing


def solve(context: Context) -> None:
    say, as_json = context.say, "json" in context.arguments
    seconds = _seconds(context)
    progress = _Progress(say, quiet_output=not sys.stdout.isatty())
    boards = _boards(context)
    context.complain()
    for puzzle in boards:
        started = time.monotonic()
        result = _search(puzzle, started + seconds, progress)
        if as_json:
            if puzzle.assumed:
                assumed = sentences(puzzle.assumed.values())
                print(f"{harmless(puzzle.source)}: {assumed}", file=sys.stderr)
            print(json.dumps(_as_json(puzzle, result, time.monotonic() - started)), flush=True)
        else:
            print("\n".join(_in_words(say, puzzle, result)), flush=True)
        progress.finished_one()


class _Progress:
    def __init__(self, say: Wording, quiet_output: bool) -> None:
        self._say, self._quiet_output = say, quiet_output
        self._gap = PROGRESS_SECONDS
        self._due = time.monotonic() + self._gap
        self._done = 0

    def finished_one(self) -> None:
        self._done += 1
        if not self._quiet_output:  # the answer just printed was news enough
            self._due = time.monotonic() + self._gap

    def tick(self, source: str, now: float) -> None:
        if now >= self._due:
            self._gap = min(2 * self._gap, 60.0)
            self._due = now + self._gap
            line = self._say("solve.progress", source=harmless(source), done=self._done)
            print(line, file=sys.stderr, flush=True)


def _search(puzzle: Puzzle, deadline: float, progress: _Progress) -> _Result:
    work, best = search(puzzle.rules, puzzle.position), Solution(Verdict.UNKNOWN, ())
    try:
        while (now := time.monotonic()) < deadline:
            progress.tick(puzzle.source, now)
            best = next(work)
    except StopIteration as stop:
        return _Result(stop.value, timed_out=False)
    return _Result(best, timed_out=True)


def _as_json(puzzle: Puzzle, result: _Result, seconds: float) -> dict[str, object]:
    row = {
        "source": puzzle.source,
        "verdict": result.solution.verdict,
        "moves": [str(move) for move in result.solution.moves],
        "seconds": round(seconds, 3),
        **game_fields(puzzle.rules),
    }
    if result.solution.verdict is Verdict.UNKNOWN:
        row["limit"] = "seconds" if result.timed_out else "search"
    if puzzle.assumed:
        row["assumed"] = list(puzzle.assumed)
    return row


def _in_words(say: Wording, puzzle: Puzzle, result: _Result) -> Iterator[str]:
    source, rules, position = harmless(puzzle.source), puzzle.rules, puzzle.position
    solution = result.solution
    if solution.verdict is Verdict.WINNABLE:
        verdict = say("solve.winnable", len(solution.moves), source=source)
    elif solution.verdict is Verdict.UNWINNABLE:
        verdict = say("solve.unwinnable", source=source)
    else:
        verdict = say("solve.unknown" if result.timed_out else "solve.gave_up", source=source)
    # The verdict starts with a file's name, which must not get a capital.
    about = sentences([say("solve.game", game=say.game(rules)), *puzzle.assumed.values()])
    yield f"{verdict}. {about}"
    for number, move in enumerate(solution.moves, 1):
        outcome = judge(rules, position, move)
        assert isinstance(outcome, Outcome)
        position = [outcome, *rules.finished_runs(outcome.position)][-1].position
        yield f"{number}. {capital(moves.change(say.about(rules), outcome.change))}"


def _seconds(context: Context) -> float:
    text = vars(context.arguments).get("seconds", str(DEFAULT_SECONDS))
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise UsageError(context.say("usage.bad_seconds", text=harmless(text, 40)))
    return seconds


def _from_file(context: Context, name: str) -> Puzzle:
    read = load_board(context, name, piped=True)
    rules = under_its_rules(context, read).settings.rules_of(read.board.variant)
    assumed = {guess: describe(context.say, told) for guess, told in assumptions(read).items()}
    return Puzzle(name, rules, read.board.position, assumed)


def _boards(context: Context) -> Iterator[Puzzle]:
    given, say = vars(context.arguments), context.say
    files = given.get("files", [])
    if bool(files) == ("deal" in given):
        raise UsageError(say("usage.solve_what"))
    if files:
        # All are read first, so that a bad one is found at once and not an hour into the run.
        return iter([_from_file(context, name) for name in files])
    rules = context.settings.game_rules
    ends = re.fullmatch(r"([^-]+)-([^-]+)", given["deal"])
    texts = ends.groups() if ends else (given["deal"],) * 2
    first, last = (deal_number(say, text, rules.last_deal) for text in texts)
    if first > last:
        raise UsageError(say("usage.backwards", first=first, last=last))
    return (Puzzle(str(number), rules, rules.deal(number)) for number in range(first, last + 1))
