"""Statistics are derived from the stored games, so the two can never disagree."""

import contextlib
import sqlite3
from itertools import groupby

from solitario.engine.rules import Rules
from solitario.engine.variants import rules_for
from solitario.play.records import Tally
from solitario.storage.database import BAD_VALUES

# Two copies that went on from one saved game left two rows, which count as one attempt.
_ATTEMPTS = """
    SELECT variant, rules, draw, max(won) AS won,
        min(seconds) FILTER (WHERE won AND NOT helped) AS seconds,
        min(moves) FILTER (WHERE won AND NOT helped) AS moves,
        min(score) FILTER (WHERE won AND NOT helped) AS lowest,
        max(score) FILTER (WHERE won AND NOT helped) AS highest
    FROM games WHERE played
    GROUP BY variant, rules, draw, ifnull(attempt, id)
    ORDER BY variant DESC, rules DESC, draw, ifnull(attempt, id)
"""


def tallies(db: sqlite3.Connection) -> list[Tally]:
    kinds = groupby(db.execute(_ATTEMPTS), key=lambda row: tuple(row[:3]))
    found = []
    for kind, attempts in kinds:
        with contextlib.suppress(*BAD_VALUES):  # one spoilt row must not hide all the rest
            found.append(_tally(rules_for(*kind), list(attempts)))
    return found


def _tally(rules: Rules, attempts: list[sqlite3.Row]) -> Tally:
    wins = [bool(attempt["won"]) for attempt in attempts]
    streak = best_streak = 0
    # The last game may still be won, so it breaks no streak.
    for won in wins if wins[-1] else wins[:-1]:
        streak = streak + 1 if won else 0
        best_streak = max(best_streak, streak)
    tally = Tally(rules, len(wins), sum(wins), streak, best_streak)
    unaided = [attempt for attempt in attempts if attempt["seconds"] is not None]
    if not unaided:
        return tally
    highest = max(int(attempt["highest"]) for attempt in unaided)
    lowest = min(int(attempt["lowest"]) for attempt in unaided)
    return tally._replace(
        best_seconds=min(int(attempt["seconds"]) for attempt in unaided),
        best_score=highest if rules.counts_points else lowest,
        fewest_moves=min(int(attempt["moves"]) for attempt in unaided),
    )
