"""The comment that names a board's rules, as in `# solitario: klondike standard draw 3`."""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from solitario.engine.board_text.results import BoardError, Fault
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS

_MARK = re.compile(r"[#\s]*solitario\s*:", re.IGNORECASE)
_NEAR_MARK = re.compile(r"[#\s]*+solit\w*+\s*:", re.IGNORECASE)
# The deal's number says nothing of the rules.
_DEAL = re.compile(r"(?:\b(?:deal|game|partita|n)\b\W*+|#){1,2}[0-9][0-9.\s]*")


class Comment(NamedTuple):
    line: int
    variant: str
    options: dict[str, OptionValue]  # only those that it names


def write_comment(rules: Rules) -> str:
    named = rules.options.items() - unsaid(type(rules)).items()
    words = [_spelled(*option) for option in rules.options.items() if option in named]
    return " ".join(["# solitario:", rules.variant, *words])


def unsaid(kind: type[Rules]) -> dict[str, OptionValue]:
    """What a comment leaves out: a switch that is off, and the word for the usual pack."""
    usual = {name: values[0] for name, values in kind.choices.items()}
    return {name: value for name, value in usual.items() if value is False or name == "pack"}


def read_comment(comment: str, line: int) -> Comment | None:
    """None for any other comment. Raises BoardError for a slip in one that begins as ours do."""
    mark = _MARK.match(comment)
    text = _DEAL.sub(" ", comment[mark.end() :].lower()) if mark else ""
    words = re.findall(r"[^\W\d]+|\d+", text)
    if not words or _is_a_title(words):
        return None
    if words[0] not in VARIANTS:
        raise BoardError(Fault.UNREADABLE_RULES, line, words[0])
    choices = VARIANTS[words[0]].choices
    meanings = {_spelled(name, v): (name, v) for name in choices for v in choices[name]}
    meanings |= {f"{name} {v}": (name, v) for name in choices for v in choices[name]}
    options: dict[str, OptionValue] = {}
    left = iter(words[1:])
    for word in left:
        said = f"{word} {next(left, '')}" if word in choices and word not in meanings else word
        if said not in meanings or meanings[said][0] in options:
            raise BoardError(Fault.UNREADABLE_RULES, line, said.strip())
        options.update([meanings[said]])
    return Comment(line, words[0], options)


def read_near_miss(text: str, line: int) -> Comment | None:
    """With only its # lost, or else with its mark misspelt and an option named."""
    with suppress(BoardError):
        if mark := _NEAR_MARK.match(text):
            comment = read_comment(f"solitario:{text[mark.end() :]}", line)
            is_meant = comment and (comment.options or text.strip().startswith("solitario:"))
            return comment if is_meant else None
    return None


def _spelled(name: str, value: OptionValue) -> str:
    """A word speaks for itself, a switch is its name, and a number follows its name."""
    if isinstance(value, str):
        return value
    return name if value is True else f"{name} {value}"


def _is_a_title(words: list[str]) -> bool:
    """It names no game and no option. Solitario is also the Italian for any patience."""
    choices = [choice for kind in VARIANTS.values() for choice in kind.choices.items()]
    options = {word for name, values in choices for word in (name, *values) if type(word) is str}
    ours = [*VARIANTS, *options]
    return set(ours).isdisjoint(words) and not get_close_matches(words[0][:20], ours, cutoff=0.75)
