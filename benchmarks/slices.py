"""The CPU time of work that is done a slice at a time."""

import time
from itertools import pairwise
from typing import TypeVar

from solitario.solver.work import Work, complete

T = TypeVar("T")


def timed_slices(work: Work[T]) -> tuple[T, list[float]]:
    """The result, and the seconds that each slice took. The last one ends with the result."""
    ticks = [time.process_time()]
    result = complete(work, lambda: ticks.append(time.process_time()))
    ticks.append(time.process_time())
    return result, [end - start for start, end in pairwise(ticks)]
