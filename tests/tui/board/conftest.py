from types import SimpleNamespace

import pytest

from solitario.tui.board import display


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The display's time, in this process, moves only when `now` is set."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(display, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return clock
