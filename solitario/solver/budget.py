"""How many states a search may keep, and letting go of them without a pause."""

from collections.abc import Generator
from typing import Any, TypeVar

from solitario.solver.results import Verdict
from solitario.solver.work import Work

T = TypeVar("T")

# Growing or freeing one table of a million states would hold up the keys; a shard of it does not.
SHARDS = 61

# A queue's entry is one integer, which is small and which the garbage collector passes over: the
# score, then the state's index counted down from LAST, so that the newest goes first.
INDEX_BITS = 24
LAST = (1 << INDEX_BITS) - 1

# A search. Each yield is the number of states that it has added since the one before.
CountedWork = Generator[int, None, T]


class Budget:
    """How many more states the searches of one position may add.

    It owns their lists and tables, so that dropping a search frees nothing large at once:
    `release` frees them a slice at a time. Running out raises nothing.
    """

    def __init__(self, states: int = 0) -> None:
        self.states = states
        self._lists: list[list[Any]] = []
        self._tables: list[dict[Any, Any]] = []

    def new_list(self, *first: T) -> list[T]:
        self._lists.append(items := list(first))
        return items

    def new_shards(self) -> list[dict[Any, int]]:
        shards: list[dict[Any, int]] = [{} for _ in range(SHARDS)]
        self._tables += shards
        return shards

    def release(self) -> Work[None]:
        while self._tables:
            if len(self._tables.pop()) > 200:
                yield None
        while self._lists:
            while len(self._lists[-1]) > 2000:
                del self._lists[-1][-2000:]
                yield None
            self._lists.pop()

    def run(self, search: CountedWork[T], states: int) -> Work[T | Verdict]:
        """Go on with a search for so many states. UNKNOWN if it has not ended, and can go on."""
        floor = max(self.states - states, 0)
        while self.states > floor:
            try:
                self.states -= next(search)
            except StopIteration as end:
                result: T = end.value
                return result
            yield None
        return Verdict.UNKNOWN
