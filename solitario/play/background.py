"""The searches that go on between keys, and which of them comes first."""

from typing import TYPE_CHECKING

from solitario.play.advice.adviser import Adviser
from solitario.play.advice.searches import Search
from solitario.play.replies import Reply
from solitario.play.review.par import solver_moves
from solitario.play.saving import Saver
from solitario.play.table.clock import Now
from solitario.play.table.table import Table
from solitario.solver.work import Work

if TYPE_CHECKING:
    from solitario.play.review.review import Review


class Background:
    """Owns the search that the player has `asked` for, and the `adviser` of the table in use."""

    def __init__(self, now: Now, saver: Saver) -> None:
        self.asked = Search(now)
        self.adviser: Adviser | None = None
        self._now, self._saver = now, saver
        self._own_adviser: Adviser | None = None  # it waits with its table
        self._measuring = Search(now, quiet=True)  # the solver's win, after the player's
        self._measured: Table | None = None

    def turn_to(self, table: Table | None, own: Table | None, review: "Review | None") -> None:
        """`table` is the one in use: the player's `own`, the review's or the tutorial's."""
        known = (review.adviser if review else None, self._own_adviser, self.adviser)
        self.adviser = next((each for each in known if each and each.table is table), None)
        if table and not self.adviser:
            self.adviser = Adviser(table, self.asked, self._now, self._saver)
        if table is own:
            self._own_adviser = self.adviser

    def measure(self, own: Table | None) -> None:
        """Once a game is won, start looking for the solver's win, to have it ready if asked."""
        won = own if own and own.game.won and own.record.played else None
        if won is not self._measured:
            self._measured = won
            self._measuring.stop()
            if won:
                self._measuring.start(_measure(won))

    def next_search(self, typed: bool) -> Search | None:
        searches = [self.asked]
        if self.adviser:
            searches.append(self.adviser.watch)
            # A script would wait for it after every hint.
            searches += [] if typed else [self.adviser.preparing]
        searches.append(self._measuring)
        return next((search for search in searches if search.running), None)


def _measure(table: Table) -> Work[Reply]:
    table.solver_moves = yield from solver_moves(table.record)
    return Reply()
