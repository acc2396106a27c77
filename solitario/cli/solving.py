"""`solitario solve`."""

import json
import math
import re
import sys
import time
from collections.abc import Iterator

from solitario.cli.arguments import deal_number
from solitario.cli.boards import load_board
from solitario.cli.context import Context
from solitario.cli.errors import UsageError
from solitario.engine.judge import judge
from solitario.engine.moves import Outcome
from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.narration import moves
from solitario.narration.catalogue import harmless
from solitario.narration.wording import Wording
from solitario.solver.results import Solution, Verdict
from solitario.solver.solve import solve as search
from solitario.solver.solvers import has_solver

DEFAULT_SECONDS = 10.0
# A screen reader says every line of progress, so there are few, and none is rewritten.
PROGRESS_SECONDS = 5.0

Puzzle = tuple[str, Rules, Position]


def solve(context: Context) -> None:
    say, as_json = context.say, "json" in context.arguments
    seconds = _seconds(context)
    progress = _Progress(say, quiet_output=not sys.stdout.isatty())
    boards = _boards(context)
    context.complain()
    for source, rules, position in boards:
        started = time.monotonic()
        solution = _search(source, rules, position, started + seconds, progress)
        if as_json:
            notation = [str(move) for move in solution.moves]
            taken = round(time.monotonic() - started, 3)
            row = {
                "source": source,
                "verdict": solution.verdict,
                "moves": notation,
                "seconds": taken,
            }
            print(json.dumps(row), flush=True)
        else:
            print("\n".join(_in_words(say, source, rules, position, solution)), flush=True)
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


def _search(
    source: str, rules: Rules, position: Position, deadline: float, progress: _Progress
) -> Solution:
    work, best = search(rules, position), Solution(Verdict.UNKNOWN, ())
    try:
        while (now := time.monotonic()) < deadline:
            progress.tick(source, now)
            best = next(work)
    except StopIteration as stop:
        best = stop.value
    return best


def _in_words(
    say: Wording, source: str, rules: Rules, position: Position, solution: Solution
) -> Iterator[str]:
    if solution.verdict is not Verdict.WINNABLE:
        yield say(f"solve.{solution.verdict}", source=harmless(source))
        return
    yield say("solve.winnable", len(solution.moves), source=harmless(source))
    for number, move in enumerate(solution.moves, 1):
        outcome = judge(rules, position, move)
        assert isinstance(outcome, Outcome)
        position = outcome.position
        yield f"{number}. {moves.change(say, outcome.change)}"


def _seconds(context: Context) -> float:
    text = vars(context.arguments).get("seconds", str(DEFAULT_SECONDS))
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise UsageError(context.say("usage.bad_seconds", text=harmless(text, 40)))
    return seconds


def _rules(context: Context, variant: str) -> Rules:
    rules = context.settings._replace(variant=variant).game_rules
    if not has_solver(rules):
        raise UsageError(context.say("usage.no_solver", game=context.say.game(rules)))
    return rules


def _boards(context: Context) -> Iterator[Puzzle]:
    given, say = vars(context.arguments), context.say
    files = given.get("files", [])
    if bool(files) == ("deal" in given):
        raise UsageError(say("usage.solve_what"))
    if files:
        # All are read first, so that a bad one is found at once and not an hour into the run.
        boards = [(name, load_board(context, name, piped=True)) for name in files]
        return iter([(name, _rules(context, b.variant), b.position) for name, b in boards])
    rules = _rules(context, context.settings.variant)
    ends = re.fullmatch(r"([0-9]+)-([0-9]+)", given["deal"])
    texts = ends.groups() if ends else (given["deal"],) * 2
    first, last = (deal_number(say, text, rules.last_deal) for text in texts)
    if first > last:
        raise UsageError(say("usage.backwards", first=first, last=last))
    return ((str(number), rules, rules.deal(number)) for number in range(first, last + 1))
