"""A kind of game as it is stored: `klondike rules=standard draw=3`.

Defaults are left out, so that a game can gain an option and its stored rows stay as they are.
"""

from functools import cache

from solitario.engine.rules import Rules
from solitario.engine.variants import VARIANTS


def kind_of(rules: Rules) -> str:
    chosen = rules.options.items()
    others = (f"{name}={value}" for name, value in chosen if value != rules.choices[name][0])
    return " ".join([rules.variant, *others])


def rules_of(kind: str) -> Rules:
    """Raises KeyError for a kind that this version does not know."""
    return kinds_of(VARIANTS[str(kind).partition(" ")[0]])[kind]


@cache
def kinds_of(variant: type[Rules]) -> dict[str, Rules]:
    return {kind_of(rules): rules for rules in variant.kinds()}
