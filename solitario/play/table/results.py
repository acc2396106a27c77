"""What the end of a game means for the records and the daily streak."""

from dataclasses import replace
from datetime import datetime

from solitario.play.daily import Day, daily_by_number, streak
from solitario.play.events import Standing, Won
from solitario.play.records import Record, Tally


def count_loss(record: Record, cards_left: int, before: Tally) -> bool:
    """Keeps the result, which no undo then takes away. Returns whether it is the best so far."""
    if record.helped:
        return False
    record.result = min(cards_left, record.result or cards_left)
    return before.best_score is not None and cards_left < before.best_score


def count_win(record: Record, now: Standing, before: Tally, today: datetime) -> Won:
    """Marks the day as won, if it is a daily deal."""
    records = () if record.helped else before.beaten_by(now.seconds, now.score, now.moves)
    won = Won(now, records, first_win=not before.won, best_score=before.best_score)
    then = (record.started or today).astimezone(today.tzinfo)
    daily = record.daily or daily_by_number(now.rules, record.deal, today.date(), then.date())
    if not daily:
        return won
    daily = record.daily = daily.laid(today).won(today)
    days = streak((*before.dailies, daily), today).days if daily.in_time else 0
    begun = days == 1 and not any(old.day == daily.day and old.in_time for old in before.dailies)
    return replace(won, day=Day(today.date(), daily.day), daily_streak=days, streak_begun=begun)
