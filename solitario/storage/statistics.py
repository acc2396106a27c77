"""Statistics are derived from the stored games, so the two can never disagree."""

import sqlite3
from collections import defaultdict

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.play.daily import Daily
from solitario.play.records import RECENT, Tally
from solitario.storage.kinds import kind_of, kinds_of
from solitario.storage.rows import daily_of
from solitario.storage.schema import SOUND


def tallies(db: sqlite3.Connection, only: Rules | None) -> list[Tally]:
    # Two copies that went on from one saved game left two rows, which count as one attempt.
    query = f"""SELECT kind, coalesce(attempt, id), won, helped, seconds, score, moves, result,
            daily, on_its_day, daily_won
        FROM games WHERE kind = coalesce(?, kind) AND played AND NOT (practice OR uncounted)
        AND {SOUND}"""
    ledgers = defaultdict[str, _Ledger](_Ledger)
    for kind, attempt, won, helped, seconds, score, moves, result, *daily in db.execute(
        query, [kind_of(only) if only else None]
    ):
        ledger = ledgers[kind]
        ledger.attempts.add(attempt)
        ledger.results += [result] if result else []
        if won:
            ledger.add_win(attempt, daily_of(*daily))
        if won and not helped:
            ledger.add_result(int(seconds), score, moves)
    kinds = (pair for variant in VARIANTS.values() for pair in kinds_of(variant).items())
    return [ledgers[kind].tally(rules) for kind, rules in kinds if kind in ledgers]


class _Ledger:
    """One kind's results. It keeps no rows, since collecting garbage among so many is slow."""

    def __init__(self) -> None:
        self.attempts: set[int] = set()
        self.results: list[int] = []  # of games that ended unwon
        self._won: set[int] = set()
        self._dailies: list[Daily] = []
        # Of the wins without help.
        self._seconds: list[int] = []
        self._scores: list[int] = []
        self._moves: list[int] = []

    def add_win(self, attempt: int, daily: Daily | None) -> None:
        self._won.add(attempt)
        self._dailies += [daily] if daily else []

    def add_result(self, seconds: int, score: int, moves: int) -> None:
        self._seconds.append(seconds)
        self._scores.append(score)
        self._moves.append(moves)

    def tally(self, rules: Rules) -> Tally:
        wins = [attempt in self._won for attempt in sorted(self.attempts)]
        streak = best_streak = 0
        # The last game may still be won, so it breaks no streak.
        for won in wins if wins[-1] else wins[:-1]:
            streak = streak + 1 if won else 0
            best_streak = max(best_streak, streak)
        return Tally(
            rules,
            played=len(wins),
            won=len(self._won),
            streak=streak,
            best_streak=best_streak,
            best_seconds=min(self._seconds, default=None),
            best_score=(max if rules.scoring.higher_is_better else min)(
                self._scores + self.results, default=None
            ),
            fewest_moves=min(self._moves, default=None),
            mean_seconds=_mean(self._seconds),
            mean_score=_mean(self._scores),
            mean_moves=_mean(self._moves),
            recent_won=sum(wins[-RECENT:]),
            dailies=tuple(self._dailies),
        )


def _mean(values: list[int]) -> int | None:
    return round(sum(values) / len(values)) if values else None
