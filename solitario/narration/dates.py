"""Words for days."""

from datetime import date

from solitario.narration.wording import Wording
from solitario.play.daily import Day

_NEAR = {0: "today", 1: "yesterday"}


def day(say: Wording, when: Day) -> str:
    if when.ago in _NEAR:
        return say(f"day.{_NEAR[when.ago]}")
    return in_calendar(say, when.date, with_year=when.date.year != when.today.year)


def weekday(say: Wording, when: Day) -> str:
    """For a list, where a date's number would touch the item's."""
    name = "" if when.ago in _NEAR else say("day.weekdays").split()[when.date.weekday()]
    return f"{name} {day(say, when)}".lstrip()


def in_calendar(say: Wording, when: date, with_year: bool = True) -> str:
    named = say("day.of_month", when.day, month=say("day.months").split()[when.month - 1])
    return say("day.of_year", day=named, year=when.year) if with_year else named


def daily(say: Wording, when: Day) -> str:
    return say("daily.named", day=day(say, when)) if when.ago else say("daily.today")
