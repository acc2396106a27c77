"""Spider's fair hints. They get only the player's view, so no unseen card can sway them."""

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import Position, View
from solitario.solver.advice import advice_along
from solitario.solver.planner import Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.spider.costs import FOR_HINTS, Prices
from solitario.solver.spider.detours import without_detours
from solitario.solver.spider.packed import DOWN, UNKNOWN, Columns, Shift, columns_of, moves_of
from solitario.solver.spider.rounds import BY_COST, Reached, explore, filled, priced_start
from solitario.solver.work import Work

WIDTH = 500
LAST_TRY = 4  # times as wide, before giving up, when there is no draw to fall back on
SOLVING_STATES = 30_000  # once every card has been seen


class SpiderHinter(Hinter):
    """The hints of one game. It owns the plan being followed, and a planner for the ending.

    Each plan is followed to its end, where a card turns, a run leaves or the stock deals. None of
    those can be played back, so hints cannot circle.
    """

    def __init__(self, solver: Solver[Move]) -> None:
        self._solver = solver
        self._costs = FOR_HINTS[int(solver.rules.options["suits"])]
        self._planner = Planner(solver)
        self._plan: dict[Situation, Advice] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        now = Situation(view)
        if now not in self._plan:
            all_seen = not any(UNSEEN in cards for cards in (*view.columns, view.stock))
            if all_seen and (advice := (yield from self._planner.advice(now, SOLVING_STATES))):
                self._plan = {}  # or the win's moves could lead back into the old plan
                return advice
            moves = yield from self.way_on(view, WIDTH)
            self._plan = advice_along((yield from self._solver.follow(now, moves)).stages)
        return self._plan.get(now)

    def way_on(self, view: Position, usual_width: int) -> Work[list[Move]]:
        """The moves up to the next progress."""
        prices = Prices(self._costs)
        start = priced_start(prices, _face_up_only(columns_of(view)))
        for width in (usual_width,) if view.stock else (usual_width, LAST_TRY * usual_width):
            met = yield from explore(prices, [start], width, ordered=False)
            met.sort(key=BY_COST)
            if line := (yield from _best_line(start, met, must_draw=bool(view.stock))):
                return moves_of(view, (yield from without_detours(start.columns, [], line)))
        if not view.stock:
            return []
        for reached in met:
            if full := filled(prices, reached):
                if line := _up_to_progress(start, full):
                    return moves_of(view, line)
                line = [step.shift for step in full.way()]
                line = yield from without_detours(start.columns, [], line)
                return [*moves_of(view, line), DRAW]
            yield None
        return []


def _face_up_only(columns: Columns) -> Columns:
    """A face-down card counts as unknown, even if it was seen before an undo."""
    return tuple(
        bytes(UNKNOWN + DOWN if card & DOWN else card for card in cards) for cards in columns
    )


def _best_line(start: Reached, met: list[Reached], must_draw: bool) -> Work[list[Shift]]:
    """Towards the cheapest position that shows progress, as far as the first of it."""
    mark = _left_to_do(start.columns)
    for turn, reached in enumerate(met, 1):
        left = _left_to_do(reached.columns)
        # With fewer cards than columns, no draw could be made.
        if left != mark and not (must_draw and left[0] < len(start.columns)):
            return _up_to_progress(start, reached)
        if turn % 200 == 0:
            yield None
    return []


def _up_to_progress(start: Reached, end: Reached) -> list[Shift]:
    """The moves towards `end` until a card turns or a run leaves. Empty if neither happens."""
    mark, line = _left_to_do(start.columns), []
    for reached in end.way():
        line.append(reached.shift)
        if _left_to_do(reached.columns) != mark:
            return line
    return []


def _left_to_do(columns: Columns) -> tuple[int, int]:
    """How many cards the columns hold, and how many of those are face down."""
    cards = b"".join(columns)
    return len(cards), cards.count(UNKNOWN + DOWN)
