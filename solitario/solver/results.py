"""What the solver says."""

from enum import StrEnum, auto
from typing import NamedTuple

from solitario.engine.cards import Card
from solitario.engine.moves import Move


class Verdict(StrEnum):
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


class Difficulty(StrEnum):
    ANY = auto()
    EASY = auto()
    HARD = auto()


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # they win with auto-move off


class Advice(NamedTuple):
    move: Move
    aim: Card | None = None  # the seen card that a draw fetches
    draws: int = 0  # how many draws away the aim is, this one included
    auto_spoils: bool = False  # the chain after this move breaks the only plan found
    later: tuple[Move, ...] = ()  # the next moves of its plan


class Outlook(NamedTuple):
    verdict: Verdict
    advice: Advice | None = None  # if winnable, and not yet won
    last_winnable: int | None = None  # unless winnable: an index into the game's steps
    exact: bool = True  # the step after last_winnable, or else the deal, is proved lost


class Cause(StrEnum):
    MISTAKE = auto()
    LUCK = auto()
    DEAL = auto()
    UNKNOWN = auto()


class Damage(StrEnum):
    BLOCKS = auto()
    STRANDS = auto()  # nothing is left for `card` to go on, or to leave with
    TOO_SOON = auto()  # the card went up, and every win builds on it
    SHIFTS = auto()  # it left the waste, which changed the cards that later draws bring
    LAST_CELL = auto()
    LAST_COLUMN = auto()
    TURNED = auto()  # `card`, where another would have won
    DREW = auto()  # likewise


class Harm(NamedTuple):
    damage: Damage
    card: Card | None = None
