"""How a game declares its piles: what each accepts, and what it releases."""

from collections.abc import Callable
from typing import NamedTuple

from solitario.engine.cards import Card, Pack
from solitario.engine.position import Area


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
    releases: bool = True  # its last card may leave


def cells(number: int) -> Piles:
    return Piles(Area.CELL, number, starts=always)


def foundations(pack: Pack, releases: bool = False) -> Piles:
    """One for each suit in each pack."""
    number = len(pack.suits) * pack.times
    return Piles(Area.FOUNDATION, number, pack.is_lowest, pack.up_in_suit, releases=releases)
