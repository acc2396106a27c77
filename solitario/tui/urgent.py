"""Saying an urgent message again when a quick key has cut it off.

A screen reader stops speaking at any key, and never tells how far it got, so the clock must judge.
"""

from solitario.narration.narrator import Announcement
from solitario.play.table.clock import Now

CHARACTERS_PER_SECOND = 30  # a practised listener's rate; a slower one can ask for it again
GIST_SECONDS = 1.0  # for the first words, which carry the news


class Urgent:
    def __init__(self, now: Now) -> None:
        self._now = now
        self._text = ""
        self._is_notice = False
        self._begins: float | None = None  # when speech reaches it; None once it has been cut
        self._unheard = 0.0  # seconds of it that are still owed

    def cut(self) -> None:
        if self._begins is not None:
            self._unheard -= max(self._now() - self._begins, 0.0)
            self._begins = None
        if self._unheard <= 0:
            self.forget()

    def forget(self) -> None:
        self._text, self._begins = "", None

    def gone_back(self) -> None:
        """A block or a loss that the player has backed out of must not be told again."""
        if self._is_notice:
            self.forget()

    def owed(self, next_one: Announcement) -> str:
        """What to say in front of this announcement, which is about to be spoken."""
        again = self._text if self._begins is None and self._text not in next_one.text else ""
        if next_one.urgent:
            lead = len(again) + max(next_one.text.find(next_one.urgent), 0)
            self._text, self._unheard = next_one.urgent, GIST_SECONDS
            self._is_notice = next_one.is_notice
            self._begins = self._now() + lead / CHARACTERS_PER_SECOND
        elif self._begins is None:
            self._begins = self._now()
        return again
