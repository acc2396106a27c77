"""Deciding a Klondike position: searches for a win, taking turns with proofs of loss."""

from array import array
from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import cycle
from random import Random

from solitario.engine.position import Position
from solitario.solver.budget import INDEX_BITS, LAST, SHARDS, Budget, CountedWork
from solitario.solver.klondike.graph import KlondikeGraph
from solitario.solver.klondike.hints import KlondikeHinter
from solitario.solver.klondike.layout import Layout
from solitario.solver.klondike.reduced import Leeway, Reduced, ReducedState, plan_for
from solitario.solver.one_pack.codes import PACK, members
from solitario.solver.one_pack.plan import UP, Plan
from solitario.solver.one_pack.solver import OnePackSolver
from solitario.solver.playout import Situation
from solitario.solver.results import Verdict
from solitario.solver.work import Work

# Stock cards kept in their order by each proof. A deadlock is mostly among the first few.
IN_ORDER = (0, 4, 8, 12, 16, 52)
EASIER = (Leeway.LOOSE, Leeway.LENIENT)  # the games that the proofs play
# The states that each kind of search gets in its turn.
FRESH, PROOF, WHOLE = 1500, 800, 3000
# A move is kept for every state, so it is packed into one integer: ladder, code, place.
LADDER_SHIFT, CODE_SHIFT = 13, 7


class KlondikeSolver(OnePackSolver):
    def decide(self, position: Position, budget: Budget) -> Work[Plan | Verdict]:
        layout = Layout(position, self.rules.pack)
        orders = IN_ORDER if self.rules.draw > 1 else IN_ORDER[:1]
        games = [Reduced(layout, orders[-1], Leeway.NONE)]
        if self.rules.takes_back:
            games.append(Reduced(layout, orders[-1], Leeway.TAKE_BACK))
        proofs = [_prove_lost(layout, orders, leeway, budget) for leeway in EASIER]
        whole = explore(games[0], budget, sweeps=True)
        noise = Random(0)
        while budget.states > 0:
            # A search is slow to recover from an early wrong turn; a fresh one may avoid it.
            fresh = explore(games[0], Budget(), sweeps=False, noise=noise)
            found = yield from budget.run(fresh, FRESH)
            if found is Verdict.UNKNOWN:
                for proof in proofs:
                    if (yield from budget.run(proof, PROOF)) is Verdict.UNWINNABLE:
                        return Verdict.UNWINNABLE
                found = yield from budget.run(whole, WHOLE)
            if not isinstance(found, Verdict):
                return found
            if found is Verdict.UNWINNABLE:
                del games[0]
                if not games:
                    return Verdict.UNWINNABLE
                whole = explore(games[0], budget, sweeps=True)
        return Verdict.UNKNOWN

    def graph(self, start: Situation) -> KlondikeGraph:
        return KlondikeGraph(self.rules, start)

    def hinter(self) -> KlondikeHinter:
        return KlondikeHinter(self)


def _prove_lost(
    layout: Layout, orders: Iterable[int], leeway: Leeway, budget: Budget
) -> CountedWork[Verdict]:
    for order in orders:
        found = yield from explore(Reduced(layout, order, leeway), budget, sweeps=True)
        if found is Verdict.UNWINNABLE:
            return found
    return Verdict.UNKNOWN


def explore(
    game: Reduced, budget: Budget, sweeps: bool, noise: Random | None = None
) -> CountedWork[Plan | Verdict]:
    """Best first, to a win. UNWINNABLE if there is none.

    With `sweeps` it takes the best state at each stage of the game in turn, and so does not
    spend itself on endings that an early move has already lost.
    """
    worth = _worth(game, noise)
    for_up = 1 + int(24 * noise.random() ** 2) if noise else 1
    # A state met again is searched only for the stock cards that were out of reach before.
    reached = budget.new_shards()
    states: list[ReducedState | None] = budget.new_list(game.start)
    moves, parents = budget.new_list(0), array("i", [0])
    queues: list[list[int]] = [budget.new_list() for _ in range(105 if sweeps else 1)]
    queues[0].append(LAST)
    children, at_hand, lent = game.children, game.at_hand, game.lent
    taken = counted = effort = 0
    for queue in cycle(queues):
        if not queue:
            if taken == len(states):
                break
            continue
        taken += 1
        entry = heappop(queue)
        score, index = entry >> INDEX_BITS, ~entry & LAST
        state, states[index] = states[index], None
        assert state
        was_left, was_up, shown, _, _ = state
        if shown | was_up | at_hand == PACK:
            return _plan(moves, parents, index, was_up)
        for ladder, code, place, child in children(state):
            effort += 1
            left, up, shown, free, reach = child
            key = (left | shown & (up | lent)) << 52 | up
            shard = reached[key % SHARDS]
            if before := shard.get(key):
                if not reach & ~before:
                    continue
                shard[key] = before | reach
                child = left, up, shown, free, reach & ~before
            else:
                shard[key] = reach
            gain = worth[code] if was_left >> code & 1 else 0
            if up != was_up:
                gain += for_up if up > was_up else -for_up
            stage = 52 - left.bit_count() + up.bit_count() if sweeps else 0
            heappush(queues[stage], score - gain << INDEX_BITS | LAST - len(states))
            states.append(child)
            moves.append(ladder << LADDER_SHIFT | code << CODE_SHIFT | place)
            parents.append(index)
        if (effort := effort + 3) > 400:
            yield len(states) - counted
            counted, effort = len(states), 0
    return Verdict.UNWINNABLE


def _worth(game: Reduced, noise: Random | None) -> list[int]:
    """What it is worth to move each card from where it lies."""
    layout = game.layout
    worth = [0] * 52
    for code in members(layout.heads):
        worth[code] = 6 + 2 * layout.depth[code]
    for code in members(layout.stock & ~game.at_hand):
        worth[code] = 8
    if noise:
        worth = [value + int(20 * noise.random()) - 10 for value in worth]
    return worth


def _plan(moves: list[int], parents: "array[int]", index: int, up: int) -> Plan:
    """The way to a state with nothing left to dig, and then the rest of the cards, going up."""
    path = []
    while index:
        ladder, rest = divmod(moves[index], 1 << LADDER_SHIFT)
        code, place = divmod(rest, 1 << CODE_SHIFT)
        path.append((ladder, code, place))
        index = parents[index]
    return plan_for(reversed(path)) + [(code, UP) for code in reversed(members(PACK & ~up))]
