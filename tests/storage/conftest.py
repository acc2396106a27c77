from unittest import mock

import pytest


@pytest.fixture
def endings_count():
    """For tests of records and streaks, whose boards are a few moves from the win."""
    with mock.patch("solitario.engine.game.Deal.is_full", True):
        yield
