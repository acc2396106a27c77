"""Which game a board's text is of. Each variant's piles and pack come from its rules."""

from collections import Counter

from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.board_text.layout import dealt_in_rows
from solitario.engine.board_text.lines import SortedLines
from solitario.engine.board_text.pack import cards_of, sample_deals
from solitario.engine.position import Area
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS


def fitting_rules(lines: SortedLines, expected: str | None) -> list[Rules]:
    """One variant, under each choice of options that its comment and its cards leave open."""
    told = lines.rules.options if lines.rules else {}
    named = Counter(word.card for words in lines.piles for word in words if word.card)
    surplus = {
        rules: (named - cards_of(deal)).total()
        for rules, deal in sample_deals(_variant(lines, expected)).items()
        if told.items() <= rules.options.items()
    }
    return [rules for rules in surplus if surplus[rules] == min(surplus.values())]


def shared_options(fitting: list[Rules]) -> dict[str, OptionValue]:
    return {
        name: value
        for name, value in fitting[0].options.items()
        if all(rules.options[name] == value for rules in fitting)
    }


def _variant(lines: SortedLines, expected: str | None) -> type[Rules]:
    areas = lines.labelled.keys() & {Area.STOCK, Area.WASTE}
    kinds = {
        name: kind
        for name, kind in VARIANTS.items()
        if (areas <= {pile.area for pile in kind.stock_piles} if areas else not kind.stock_piles)
    }
    if comment := lines.rules:
        if comment.variant not in kinds:
            raise BoardError(Fault.RULES_OF_ANOTHER_GAME, comment.line, comment.variant)
        return kinds[comment.variant]
    width = max(len(lines.headings), len(lines.table))
    # Failing a deal in rows, the narrowest with room, since blank lines may be more columns.
    return min(
        kinds.values(),
        key=lambda kind: (
            not dealt_in_rows(lines.table, kind),
            kind.columns < width,
            kind.columns,
            kind.variant != expected,
        ),
    )
