"""Loaded by each program that a test starts, so that the developer's own Orca goes unnoticed."""

import gc
import os

from solitario.speech import detection, lookout

gc.set_threshold(20_000)  # a tenth of a start goes on looking for garbage among imports
detection.PROC = os.environ.get("TEST_PROC", os.devnull)
if "TEST_PROC" in os.environ:
    from solitario.cli import doctor
    from solitario.speech import orca, speaker

    lookout.LOOK_SECONDS = speaker.RETRY_SECONDS = 0.1
    orca.GLANCE_SECONDS = doctor.GLANCE_SECONDS = float(os.environ.get("TEST_GLANCE", 20))
