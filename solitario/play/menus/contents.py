"""The main menu, and the choice of a game."""

from functools import partial

from solitario.engine.variants import VARIANTS
from solitario.play.events import Ask, Compared, Event
from solitario.play.lobby import Lobby
from solitario.play.menus import archive, learning, options
from solitario.play.menus.items import Item, Menu, Phrase, Variant
from solitario.play.table.table import Table
from solitario.play.tutorial.lessons import COURSES


def open_main(lobby: Lobby) -> list[Event]:
    """After a win or a block, the result comes first."""
    own = lobby.own
    lobby.menus.stack.clear()
    opened = lobby.menus.open(partial(_main, lobby))
    if lobby.tutorial or not (own and _has_ended(own)):
        return opened
    best = own.best_before or lobby.saver.tally(own.rules)
    return [Compared(own.summary, best, own.solver_moves), *opened]


def _main(lobby: Lobby) -> Menu:
    own = lobby.own
    back = Item("entry.continue", lobby.back_to_table)
    settings = Item("entry.options", opens=partial(options.groups, lobby))
    leave = Item("entry.quit", lobby.quit)
    if lobby.tutorial:
        stop = Item("entry.leave_tutorial", partial(leave_tutorial, lobby))
        helps = Item("entry.help", opens=partial(learning.help_topics, lobby))
        return Menu("title.pause", (back, stop, settings, helps, leave))
    new = Item(Phrase("entry.new", lobby.preferences.kind), lobby.new_game)
    restart = Item("entry.restart", lobby.restart)
    learn = Item("entry.learn", opens=partial(learning.learn, lobby))
    usual = (
        Item("entry.choose", opens=partial(_games, lobby)),
        Item("entry.daily", opens=partial(archive.dailies, lobby)),
        Item("entry.yours", opens=partial(archive.yours, lobby)),
        settings,
    )
    if own and _has_ended(own):  # Learn makes room, and the key for help still works
        result = archive.looking_back(lobby, own.summary)
        return Menu("title.ended", (new, *result, restart, *usual, leave))
    if own and own.game.won:  # by the deal alone
        return Menu("title.ended", (new, *usual, learn, leave))
    if own:
        return Menu("title.pause", (back, restart, new, *usual, learn, leave))
    last = lobby.saver.agreeing(lobby.preferences.flags, 1)
    resume = (Item(Phrase("entry.resume", game), partial(lobby.resume, game)) for game in last)
    return Menu("title.start", (*resume, new, *usual, learn, leave), closes=False)


def leave_tutorial(lobby: Lobby) -> list[Event]:
    lobby.tutorial = lobby.pending = None
    return open_main(lobby)


def _has_ended(table: Table) -> bool:
    return table.record.played and (table.game.won or table.blocked)


def _games(lobby: Lobby) -> Menu:
    items = tuple(Item(Variant(name), opens=partial(_game, lobby, name)) for name in VARIANTS)
    return Menu("entry.choose", items, list(VARIANTS).index(lobby.preferences.kind.variant))


def _game(lobby: Lobby, variant: str) -> Menu:
    kind = lobby.preferences.kind
    rules = kind if kind.variant == variant else lobby.settings.rules_of(variant)
    names = [*rules.options, "difficulty"]
    lesson = Item("entry.tutorial", partial(lobby.start_tutorial, variant))
    items = (
        Item("entry.play", partial(lobby.new_game, rules)),
        *(options.setting(lobby, name, rules) for name in names),
        *([lesson] if variant in COURSES else []),
        Item("entry.deal", partial(lobby.ask, Ask.DEAL, rules)),
    )
    return Menu(Phrase("title.kind", rules), items)
