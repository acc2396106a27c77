"""Importing blessed without the parts of the standard library that it loads and we never use.

blessed imports asyncio for its asynchronous reader, and jinxed imports unittest.mock for its own
tests. Together they are a quarter of the time to the first frame.
"""

import contextlib
import sys
from importlib import import_module
from types import ModuleType


def import_blessed() -> None:
    stand_ins = {name: ModuleType(name) for name in ("asyncio", "unittest", "unittest.mock")}
    if stand_ins.keys() & sys.modules.keys():
        return
    sys.modules.update(stand_ins)
    try:
        # A release that does need them gets them from the ordinary import that follows.
        with contextlib.suppress(ImportError, AttributeError):
            import_module("blessed")
    finally:
        for name in stand_ins:
            del sys.modules[name]


import_blessed()
