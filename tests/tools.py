"""Real programs that some tests need. CI installs them all, so there a missing one fails."""

import os
import shutil

import pytest


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def need(program):
    return shutil.which(program) or unavailable(f"{program} is not installed")
