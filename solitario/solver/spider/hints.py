"""Spider's fair hints. They get only the player's view, so no unseen card can sway them."""

from itertools import chain
from math import ceil

from solitario.engine.automatic import Auto
from solitario.engine.cards import UNSEEN
from solitario.engine.moves import DRAW, Move
from solitario.engine.position import Position, View
from solitario.solver.advice import advice_along
from solitario.solver.planner import Planner
from solitario.solver.playout import Situation
from solitario.solver.results import Advice
from solitario.solver.solvers import Hinter, Solver
from solitario.solver.spider.costs import Prices
from solitario.solver.spider.detours import straightened
from solitario.solver.spider.packed import (
    DOWN,
    UNKNOWN,
    Columns,
    Shift,
    along,
    columns_of,
    moves_of,
    shifted,
)
from solitario.solver.spider.prospects import Prospects, between
from solitario.solver.spider.rounds import BY_COST, Reached, explore, filled, priced_start
from solitario.solver.spider.sequences import moves_of_sequences, one_by_one
from solitario.solver.spider.weights import WEIGHTS
from solitario.solver.work import Work

WIDTH = {1: 400, 2: 800, 4: 2400}  # by the number of suits
LAST_TRY = 2  # times as wide, before drawing or giving up
ENDING = 100  # the least before giving up, since finishing a run takes many moves
SHORTLIST = 200  # the cheapest positions with progress, which are then priced as a whole
BEFORE_DRAW = 8  # likewise, of those with none
SOLVING_STATES = 30_000  # once every card has been seen


class SpiderHinter(Hinter):
    """The hints of one game. It owns the plan being followed, and a planner for the ending.

    Each plan is followed to its end, where a card turns, a run leaves or the stock deals. None of
    those can be played back, so hints cannot circle.
    """

    def __init__(self, solver: Solver[Move]) -> None:
        self._solver = solver
        self._suits = int(solver.rules.options["suits"])
        self._planner = Planner(solver)
        self._plan: dict[Situation, Advice] = {}

    def hint(self, view: View, auto: Auto) -> Work[Advice | None]:
        now = Situation(view)
        if now not in self._plan:
            all_seen = not any(UNSEEN in cards for cards in (*view.columns, view.stock))
            if all_seen and (advice := (yield from self._planner.advice(now, SOLVING_STATES))):
                self._plan = {}  # or the win's moves could lead back into the old plan
                return advice
            moves = yield from self.way_on(view, WIDTH[self._suits])
            self._plan = advice_along((yield from self._solver.follow(now, moves)).stages)
        return self._plan.get(now)

    def way_on(self, view: Position, usual_width: int) -> Work[list[Move]]:
        """The moves up to the next progress."""
        columns = _face_up_only(columns_of(view))
        draws = ceil(len(view.stock) / len(columns))
        prospects = Prospects(between(*WEIGHTS[self._suits], draws), columns, draws)
        prices = Prices(prospects)
        start = priced_start(prices, columns)
        last_try = max(LAST_TRY * usual_width, 0 if draws else ENDING)
        fewest = len(columns) if draws else 0  # with fewer cards, no draw could be made
        for width in (usual_width, last_try):
            met = yield from explore(prices, moves_of_sequences, [start], width, ordered=False)
            met.sort(key=BY_COST)
            ends = yield from _with_progress(prospects, start, met, fewest)
            if ends or len(met) <= width:  # or there is nothing more to find
                break
        line = _first_line(start, ends, fewest)
        if line is None and draws:
            line = _first_line(start, (yield from _for_a_draw(prospects, prices, met)), fewest)
        if line is None:
            return []
        line = yield from straightened(columns, line)
        *_, last = along(columns, (), line)
        return moves_of(view, line) + [DRAW] * (_left_to_do(last) == _left_to_do(columns))


def _face_up_only(columns: Columns) -> Columns:
    """A face-down card counts as unknown, even if it was seen before an undo."""
    return tuple(
        bytes(UNKNOWN + DOWN if card & DOWN else card for card in cards) for cards in columns
    )


def _with_progress(
    prospects: Prospects, start: Reached, met: list[Reached], fewest: int
) -> Work[list[Reached]]:
    """The best first."""
    mark, shortlist = _left_to_do(start.columns), []
    for turn, reached in enumerate(met, 1):
        left = _left_to_do(reached.columns)
        if left != mark and left[0] >= fewest:
            shortlist.append(reached)
        if len(shortlist) == SHORTLIST:
            break
        if turn % 200 == 0:
            yield None
    return sorted(shortlist, key=lambda at: at.cost + prospects.of_places(at.columns))


def _for_a_draw(prospects: Prospects, prices: Prices, met: list[Reached]) -> Work[list[Reached]]:
    """With every column filled, and the best first."""
    ready = []
    for reached in met:
        if full := filled(prices, reached):
            ready.append(full)
        if len(ready) == BEFORE_DRAW:
            break
        yield None
    return sorted(ready, key=lambda at: at.cost + prospects.of_drawing(at.columns))


def _first_line(start: Reached, ends: list[Reached], fewest: int) -> list[Shift] | None:
    """The moves towards the first end that will do, as far as any progress.

    A run that only waits on a column may finish a suit there, which the search has not seen.
    """
    mark = _left_to_do(start.columns)
    for end in ends:
        line, columns = [], start.columns
        ways = (one_by_one(at.before.columns, at.shift) for at in end.way() if at.before)
        for shift in chain.from_iterable(ways):
            line.append(shift)
            if _left_to_do(columns := shifted(columns, shift)) != mark:
                break
        if _left_to_do(columns)[0] >= fewest:
            return line
    return None


def _left_to_do(columns: Columns) -> tuple[int, int]:
    """How many cards the columns hold, and how many of those are face down."""
    cards = b"".join(columns)
    return len(cards), cards.count(UNKNOWN + DOWN)
