"""All that the board display may know: no unseen card is in it."""

from functools import lru_cache
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.moves import Move
from solitario.engine.position import Pile, View
from solitario.narration import menus
from solitario.narration.telling import describe
from solitario.narration.wording import Wording
from solitario.play.events import Standing
from solitario.play.menus.contents import Menu, Title
from solitario.play.replies import MoveOffer, Offer, Question
from solitario.play.session import Session
from solitario.play.table.focus import Focus
from solitario.play.table.table import Table


class TableScene(NamedTuple):
    view: View  # may hold seen cards that are face down again, which must not be drawn
    standing: Standing
    deal: int | None
    auto: bool
    next_tick: float | None  # the seconds until the clock changes, if it runs
    focus: Focus
    hand: tuple[Card, ...]
    targets: tuple[Pile, ...]  # where the cards in hand may go, or the offered move goes
    offer: Move | None
    offering: bool  # Enter would accept something, be it a move or not
    certain: bool


class MenuScene(NamedTuple):
    title: str
    labels: tuple[str, ...]
    at: int
    only_for_reading: bool
    tabular: bool  # its labels are a name, a colon and the rest
    closes: bool  # the start menu has nothing behind it


class Scene(NamedTuple):
    say: Wording
    theme: str
    mouse: bool
    table: TableScene | None
    menu: MenuScene | None
    asking: bool
    task: str  # what the tutorial is waiting for


def scene_of(session: Session, say: Wording) -> Scene:
    settings, stack = session.settings, session.menus.stack
    pending, tutorial = session.pending, session.tutorial
    asking, offer = (True, None) if isinstance(pending, Question) else (False, pending)
    table = _table(session.table, offer) if session.table else None
    menu = _menu(say, stack[-1]) if stack else None
    task = describe(say, tutorial.instruction(typed=False, again=True)) if tutorial else ""
    return Scene(say, settings.theme, settings.mouse, table, menu, asking, task)


def _menu(say: Wording, menu: Menu) -> MenuScene:
    return MenuScene(
        menus.title(say, menu),
        _labels(say, menu._replace(at=0)),
        menu.at,
        menu.only_for_reading,
        tabular=menu.title in (Title.OPTIONS, Title.KEYS),
        closes=menu.title is not Title.START,
    )


@lru_cache(maxsize=1)
def _labels(say: Wording, menu: Menu) -> tuple[str, ...]:
    return tuple(menus.label(say, item) for item in menu.items)


def _table(table: Table, offer: Offer | None) -> TableScene:
    offered = offer.option.move if isinstance(offer, MoveOffer) else None
    moves = [Move(card, pile) for card in table.hand[:1] for pile in table.rules.piles]
    return TableScene(
        table.view,
        table.standing,
        table.record.deal,
        table.record.auto != "off",
        1 - table.clock.seconds % 1 if table.clock.running else None,
        table.focus,
        table.hand,
        table.landings([offered] if offered else moves),
        offered,
        offer is not None,
        _is_certain(table, table.changes),
    )


@lru_cache(maxsize=1)
def _is_certain(table: Table, changes: int) -> bool:
    """Worked out once for each change, since it plays the game to its end."""
    return table.game.certain
