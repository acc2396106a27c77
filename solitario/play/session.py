"""One run of the game: commands in, events out, with the game stored in between."""

from datetime import date
from typing import Literal, NamedTuple

from solitario.engine.board_text import Board
from solitario.play.commands import Action, Command
from solitario.play.events import Event, MenuOpened, Note, Recall
from solitario.play.lobby import Lobby
from solitario.play.menus import archive
from solitario.play.menus.contents import open_main
from solitario.play.menus.items import Finding, Item, SettingValue, page
from solitario.play.modes import obey_in_modes
from solitario.play.replies import NewGameOffer, Question, Reply
from solitario.play.settings import FOR_THE_SIGHTED, Settings
from solitario.play.table.notices import Notices
from solitario.solver.work import Work

_RECALLS = {Action.REPEAT: 0, Action.EARLIER: -1, Action.LATER: 1}


class Opening(NamedTuple):
    """How a run begins."""

    how: Literal["menu", "new", "daily", "latest", "deal", "board", "tutorial"] = "menu"
    deal: int = 0
    board: Board | None = None
    day: date | None = None  # of the daily deal, if it is not today's


class Session(Lobby):
    """The lobby as the interface drives it. It never raises for a command or a failing store."""

    _last: Command | None = None
    _today: date | None = None

    @property
    def settings_heard(self) -> Settings:
        """In a list of voices, rates or volumes, each is heard as the focus reaches it."""
        stack = self.menus.stack
        if stack and isinstance(label := stack[-1].item.label, SettingValue):
            return self.settings.changed(**{label.setting.name: label.setting.value})
        return self.settings

    @property
    def searching(self) -> bool:
        """The player is waiting for an answer."""
        return self.search.running

    @property
    def holds_keys(self) -> bool:
        """M's search is short, and the keys typed ahead of its answer are meant for that answer."""
        return self.searching and self._last is not None and self._last.action is Action.MOVES

    @property
    def warning_due(self) -> bool:
        """The position is being searched, to warn if it is lost."""
        adviser = self.background.adviser
        return bool(adviser and adviser.watch.running and self.busy)

    @property
    def busy(self) -> bool:
        """A search wants `work` to be called."""
        if isinstance(self.pending, Question | NewGameOffer) and not self.searching:
            return False  # late news would take the place of a question that is still open
        return bool(self.background.next_search(self.typed) or self._pending_notices())

    def open(self, opening: Opening) -> Work[list[Event]]:
        """Choosing a deal may take a search, which the caller may want to leave."""
        self._today = self.saver.day().today
        rules, variant = self.settings.game_rules, str(self.preferences.flags.get("variant", ""))
        last = self.saver.last_game() if opening.how in ("menu", "tutorial") else None
        if last and not variant:
            self.preferences.follow(last)
        match opening.how:
            case "menu" if not last:
                open_main(self)
                reply = Reply([MenuOpened(self.menus.stack[0], briefly=True), Note.WELCOME])
            case "menu":
                reply = Reply(open_main(self))
            case "tutorial":
                reply = Reply(self.start_tutorial(variant))
            case "daily":
                open_main(self)  # in case it is won, and there is nothing to deal
                reply = yield from archive.daily_game(self, rules, opening.day)
            case "new":
                reply = yield from self.dealer.new(rules)
            case "latest":
                reply = yield from self.dealer.latest(rules)
            case _ if opening.board:
                reply = self.dealer.board(opening.board)
            case _:
                reply = self.dealer.numbered(rules, opening.deal)
        return self._settled(self.take(reply))

    def answer_about_reader(self, answer: str) -> None:
        """The first run's question. Someone with games or choices of their own keeps those."""
        self.change_setting("screen_reader", answer)
        if answer == "no" and not self.saver.last_game():
            for name, value in FOR_THE_SIGHTED.items():
                untouched = self.settings.value(name) == Settings().value(name)
                if untouched and name not in self.preferences.flags:
                    self.change_setting(name, value)

    def handle(self, command: Command) -> list[Event]:
        """Empty only when a search will answer later."""
        if command.action in _RECALLS:  # they change nothing, and leave an offer standing
            return [Recall(_RECALLS[command.action])]
        if self._today != (today := self.saver.day().today):
            self._today = today
            self.menus.refresh()
        again = command == self._last
        self._last = None if again else command
        return self._settled(obey_in_modes(self, command, again))

    def choose(self, item: Item) -> list[Event]:
        """An item that was named from a menu above its own."""
        self.search.stop()
        self.pending = self._last = None
        return self._settled(self.menus.perform(item))

    def work(self) -> list[Event]:
        """One slice of a search. Empty until it has something to say."""
        if not self.searching and (notices := self._pending_notices()):
            events = notices.work()
        else:
            search = self.background.next_search(self.typed)
            events = self.take(search.advance()) if search else []
        return self._settled(events) if events else []

    def show_report(self, findings: list[str]) -> list[Event]:
        return self._settled(self.menus.open(lambda: page("title.doctor", *map(Finding, findings))))

    def _pending_notices(self) -> Notices | None:
        """They wait while a menu is open."""
        table = None if self.menus.stack or self.over else self.table
        return table.notices if table and table.notices.pending and not table.game.won else None

    def _settled(self, events: list[Event]) -> list[Event]:
        """Bring the adviser, the clocks and the store up to date, before anything is announced."""
        if self.review and self.review.table.played_on:
            events = self.close() + events + self.search.stop()
            self.take(Reply(table=self.review.table))
        if not (self.table or self.menus.stack or self.over):
            events += open_main(self)
        table, own, background = self.table, self.own, self.background
        playing = not (self.menus.stack or self.over)
        background.turn_to(table, own, self.review)
        background.measure(None if self.typed else own)  # it would hold up the next typed line
        if background.adviser:
            events += background.adviser.catch_up(self.settings.warn and playing and table is own)
        for each in filter(None, (own, table)):
            each.run_clock(playing and each is table)
        if own:
            own.save_if_changed()
        self.renew_offer()
        return events + self.saver.failures()
