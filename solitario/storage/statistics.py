"""Statistics are derived from the stored games, so the two can never disagree."""

from collections import defaultdict
from collections.abc import Iterable

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.play.daily import Daily
from solitario.play.records import RECENT, Tally
from solitario.storage.rows import ResultRow, daily_of, kind_of, kinds_of


def tallies(results: Iterable[ResultRow]) -> list[Tally]:
    """The rows have been checked."""
    by_columns = defaultdict[tuple[str, str, int], _Ledger](_Ledger)
    for row in results:
        if row.played and not row.uncounted:
            by_columns[row.variant, row.rules, row.draw].add(row)
    ledgers = {kind_of(*columns): ledger for columns, ledger in by_columns.items()}
    kinds = (rules for variant in VARIANTS.values() for rules in kinds_of(variant).values())
    return [ledgers[rules].tally(rules) for rules in kinds if rules in ledgers]


class _Ledger:
    """One kind's results. It keeps no rows, since collecting garbage among so many is slow."""

    def __init__(self) -> None:
        self._attempts: set[int] = set()
        self._won: set[int] = set()
        self._dailies: list[Daily] = []
        # Of the wins without help.
        self._seconds: list[int] = []
        self._scores: list[int] = []
        self._moves: list[int] = []

    def add(self, row: ResultRow) -> None:
        # Two copies that went on from one saved game left two rows, which count as one attempt.
        self._attempts.add(attempt := row.attempt or row.id)
        if not row.won:
            return
        self._won.add(attempt)
        if row.daily and (daily := daily_of(row)):
            self._dailies.append(daily)
        if not row.helped:
            self._seconds.append(int(row.seconds))
            self._scores.append(row.score)
            self._moves.append(row.moves)

    def tally(self, rules: Rules) -> Tally:
        wins = [attempt in self._won for attempt in sorted(self._attempts)]
        streak = best_streak = 0
        # The last game may still be won, so it breaks no streak.
        for won in wins if wins[-1] else wins[:-1]:
            streak = streak + 1 if won else 0
            best_streak = max(best_streak, streak)
        return Tally(
            *(rules, len(wins), len(self._won), streak, best_streak),
            best_seconds=min(self._seconds, default=None),
            best_score=(max if rules.counts_points else min)(self._scores, default=None),
            fewest_moves=min(self._moves, default=None),
            mean_seconds=_mean(self._seconds),
            mean_score=_mean(self._scores),
            mean_moves=_mean(self._moves),
            recent_won=sum(wins[-RECENT:]),
            dailies=tuple(self._dailies),
        )


def _mean(values: list[int]) -> int | None:
    return round(sum(values) / len(values)) if values else None
