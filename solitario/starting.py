"""Keeping the garbage collector out of the start, where it finds nothing and costs a sixth."""

import gc


def begin() -> None:
    gc.disable()


def end() -> None:
    """What the start has made lasts to the end, so it need never be looked at again."""
    if not gc.get_freeze_count():
        gc.freeze()
    gc.enable()
