"""What a solver does, and which variant has which. Importing this loads none of them."""

from collections.abc import Generator, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeVar

from solitario.engine.automatic import Auto
from solitario.engine.position import View
from solitario.engine.rules import Rules
from solitario.solver.budget import Budget
from solitario.solver.playout import Playout, Situation, Stage
from solitario.solver.results import Advice, Verdict
from solitario.solver.work import Work

# The tuned solvers: each variant's package in solitario/solver, and the class in its solver.py.
SOLVERS = {
    "klondike": ("klondike", "KlondikeSolver"),
    "freecell": ("freecell", "FreeCellSolver"),
    "spider": ("spider", "SpiderSolver"),
    "golf": ("clearing", "ClearingSolver"),
    "tripeaks": ("clearing", "ClearingSolver"),
    "pyramid": ("clearing", "ClearingSolver"),
}
GENERAL = ("general", "GeneralSolver")

M = TypeVar("M")


class Hinter(Protocol):
    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        """A move chosen from the player's view alone. None when nothing useful is left."""

    def prepare(self) -> Work[None]:
        """Work for idle time, which makes the next hint quicker. Drop it before asking for that."""
        yield from ()


class Solver(Protocol[M]):
    """The searches of one variant. It is made from the rules, and keeps nothing of any game.

    A script is a win written down to be played again, as a sequence of `M`. Only the solver reads
    an `M`: the engine's Move will do, and a looser form lets a script outlast a stray move.
    """

    rules: Rules

    def find_win(self, start: Situation, budget: Budget) -> Work[Playout | Verdict]:
        """A win that the judge has replayed, or else UNWINNABLE if that is proved, or UNKNOWN."""

    def shortened(self, win: Playout) -> Generator[Playout, None, Playout]:
        """A win that is no longer, from the same start. Yields the shortest so far."""

    def script(self, stages: Sequence[Stage], chains: bool = False) -> list[M]:
        """The stages' moves and, with `chains`, the auto-moves after them as moves too."""

    def follow(self, start: Situation, script: Sequence[M]) -> Work[Playout]:
        """Play a script through the judge, from any situation, for as long as it holds."""

    def hinter(self) -> Hinter: ...


def package_for(rules: Rules) -> str:
    """Where its `solver` and its `difficulty` are."""
    return f"solitario.solver.{SOLVERS.get(rules.variant, GENERAL)[0]}"


def solver_for(rules: Rules) -> Solver[Any]:
    module = import_module(f"{package_for(rules)}.solver")
    solver: Solver[Any] = getattr(module, SOLVERS.get(rules.variant, GENERAL)[1])(rules)
    return solver


def hinter_for(rules: Rules) -> Hinter:
    """A new hinter, for one game."""
    return solver_for(rules).hinter()
