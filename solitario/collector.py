"""Keeping the garbage collector to the times when the player is not waiting.

It would add a sixth to the start, and now and then 20 ms to a key or to a slice of a search.
"""

import gc
from functools import cache


def pause() -> None:
    gc.disable()


def resume() -> None:
    _set_aside_once()
    gc.enable()


@cache
def _set_aside_once() -> None:
    """What the start has made lasts to the end, so it need never be looked at again."""
    gc.freeze()
