"""Stepping through the last long answer."""

from typing import NamedTuple


class Part(NamedTuple):
    text: str
    braille: str


class Parts:
    """The place is before the first part, on one, or after the last. It starts at both ends."""

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts
        self._at: int | None = None

    @property
    def before_first(self) -> bool:
        return self._at == -1

    def step(self, step: int) -> Part | None:
        """None past either end. A step of 0 gives the same again."""
        if self._at is None:
            self._at = -1 if step > 0 else len(self._parts)
        self._at = max(-1, min(self._at + step, len(self._parts)))
        return self._parts[self._at] if 0 <= self._at < len(self._parts) else None
