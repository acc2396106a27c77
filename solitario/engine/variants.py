"""The register of games, in the order that they are offered."""

from functools import cache
from pkgutil import resolve_name

from solitario.engine.rules import Rules

_GAMES = (
    "klondike:Klondike",
    "freecell:FreeCell",
    "spider:Spider",
    "yukon:Yukon",
    "golf:Golf",
    "tripeaks:TriPeaks",
    "pyramid:Pyramid",
)
VARIANTS: dict[str, type[Rules]] = {
    kind.variant: kind for kind in (resolve_name(f"solitario.engine.games.{at}") for at in _GAMES)
}


@cache  # each works out what builds on what once
def rules_for(variant: str, *in_order: object, **options: object) -> Rules:
    """Raises KeyError for an unknown variant, and ValueError for a bad value of its options."""
    return VARIANTS[variant](*in_order, **options)
