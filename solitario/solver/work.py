"""Work that is done a slice at a time, so that keys are answered in between."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S")

# Each next() does a millisecond or two of it. Dropping the generator cancels it.
Work = Generator[object, None, T]


def complete(work: Work[T], between: Callable[[], None] = lambda: None) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        between()


def saying(so_far: S, work: Work[T]) -> Generator[S, None, T]:
    """The same work, yielding an answer that stands until it ends."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield so_far


def at_most(slices: int, work: Work[T]) -> Work[T | None]:
    """The same work, given up with None after so many slices."""
    for _ in range(slices):
        try:
            yield next(work)
        except StopIteration as end:
            result: T = end.value
            return result
    return None
