"""Keeping the garbage collector out of the start, where it finds nothing and costs a sixth."""

import gc
from functools import cache


def begin() -> None:
    gc.disable()


def end() -> None:
    """It may be called again, as it is before each key."""
    _set_aside_once()
    gc.enable()


@cache
def _set_aside_once() -> None:
    """What the start has made lasts to the end, so it need never be looked at again."""
    gc.freeze()
