"""A best-first walk over the positions that the judge's moves lead to."""

from array import array
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import chain, islice

from solitario.engine.automatic import ready_to_go_up
from solitario.engine.choices import legal_moves
from solitario.engine.judge import judge
from solitario.engine.moves import Move, Outcome
from solitario.engine.position import ANY_FOUNDATION, Area, Position
from solitario.engine.rules import Rules
from solitario.solver.budget import INDEX_BITS, LAST, SHARDS, Budget, CountedWork
from solitario.solver.playout import Situation, Stage, with_chain
from solitario.solver.work import Work

SLICE = 60  # states between yields


class Tree:
    """The situations reached from a start, each once, and those still to be gone on from.

    All that it keeps is bytes and numbers, which the garbage collector passes over.
    """

    def __init__(self, rules: Rules, start: Situation, budget: Budget) -> None:
        self._rules, self._start, self._budget = rules, start, budget
        self._cards = list(dict.fromkeys(chain(*start.position.piles)))
        self._codes = {card: code for code, card in enumerate(self._cards)}
        self._known = budget.new_shards()
        self._packed, self._parents = budget.new_list(self._pack(start)), array("i", [0])
        self._queues: list[list[int]] = [budget.new_list(LAST)]
        self._is_new(start)
        self.effort = 0  # a state for each move tried, and another for each situation kept

    def waiting(self, nearest_first: bool = False) -> Iterator[tuple[int, int, Situation]]:
        """Each with its index and depth: the best at each depth in turn, so as not to stick."""
        while any(self._queues):
            for depth, queue in enumerate(self._queues):
                for _ in range(len(queue) if nearest_first else min(len(queue), 1)):
                    index = ~heappop(queue) & LAST
                    self.effort += 1
                    yield index, depth, self._unpack(index)

    def grow(self, parent: int, before: Situation) -> Iterator[tuple[int, Situation]]:
        """The new situations that are one move on, with their indexes."""
        for played in options(self._rules, before):
            after = with_chain(self._rules, before, played)[1]
            self.effort += 1
            if self._is_new(after):
                self.effort += 1
                self._packed.append(self._pack(after))
                self._parents.append(parent)
                yield len(self._parents) - 1, after

    def queue(self, index: int, depth: int, estimate: int) -> None:
        if depth == len(self._queues):
            self._queues.append(self._budget.new_list())
        heappush(self._queues[depth], estimate << INDEX_BITS | LAST - index)  # the newest first

    def stages_to(self, index: int) -> Work[list[Stage]]:
        path = []
        while index:
            path.append(index)
            index = self._parents[index]
        stages: list[Stage] = []
        before = self._start
        for rest, after in enumerate(map(self._unpack, reversed(path)), 1):
            ways = (with_chain(self._rules, before, one) for one in options(self._rules, before))
            outcomes = next(outcomes for outcomes, end in ways if end == after)
            move = outcomes[0].change.move
            stages.append(Stage(before, move, outcomes, move.card, rest))
            before = after
            if rest % 8 == 0:
                yield None
        return stages

    def _is_new(self, situation: Situation) -> bool:
        key: Hashable = self._rules.key(situation.position)
        if situation.spared:
            key = key, *sorted(map(self._codes.__getitem__, situation.spared))
        shard = self._known[hash(key) % SHARDS]
        is_new = key not in shard
        shard[key] = 0
        return is_new

    def _pack(self, situation: Situation) -> bytes:
        _, piles, hidden, redeals = situation.position
        cards = map(self._codes.__getitem__, chain(*piles, situation.spared))
        return bytes([*hidden, *map(len, piles), *cards, redeals])

    def _unpack(self, index: int) -> Situation:
        packed, lineup = self._packed[index], self._start.position.lineup
        count = len(lineup.piles)
        cards = map(self._cards.__getitem__, packed[2 * count : -1])
        piles = tuple([tuple(islice(cards, size)) for size in packed[count : 2 * count]])
        position = Position(lineup, piles, tuple(packed[:count]), packed[-1])
        return Situation(position, self._start.auto, frozenset(cards))


def options(rules: Rules, now: Situation) -> list[Outcome]:
    """Every legal move, or only one that sends a safe card up."""
    position = now.position
    distinct = rules.are_columns_alike(position)
    # A card that is safe among columns may yet be needed on a waste, or to be dealt upon.
    if distinct and not rules.takes_cards(Area.WASTE):
        for card in ready_to_go_up(rules, position):
            # Taking a card from the waste changes which cards later draws of several turn up.
            shifts_draws = rules.draw > 1 and card in position.waste
            if not shifts_draws and rules.is_safe(position, card):
                sent = judge(rules, position, Move(card, ANY_FOUNDATION))
                if isinstance(sent, Outcome):
                    return [sent]
    return [outcome for _, outcome in legal_moves(rules, position, distinct)]


def search(rules: Rules, tree: Tree) -> CountedWork[int | None]:
    """The index of a win. None if there is none."""
    counted = 0
    for parent, depth, before in tree.waiting():
        if not rules.is_lost(before.position):
            for index, after in tree.grow(parent, before):
                if after.position.won:
                    return index
                tree.queue(index, depth + 1, rules.estimate(after.position))
        if tree.effort - counted > SLICE:
            yield tree.effort - counted
            counted = tree.effort
    return None
