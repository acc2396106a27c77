"""All that the board display may know: no unseen card is in it."""

from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.moves import Move
from solitario.engine.position import Pile, View
from solitario.narration import menus
from solitario.narration.wording import Wording
from solitario.play.events import Standing
from solitario.play.focus import Focus
from solitario.play.handling import is_legal
from solitario.play.session import Session
from solitario.play.table import Table


class TableScene(NamedTuple):
    view: View  # may hold seen cards that are face down again, which must not be drawn
    standing: Standing
    deal: int | None
    auto: bool
    ticking: bool
    focus: Focus
    hand: tuple[Card, ...]
    targets: tuple[Pile, ...]  # where the cards in hand may go
    offer: Move | None


class MenuScene(NamedTuple):
    title: str
    labels: tuple[str, ...]
    at: int
    only_for_reading: bool


class Scene(NamedTuple):
    say: Wording
    theme: str
    mouse: bool
    table: TableScene | None
    menu: MenuScene | None


def scene_of(session: Session, say: Wording) -> Scene:
    settings, table, stack = session.sitting.settings, session.table, session.browser.stack
    menu = None
    if stack:
        top = stack[-1]
        labels = tuple(menus.label(say, item) for item in top.items)
        menu = MenuScene(menus.title(say, top), labels, top.at, top.only_for_reading)
    offer = session.offer.option.move if session.offer and session.offer.option else None
    return Scene(say, settings.theme, settings.mouse, _table(table, offer) if table else None, menu)


def _table(table: Table, offer: Move | None) -> TableScene:
    held = table.hand[:1]
    targets = [pile for pile in table.rules.piles for c in held if is_legal(table, Move(c, pile))]
    return TableScene(
        table.view,
        table.standing,
        table.record.deal,
        table.record.auto != "off",
        table.clock.running,
        table.focus,
        table.hand,
        tuple(targets),
        offer,
    )
