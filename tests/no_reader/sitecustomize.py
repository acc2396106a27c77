"""Loaded by each program that a test starts, so that the developer's own Orca goes unnoticed."""

import os

from solitario.speech import detection, lookout

detection.PROC = os.environ.get("TEST_PROC", os.devnull)
if "TEST_PROC" in os.environ:
    lookout.LOOK_SECONDS = 0.1
