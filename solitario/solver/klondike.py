"""Deciding a Klondike position: searches for a win, taking turns with proofs of loss."""

from array import array
from heapq import heappop, heappush
from itertools import count
from random import Random

from solitario.engine.position import Position
from solitario.engine.rules import Rules
from solitario.solver.answers import Verdict
from solitario.solver.budget import SHARDS, Budget, Search
from solitario.solver.codes import PACK, members
from solitario.solver.layout import Layout, Reduced, State, intents
from solitario.solver.plan import UP, Plan
from solitario.solver.work import Work

TURN = 1500  # states for each search before the next has its turn
P = dict(head=10, depth=2, stock=3, up=1, noise=10, stock1=0, share=1, rs=1500)
_LAST = (1 << 24) - 1


def decide(rules: Rules, position: Position, budget: Budget) -> Work[Plan | Verdict]:
    layout = Layout(position)
    forward = Reduced(layout, rules.draw)
    exact = explore(forward, _worth(forward, None), budget)
    is_whole = not rules.takes_back  # whether `exact` tries every move
    easier = [Reduced(layout, draw, lenient=True) for draw in sorted({1, rules.draw})]
    proofs = [explore(game, _worth(game, None), budget) for game in easier]
    game = forward
    for turn in count():
        if ended := (yield from budget.run(exact, TURN)):
            if ended[0] is not None:
                return ended[0]
            if is_whole:
                return Verdict.UNWINNABLE
            game, is_whole = Reduced(layout, rules.draw, takes_back=True), True
            exact = explore(game, _worth(game, None), budget)
        if proofs and (ended := (yield from budget.run(proofs[0], TURN))):
            if ended[0] is None:
                return Verdict.UNWINNABLE
            del proofs[0]
        # A search that took a wrong turn early is slow to recover; a fresh one may not take it.
        fresh = Budget()
        ended = yield from budget.run(explore(game, _worth(game, Random(turn)), fresh), P["rs"])
        if ended and ended[0] is not None:
            return ended[0]
        if budget.states <= 0:
            break
    return Verdict.UNKNOWN


def _worth(game: Reduced, noise: Random | None) -> list[int]:
    """What it is worth to move each card from where it lies at the start."""
    layout = game.layout
    worth = [0] * 52
    for code in members(layout.heads):
        worth[code] = P["head"] + P["depth"] * layout.depth[code]
    for code in members(layout.stock):
        worth[code] = P["stock1"] if game.at_hand else P["stock"]
    if noise:
        worth = [value + int(P["noise"] * (2 * noise.random() - 1)) for value in worth]
    return worth


def explore(game: Reduced, worth: list[int], budget: Budget) -> Search[Plan | None]:
    """Best first, to a win. None if there is none."""
    # Where the stock's turn differs, only the cards not reached before are worth trying again.
    reached = budget.new_shards()
    states: list[State | None] = budget.new_list(game.start)
    actions = budget.new_list(0)
    parents = array("i", [0])
    queue = budget.new_list(_LAST)  # the score, then the index counted down: the newest goes first
    children, at_hand, for_up = game.children, game.at_hand, P["up"]
    counted = effort = 0
    while queue:
        entry = heappop(queue)
        score, index = entry >> 24, ~entry & _LAST
        state, states[index] = states[index], None
        assert state
        was_left, was_up, shown, _, _ = state
        if shown | was_up | at_hand == PACK:
            path = []
            while index:
                path.append(actions[index])
                index = parents[index]
            plan = [intent for action in reversed(path) for intent in intents(action)]
            return plan + [(code, UP) for code in reversed(members(PACK & ~was_up))]
        for action, child in children(state):
            effort += 1
            left, up, shown, free, reach = child
            key = (left | shown & up) << 52 | up
            shard = reached[key % SHARDS]
            if before := shard.get(key):
                if not reach & ~before:
                    continue
                shard[key] = before | reach
                child = left, up, shown, free, reach & ~before
            else:
                shard[key] = reach
            code = action >> 7 & 63
            gain = worth[code] if was_left >> code & 1 else 0
            if up != was_up:
                gain += for_up if up > was_up else -for_up
            if action >> 13:
                gain += sum([worth[rung] for rung in members(action >> 13 & was_left)])
            heappush(queue, score - gain << 24 | _LAST - len(states))
            states.append(child)
            actions.append(action)
            parents.append(index)
        if (effort := effort + 2) > 400:
            yield len(states) - counted
            counted, effort = len(states), 0
    return None
