"""The menus of stored games: unfinished ones, the history, the daily deals and the statistics."""

from datetime import date

from solitario.engine.rules import Rules
from solitario.play.daily import likely_dailies
from solitario.play.days import DailyState
from solitario.play.menus.contents import Entry, Item, Menu, Title
from solitario.play.preferences import Preferences
from solitario.play.records import Summary, Tally
from solitario.play.saving import Saver

UNFINISHED_PAGE, HISTORY_PAGE, WEEK = 20, 10, 7
_BACK = Item(Entry.BACK)


class Archive:
    """Makes these menus from the store, each from the item that leads to it."""

    def __init__(self, preferences: Preferences, saver: Saver) -> None:
        self._preferences, self._saver = preferences, saver

    def entries(self) -> tuple[Item, ...]:
        """Those in the start and pause menus. A newcomer meets only the first."""
        saver, today = self._saver, self._saver.day().date
        items = [Item(Entry.DAILY, value=self._state(self._preferences.settings.game_rules, today))]
        items += [Item(Entry.UNFINISHED)] if saver.unfinished(1) else []
        items += [Item(Entry.HISTORY)] if saver.played(1) else []
        return tuple(items)

    def page(self, item: Item) -> Menu | None:
        """None if the item leads to none of these."""
        menu = self._page(item)
        return menu and menu._replace(source=item)

    def statistics_in_full(self) -> Menu:
        """For typed commands, which get one answer."""
        items = tuple(Item(Entry.FIGURES, about=tally) for tally in self._saver.tallies())
        return Menu(Title.TALLY, items) if items else _NO_STATISTICS

    def _page(self, item: Item) -> Menu | None:
        about, place = item.about, int(item.value) if isinstance(item.value, int) else 0
        match item.entry:
            case Entry.UNFINISHED | Entry.OLDER:
                return self._unfinished(place)
            case Entry.DISCARDS:
                games = self._saver.unfinished(UNFINISHED_PAGE, place)
                items = (Item(Entry.DISCARD_THIS, about=game) for game in games)
                return Menu(Title.DISCARD, (*items, _BACK))
            case Entry.HISTORY | Entry.OLDER_PLAYED:
                return self._history(place or None)
            case Entry.PLAYED if isinstance(about, Summary):
                return _game(about)
            case Entry.DAILIES | Entry.EARLIER_DAYS:
                kind = about.rules if isinstance(about, Summary) else about
                return self._week(kind if isinstance(kind, Rules) else None, place)
            case Entry.STATISTICS | Entry.RESET:
                return self._kinds(item.entry is Entry.RESET)
            case Entry.TALLY if isinstance(about, Tally):
                items = (Item(Entry.FIGURE, name, about=about) for name in about.figures)
                return Menu(Title.TALLY, tuple(items), about=about)
            case Entry.DISCARD | Entry.DISCARD_THIS:
                return _question(Title.SURE_TO_DISCARD, Item(Entry.YES_DISCARD, about=about))
            case Entry.RESET_THIS:
                return _question(Title.SURE_TO_RESET, Item(Entry.YES_RESET, about=about))
        return None

    def _unfinished(self, skip: int) -> Menu:
        games = self._saver.unfinished(UNFINISHED_PAGE + 1, skip)
        items = [Item(Entry.GAME, about=game) for game in games[:UNFINISHED_PAGE]]
        if len(games) > UNFINISHED_PAGE:
            items.append(Item(Entry.OLDER, value=skip + UNFINISHED_PAGE))
        if games:
            items.append(Item(Entry.DISCARDS, value=skip))
        return Menu(Title.UNFINISHED, (*items, _BACK))

    def _history(self, before: int | None) -> Menu:
        saver = self._saver
        games = saver.played(HISTORY_PAGE + 1, before)
        items = [
            Item(Entry.PLAYED, about=game, day=saver.day(game.day)) for game in games[:HISTORY_PAGE]
        ]
        if len(games) > HISTORY_PAGE:
            items.append(Item(Entry.OLDER_PLAYED, value=games[HISTORY_PAGE - 1].id))
        items = items or [Item(Entry.BACK, "stats.none")]
        return Menu(Title.HISTORY, (*items, Item(Entry.DAILIES), _BACK))

    def _week(self, rules: Rules | None, ago: int) -> Menu:
        saver, rules = self._saver, rules or self._preferences.settings.game_rules
        last = saver.day().date.toordinal() - ago
        days = [date.fromordinal(last - back) for back in range(WEEK)]
        items = [
            Item(Entry.DAY, value=self._state(rules, day), about=rules, day=saver.day(day))
            for day in days
        ]
        earlier = Item(Entry.EARLIER_DAYS, value=ago + WEEK, about=rules)
        return Menu(Title.DAILIES, (*items, earlier, _BACK), about=rules)

    def _state(self, rules: Rules, day: date) -> DailyState:
        """Choosing a day resumes its deal even if that was begun by its number."""
        state = self._saver.dailies(rules, day).state
        if state is DailyState.NEW and self._saver.begun(rules, likely_dailies(rules, day)):
            return DailyState.UNDER_WAY
        return state

    def _kinds(self, to_reset: bool) -> Menu:
        if not (tallies := self._saver.tallies()):
            return _NO_STATISTICS
        if to_reset:
            return Menu(Title.RESET, (*(Item(Entry.RESET_THIS, about=t) for t in tallies), _BACK))
        items = (Item(Entry.TALLY, about=tally) for tally in tallies)
        return Menu(Title.STATISTICS, (*items, Item(Entry.RESET), _BACK))


_NO_STATISTICS = Menu(Title.TALLY, (Item(Entry.TEXT, "stats.none"),))


def _game(game: Summary) -> Menu:
    entries = [Entry.REVIEW, Entry.AGAIN, Entry.SHARE]
    if game.unfinished:
        entries = [Entry.TAKE_UP, *entries, Entry.DISCARD]
    if game.daily:
        entries.append(Entry.DAILIES)
    items = (Item(entry, about=game) for entry in entries)
    return Menu(Title.GAME, (*items, _BACK), about=game)


def _question(title: Title, yes: Item) -> Menu:
    """The focus starts on No, so that a stray Enter does no harm."""
    return Menu(title, (Item(Entry.NO), yes), about=yes.about)
