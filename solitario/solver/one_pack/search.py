"""Two searches over whole positions, for either game: one for a win, one for a short win."""

from array import array
from collections.abc import Hashable
from heapq import heappop, heappush
from operator import itemgetter
from typing import Protocol, TypeVar

from solitario.solver.budget import INDEX_BITS, LAST, SHARDS, Budget, CountedWork
from solitario.solver.one_pack.plan import Intent, Plan
from solitario.solver.results import Verdict
from solitario.solver.work import Work

S = TypeVar("S", bound=Hashable)

# The state that a move leads to, its cost in moves and draws, and what the player does.
Edge = tuple[S, int, Plan]

MOVE = 10  # estimates are in tenths of a move
SPARE_MOVES = 40  # a line with fewer draws may need more other moves
SLICE = 150  # about so many edges between yields


class Graph(Protocol[S]):
    """A game packed for searching: its first state, and the moves from each state."""

    start: S

    def edges(self, state: S) -> list[Edge[S]]: ...

    def estimate(self, state: S) -> int:
        """How much is left to do: 0 for a won game, and only for that."""

    def distance(self, state: S, other: S) -> int:
        """Roughly how many moves apart two states are."""

    def line_of(self, plan: Plan) -> Work[list[Edge[S]]]:
        """The edges of a plan that names every parent, as far as the graph has them."""


def best_first(graph: Graph[S], budget: Budget) -> CountedWork[Plan | Verdict]:
    """Some win, or UNWINNABLE if there is none.

    It takes the best state at each depth in turn, so that it cannot stick in one dead end.
    """
    known = budget.new_shards()
    states, parents = budget.new_list(graph.start), array("i", [0])
    queues = [budget.new_list(LAST)]
    depth = taken = counted = effort = 0
    while taken < len(states):
        while not queues[depth]:
            depth = (depth + 1) % len(queues)
        index = ~heappop(queues[depth]) & LAST
        depth, taken = depth + 1, taken + 1
        if depth == len(queues):
            queues.append(budget.new_list())
        for child, _, _ in graph.edges(states[index]):
            effort += 1
            shard = known[hash(child) % SHARDS]
            if child in shard:
                continue
            shard[child] = index
            estimate = graph.estimate(child)
            if not estimate:
                path = [child, states[index]]
                while index:
                    index = parents[index]
                    path.append(states[index])
                return (yield from _plan_along(graph, path[::-1]))
            heappush(queues[depth], estimate << INDEX_BITS | LAST - len(states))
            states.append(child)
            parents.append(index)
        if (effort := effort + 3) > SLICE:
            yield len(states) - counted
            counted, effort = len(states), 0
    return Verdict.UNWINNABLE


def _plan_along(graph: Graph[S], path: list[S]) -> CountedWork[Plan]:
    plan: list[Intent] = []
    for index, state in enumerate(path[1:]):
        edges = [edge for edge in graph.edges(path[index]) if edge[0] == state]
        _, _, intents = min(edges, key=itemgetter(1))
        plan += intents
        if index % 16 == 0:
            yield 0
    return plan


def shorten(graph: Graph[S], line: list[Edge[S]], width: int, pull: int) -> Work[Plan]:
    """A win that costs no more than `line`, by a beam that always holds the line's own state.

    `pull` keeps the beam near the line, which finds short cuts where few ways win at all.
    """
    best: dict[S, tuple[int, S, int, Plan]] = {graph.start: (0, graph.start, 0, ())}
    beam, guide, effort = [graph.start], graph.start, 0
    won = line[-1][0]
    for step in line + line[-1:] * SPARE_MOVES:
        found: dict[S, int] = {}
        for state in beam if guide in beam else [*beam, guide]:
            so_far = best[state][0]
            if state != guide and won in best and so_far >= best[won][0]:
                continue
            edges = graph.edges(state)
            for child, cost, plan in [*edges, step] if state == guide else edges:
                total = so_far + cost
                if child not in best or total < best[child][0]:
                    best[child] = total, state, cost, plan
                    estimate = graph.estimate(child)
                    if estimate:
                        found[child] = MOVE * total + estimate
                        if pull:
                            found[child] += pull * graph.distance(child, step[0])
                    elif won not in best or total < best[won][0]:
                        won = child
            if (effort := effort + len(edges) + 3) > SLICE:
                effort = 0
                yield None
        beam, guide = sorted(found, key=found.__getitem__)[:width], step[0]
    shorter: list[Intent] = []
    while won != graph.start:
        _, won, _, plan = best[won]
        shorter[:0] = plan
    return shorter
