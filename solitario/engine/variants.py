"""The variants by name."""

from functools import cache

from solitario.engine.freecell import FreeCell
from solitario.engine.klondike import Klondike
from solitario.engine.rules import Rules
from solitario.engine.spider import SpiderRules

VARIANTS: dict[str, type[Rules]] = {
    kind.variant: kind for kind in (Klondike, FreeCell, SpiderRules)
}


@cache  # each works out what builds on what once
def rules_for(variant: str, *in_order: object, **options: object) -> Rules:
    """Raises KeyError for an unknown variant, and ValueError for a bad value of its options."""
    return VARIANTS[variant](*in_order, **options)
