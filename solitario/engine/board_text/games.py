"""Which game a board's text is of. Each variant's piles and pack come from its rules."""

from collections import Counter

from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.board_text.layout import dealt_in_rows
from solitario.engine.board_text.lines import SortedLines
from solitario.engine.board_text.pack import cards_of_runs, finished_suits, sample_deals
from solitario.engine.cards import Card
from solitario.engine.position import Area
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS

# More cards than this beyond a variant's pack are no slip, but a sign of a larger pack.
MOST_SLIPS = 6


def fitting_rules(lines: SortedLines, expected: str | None) -> list[Rules]:
    """One variant, under each choice of options that its cards leave open."""
    named = Counter(word.card for words in lines.piles for word in words if word.card)
    named.update(cards_of_runs(finished_suits(lines.runs)))
    surplus = _surplus(_variant(lines, named, expected), named)
    return [rules for rules in surplus if surplus[rules] == min(surplus.values())]


def as_commented(lines: SortedLines, fitting: list[Rules]) -> list[Rules]:
    """Those of them that the board's comment allows."""
    if not (comment := lines.rules):
        return fitting
    if allowed := [rules for rules in fitting if comment.options.items() <= rules.options.items()]:
        return allowed
    told = " ".join(f"{name} {value}" for name, value in comment.options.items())
    raise BoardError(Fault.RULES_OF_ANOTHER_GAME, comment.line, told)


def shared_options(fitting: list[Rules]) -> dict[str, OptionValue]:
    return {
        name: value
        for name, value in fitting[0].options.items()
        if all(rules.options[name] == value for rules in fitting)
    }


def _surplus(kind: type[Rules], named: Counter[Card]) -> dict[Rules, int]:
    """How many of the cards each of the variant's packs lacks."""
    return {rules: (named - Counter(rules.pack.cards)).total() for rules in sample_deals(kind)}


def _variant(lines: SortedLines, named: Counter[Card], expected: str | None) -> type[Rules]:
    has_stock = bool(lines.labelled.keys() & {Area.STOCK, Area.WASTE})
    kinds = {
        name: kind
        for name, kind in VARIANTS.items()
        if (kind().collects_runs if lines.runs else kind().has(Area.STOCK) == has_stock)
    }
    if comment := lines.rules:
        if comment.variant not in kinds:
            raise BoardError(Fault.RULES_OF_ANOTHER_GAME, comment.line, comment.variant)
        return kinds[comment.variant]
    width = max(len(lines.headings), len(lines.table))
    # One pack, unless the cards are too many for it. Then, failing a deal in rows, the narrowest
    # with room, since blank lines may be more columns.
    return min(
        kinds.values(),
        key=lambda kind: (
            min(_surplus(kind, named).values()) > MOST_SLIPS,
            kind().pack.has_doubles,
            not dealt_in_rows(lines.table, kind),
            kind().columns < width,
            kind().columns,
            kind.variant != expected,
        ),
    )
