"""The register of games, in the order that they are offered."""

from functools import cache

from solitario.engine.games import freecell, golf, klondike, pyramid, spider, tripeaks, yukon
from solitario.engine.rules import Rules

_GAMES: tuple[type[Rules], ...] = (
    klondike.Klondike,
    freecell.FreeCell,
    spider.Spider,
    yukon.Yukon,
    golf.Golf,
    tripeaks.TriPeaks,
    pyramid.Pyramid,
)
VARIANTS = {kind.variant: kind for kind in _GAMES}


@cache  # each works out what builds on what once
def rules_for(variant: str, *in_order: object, **options: object) -> Rules:
    """Raises KeyError for an unknown variant, and ValueError for a bad value of its options."""
    return VARIANTS[variant](*in_order, **options)
