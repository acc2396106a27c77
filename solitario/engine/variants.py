"""The variants by name."""

from collections.abc import Callable

from solitario.engine.freecell import FreeCell
from solitario.engine.klondike import Klondike
from solitario.engine.rules import Rules

VARIANTS: dict[str, Callable[[str, int], Rules]] = {
    Klondike.variant: Klondike,
    FreeCell.variant: lambda rule_set, draw: FreeCell(),
}


def rules_for(variant: str, rule_set: str = "traditional", draw: int = 1) -> Rules:
    """A variant ignores the options that it does not have."""
    return VARIANTS[variant](rule_set, draw)
