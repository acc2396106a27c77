"""How a game declares its piles: what each accepts, and what it releases."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from solitario.engine.cards import Card, Pack
from solitario.engine.position import Area, Place


def always(*_: Card) -> bool:
    return True


def never(*_: Card) -> bool:
    return False


class Piles(NamedTuple):
    """All those of one area. Each rule about two cards takes the upper one first."""

    area: Area
    number: int = 1
    starts: Callable[[Card], bool] = never  # may go there when it is empty
    builds: Callable[[Card, Card], bool] = never  # may go on its last card
    carries: Callable[[Card, Card], bool] = never  # leaves along with the card under it
    releases: bool = True  # its last card may leave, and so shows
    places: tuple[Place, ...] = ()  # of the cards of peaks


def stock(shows: bool = False) -> Piles:
    return Piles(Area.STOCK, releases=shows)


def peaks(*rows: Iterable[int]) -> Piles:
    """Each row, from the top, gives where its cards lie, in halves of a card's width."""
    places = tuple(Place(row, x) for row, across in enumerate(rows) for x in across)
    return Piles(Area.PEAK, len(places), places=places)


def cells(number: int) -> Piles:
    return Piles(Area.CELL, number, starts=always)


def foundations(pack: Pack, releases: bool = False) -> Piles:
    """One for each suit in each pack."""
    number = len(pack.suits) * pack.times
    return Piles(Area.FOUNDATION, number, pack.is_lowest, pack.up_in_suit, releases=releases)
