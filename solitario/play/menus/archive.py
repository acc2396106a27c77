"""The menus of stored games: unfinished ones, the history, the daily deals and the statistics."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS
from solitario.play.daily import Day, likely_dailies
from solitario.play.days import DailyState
from solitario.play.events import DailyDone, Event, Note, Shared
from solitario.play.lobby import Lobby
from solitario.play.menus.items import DailyDeal, Figure, Item, Label, Menu, PastGame, Phrase, page
from solitario.play.records import Summary, Tally
from solitario.play.replies import Reply
from solitario.solver.work import Work

UNFINISHED_PAGE, HISTORY_PAGE, WEEK = 20, 10, 7


def yours(lobby: Lobby) -> Menu:
    items = (
        Item("entry.unfinished", opens=partial(_unfinished, lobby)),
        Item("entry.history", opens=partial(history, lobby)),
        Item("entry.statistics", opens=partial(statistics, lobby)),
    )
    return Menu("entry.yours", items)


def _unfinished(lobby: Lobby, skip: int = 0) -> Menu:
    if not (found := lobby.saver.unfinished(UNFINISHED_PAGE + 1, skip)):
        return page("entry.unfinished", "past.none_unfinished")
    games = found[:UNFINISHED_PAGE]
    items = [Item(Phrase("entry.game", game), partial(lobby.resume, game)) for game in games]
    if found != games:
        items.append(Item("entry.older", opens=partial(_unfinished, lobby, skip + len(games))))
    doomed = (Item(Phrase("entry.game", g), opens=partial(_discard, lobby, g)) for g in games)
    discards = Menu("title.discard", tuple(doomed))
    return Menu("entry.unfinished", (*items, Item("entry.discards", opens=lambda: discards)))


def history(lobby: Lobby, before: int | None = None) -> Menu:
    if not (found := lobby.saver.played(HISTORY_PAGE + 1, before)):
        return page("entry.history", "stats.none")
    games = found[:HISTORY_PAGE]
    items = [
        Item(PastGame(game, lobby.saver.day(game.day)), opens=partial(_game, lobby, game))
        for game in games
    ]
    if found != games:
        items.append(Item("entry.older", opens=partial(history, lobby, games[-1].id)))
    return Menu("entry.history", tuple(items))


def looking_back(lobby: Lobby, game: Summary) -> tuple[Item, Item]:
    review = "entry.review" if game.won else "entry.review_helps"
    share = Item("entry.share", lambda: [Shared(game)])
    return Item(review, partial(lobby.start_review, game)), share


def _game(lobby: Lobby, game: Summary) -> Menu:
    review, share = looking_back(lobby, game)
    items = [review, Item("entry.again", partial(lobby.play_again, game)), share]
    if game.unfinished:
        items.insert(0, Item("entry.continue", partial(lobby.resume, game)))
        items.append(Item("entry.discard", opens=partial(_discard, lobby, game)))
    if game.daily:
        items.append(Item("entry.other_days", opens=partial(_week, lobby, game.rules)))
    return Menu(Phrase("title.game", game), tuple(items))


def _discard(lobby: Lobby, game: Summary) -> Menu:
    def discard() -> list[Event]:
        own = lobby.own if lobby.own and lobby.own.record.id == game.id else None
        if own and (won := lobby.close()):  # it was certain
            lobby.menus.stack.clear()
            return won
        done: list[Event] = [Note.DISCARDED] if lobby.saver.discard(game.id) else []
        if own and done:
            lobby.own = None
            lobby.menus.stack.clear()
            return done
        return done + lobby.menus.back_from("title.sure_to_discard", "title.game", "title.discard")

    return _question(lobby, Phrase("title.sure_to_discard", game), "entry.yes_discard", discard)


def _question(lobby: Lobby, title: Phrase, yes: str, does: Callable[[], list[Event]]) -> Menu:
    """The focus starts on No, so that a stray Enter does no harm."""
    return Menu(title, (Item("entry.no", lobby.menus.back), Item(yes, does)), confirms=True)


def dailies(lobby: Lobby) -> Menu:
    """Today's, of each kind that the player plays."""
    streaks = {tally.rules: tally.daily_streak for tally in lobby.saver.tallies()}
    kinds = list(dict.fromkeys([lobby.preferences.kind, *streaks]))
    others = [lobby.settings.rules_of(v) for v in VARIANTS if all(k.variant != v for k in kinds)]

    def todays(games: list[Rules]) -> tuple[Item, ...]:
        return tuple(_daily(lobby, rules, None, streaks.get(rules, 0)) for rules in games)

    def other_days() -> Menu:
        items = (Item(Phrase("title.kind", k), opens=partial(_week, lobby, k)) for k in kinds)
        return Menu("entry.other_days", tuple(items)) if kinds[1:] else _week(lobby, kinds[0])

    more = Item("entry.other_games", opens=lambda: Menu("entry.other_games", todays(others)))
    rest = [*([more] if others else []), Item("entry.other_days", opens=other_days)]
    return Menu("entry.daily", (*todays(kinds), *rest))


def _week(lobby: Lobby, rules: Rules, ago: int = 0) -> Menu:
    saver = lobby.saver
    days = (saver.day(saver.day().date - timedelta(ago + back)) for back in range(WEEK))
    earlier = Item("entry.earlier_days", opens=partial(_week, lobby, rules, ago + WEEK))
    return Menu(Phrase("title.days", rules), (*(_daily(lobby, rules, d) for d in days), earlier))


def _daily(lobby: Lobby, rules: Rules, day: Day | None, streak: int = 0) -> Item:
    when = (day or lobby.saver.day()).date
    state = lobby.saver.dailies(rules, when).state
    # Choosing a day resumes its deal even if that was begun by its number.
    idle = state in (DailyState.NEW, DailyState.LOST)
    if idle and lobby.saver.begun(rules, likely_dailies(rules, when)):
        state = DailyState.UNDER_WAY
    label = DailyDeal(day or rules, state, streak)
    return Item(label, lambda: lobby.deal(daily_game(lobby, rules, when)))


def daily_game(lobby: Lobby, rules: Rules, chosen: date | None) -> Work[Reply]:
    """One that is won already opens its menu instead."""
    day = lobby.saver.day(chosen)
    stored = lobby.saver.dailies(rules, day.date)
    if won := stored.won:
        told = DailyDone(day, lobby.saver.tally(rules).daily_streak)
        return Reply([told, *lobby.menus.open(partial(_game, lobby, won))])
    return (yield from lobby.dealer.daily(rules, stored))


def statistics(lobby: Lobby) -> Menu:
    if not (tallies := lobby.saver.tallies()):
        return page("entry.statistics", "stats.none")
    if lobby.typed:  # a typed command gets one answer
        return page("entry.statistics", *(row for t in tallies for row in (t, *_figures(t)[1:])))
    items = (
        Item(tally, opens=partial(page, Phrase("title.kind", tally.rules), *_figures(tally)))
        for tally in tallies
    )
    return Menu("entry.statistics", (*items, Item("entry.reset", opens=partial(resets, lobby))))


def _figures(tally: Tally) -> list[Label]:
    return [Figure(tally, name) for name in tally.figures]


def resets(lobby: Lobby) -> Menu:
    items = tuple(Item(t, opens=partial(_reset, lobby, t.rules)) for t in lobby.saver.tallies())
    return Menu("title.reset", items) if items else page("entry.statistics", "stats.none")


def _reset(lobby: Lobby, rules: Rules) -> Menu:
    def reset() -> list[Event]:
        done: list[Event] = [Note.STATISTICS_RESET] if lobby.saver.reset(rules) else []
        if done and lobby.own and lobby.own.rules == rules:
            lobby.own.best_before = lobby.own.record.result = None
        return done + lobby.menus.back_from("title.sure_to_reset", "title.reset")

    return _question(lobby, Phrase("title.sure_to_reset", rules), "entry.yes_reset", reset)
