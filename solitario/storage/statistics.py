"""Statistics are derived from the stored games, so the two can never disagree."""

from collections.abc import Mapping

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.play.records import RECENT, Tally
from solitario.storage.rows import ResultRow, daily_of, kinds_of


def tallies(results: Mapping[Rules, list[ResultRow]]) -> list[Tally]:
    """`results` are those that count, checked."""
    kinds = (rules for variant in VARIANTS.values() for rules in kinds_of(variant).values())
    return [_tally(rules, results[rules]) for rules in kinds if results.get(rules)]


def _tally(rules: Rules, rows: list[ResultRow]) -> Tally:
    won_rows = [row for row in rows if row.won]
    # Two copies that went on from one saved game left two rows, which count as one attempt.
    won = {row.attempt or row.id for row in won_rows}
    wins = [attempt in won for attempt in sorted({row.attempt or row.id for row in rows})]
    streak = best_streak = 0
    # The last game may still be won, so it breaks no streak.
    for is_won in wins if wins[-1] else wins[:-1]:
        streak = streak + 1 if is_won else 0
        if streak > best_streak:
            best_streak = streak
    tally = Tally(rules, len(wins), len(won), streak, best_streak)._replace(
        recent_won=sum(wins[-RECENT:]),
        dailies=tuple(filter(None, (daily_of(row) for row in won_rows if row.daily))),
    )
    unaided = [(int(row.seconds), row.score, row.moves) for row in won_rows if not row.helped]
    if not unaided:
        return tally
    seconds, scores, moves = zip(*unaided, strict=True)
    return tally._replace(
        best_seconds=min(seconds),
        best_score=(max if rules.counts_points else min)(scores),
        fewest_moves=min(moves),
        mean_seconds=round(sum(seconds) / len(unaided)),
        mean_score=round(sum(scores) / len(unaided)),
        mean_moves=round(sum(moves) / len(unaided)),
    )
