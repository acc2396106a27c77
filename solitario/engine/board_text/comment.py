"""The comment that names a board's rules, as in `# solitario: klondike standard draw 3`."""

import re
from typing import NamedTuple

from solitario.engine.board_text.faults import BoardError, Fault
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS

_MARK = re.compile(r"[#\s]*solitario\s*:", re.IGNORECASE)


class RulesComment(NamedTuple):
    line: int
    variant: str
    options: dict[str, OptionValue]  # only those that it names


def write_comment(rules: Rules) -> str:
    """A word speaks for itself, and a number follows its option's name."""
    options = (
        f"{name} {value}" if isinstance(value, int) else value
        for name, value in rules.options.items()
    )
    return " ".join(["# solitario:", rules.variant, *options])


def read_comment(comment: str, line: int) -> RulesComment | None:
    """None for any other comment. Raises BoardError for a slip in one that begins as ours do."""
    mark = _MARK.match(comment)
    words = re.findall(r"[^\W\d]+|\d+", comment[mark.end() :].lower()) if mark else []
    return _rules_in(words, line) if words and _is_about_rules(words) else None


def _rules_in(words: list[str], line: int) -> RulesComment:
    variant, *rest = words
    if variant not in VARIANTS:
        raise BoardError(Fault.UNREADABLE_RULES, line, variant)
    choices = VARIANTS[variant].choices
    options: dict[str, OptionValue] = {}
    left = iter(rest)
    for word in left:
        names, text = ([word], next(left, "")) if word in choices else (list(choices), word)
        meant = [(name, value) for name in names for value in choices[name] if str(value) == text]
        if len(meant) != 1 or meant[0][0] in options:
            named = f"{word} {text}".strip() if word in choices else word
            raise BoardError(Fault.UNREADABLE_RULES, line, named)
        options.update(meant)
    return RulesComment(line, variant, options)


def _is_about_rules(words: list[str]) -> bool:
    """Unlike a title, such as "# Solitario: Klondike deal 5"."""
    if len(words) == 1:
        return words[0] in VARIANTS
    options = {
        word
        for kind in VARIANTS.values()
        for name, values in kind.choices.items()
        for word in (name, *values)
        if isinstance(word, str)
    }
    if not options.isdisjoint(words):
        return True
    from difflib import get_close_matches

    return words[0] in VARIANTS and bool(get_close_matches(words[1][:20], options, cutoff=0.75))
