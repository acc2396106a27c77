"""Work that is done a slice at a time, so that keys are answered in between."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Each next() does a millisecond or two of it. Dropping the generator cancels it.
Work = Generator[object, None, T]


def complete(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
