"""Statistics are derived from the stored games, so the two can never disagree."""

from collections import defaultdict
from collections.abc import Iterable

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.play.records import Tally
from solitario.storage.rows import GameRow, kinds_of


def tallies(games: Iterable[tuple[GameRow, Rules]]) -> list[Tally]:
    by_kind: defaultdict[Rules, list[GameRow]] = defaultdict(list)
    for row, rules in games:
        if row.played:
            by_kind[rules].append(row)
    kinds = (rules for variant in VARIANTS.values() for rules in kinds_of(variant).values())
    return [_tally(rules, by_kind[rules]) for rules in kinds if rules in by_kind]


def _tally(rules: Rules, rows: list[GameRow]) -> Tally:
    # Two copies that went on from one saved game left two rows, which count as one attempt.
    attempts: defaultdict[tuple[int, str], bool] = defaultdict(bool)
    for row in rows:
        attempts[row.attempt or row.id, row.start] |= bool(row.won)
    wins = [won for _, won in sorted(attempts.items())]
    streak = best_streak = 0
    # The last game may still be won, so it breaks no streak.
    for won in wins if wins[-1] else wins[:-1]:
        streak = streak + 1 if won else 0
        best_streak = max(best_streak, streak)
    tally = Tally(rules, len(wins), sum(wins), streak, best_streak)
    unaided = [row for row in rows if row.won and not row.helped]
    if not unaided:
        return tally
    return tally._replace(
        best_seconds=min(int(row.seconds) for row in unaided),
        best_score=(max if rules.counts_points else min)(row.score for row in unaided),
        fewest_moves=min(row.moves for row in unaided),
    )
