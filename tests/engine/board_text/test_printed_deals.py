"""A deal as people print it reads as itself, or is refused."""

import random
import re
from itertools import zip_longest

import pytest

from solitario.engine.board_text import BoardError, Guess, interpret_board
from solitario.engine.variants import rules_for

KINDS = [rules_for("freecell"), rules_for("klondike"), rules_for("klondike", "standard")]
TITLES = ["Deal 5", "Game #77", "FreeCell: a hard one", "Partita: 12", "My game\n=======", "2024"]
ENDINGS = ["Can it be won?", "Thanks,\nAda", "-- \nsent by phone", "The AS is buried: help", "# AH"]
NUMBERINGS = ["{n}. ", "{n}: ", "{n}) ", "{n:>3}\t", "[{n}] ", "{line} {n}: "]


def printed(rules, position, chance):
    """The text, whether it is in rows, and whether anything in it shows which way it runs."""
    columns = [
        [f"<{card}>" if depth < down else str(card) for depth, card in enumerate(cards)]
        for cards, down in zip(position.columns, position.down, strict=True)
    ]
    in_rows = chance.random() < 0.5
    grid = list(zip_longest(*columns, fillvalue="")) if in_rows else columns
    headed = in_rows and chance.random() < 0.4
    headings = [[str(n + 1) for n in range(rules.columns)]] if headed else []
    separator, width = chance.choice([(" ", 0), ("  ", 5), ("\t", 0), (",", 0), (" | ", 4)])
    ten = chance.choice(["T", "10"])
    lines = [
        separator.join(cell.replace("T", ten).ljust(width) for cell in cells).rstrip()
        for cells in (*headings, *grid)
    ]
    numbering = chance.choice(NUMBERINGS) if chance.random() < 0.3 else ""
    first, line = chance.choice([0, 1]), "Row" if in_rows else "Column"
    margin = len(numbering.format(n=1, line=line).expandtabs())
    lines = [" " * margin + text for text in lines[:headed]] + [
        numbering.format(n=n, line=line) + text for n, text in enumerate(lines[headed:], first)
    ]
    if position.stock:
        lines.insert(chance.choice([0, len(lines)]), "Talon: " + " ".join(map(str, position.stock)))
    return decorated("\n".join(lines), chance), in_rows, headed or "{line}" in numbering


def decorated(text, chance):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    decorations = [
        lambda: re.sub(r"(?<=[0-9ATJQK])[CDHS]\b", lambda suit: symbols[suit[0]], text),
        lambda: text.replace("\n", "\n\n"),
        lambda: f"```\n{text}\n```",
        lambda: chance.choice(TITLES) + "\n" * chance.randint(1, 2) + text,
        lambda: text + "\n" * chance.randint(1, 2) + chance.choice(ENDINGS),
        lambda: "\n" * chance.randint(0, 2) + text + "\n" * chance.randint(1, 3),
        lambda: re.sub(r"(?m)^", chance.choice(["> ", ">> ", "> > ", "    "]), text),
        lambda: text.lower(),
        lambda: text.replace("\n", "\r\n"),
    ]
    for decorate in decorations:
        if chance.random() < 0.3:
            text = decorate()
    return text


@pytest.mark.parametrize("rules", KINDS, ids=str)
def test_any_deal_reads_as_itself_and_rows_are_told(rules):
    chance, refused = random.Random(14), 0
    for _ in range(200):
        position = rules.deal(chance.randint(1, rules.last_deal))
        text, in_rows, marked = printed(rules, position, chance)
        if in_rows and not marked and rules == rules_for("klondike"):
            continue  # with its longest column first, it is also another deal's own text
        try:
            read = interpret_board(text)
        except BoardError:
            refused += 1
            continue
        pack = {"pack": "french"} if "pack" in rules.options else {}
        assert read.board == (rules.variant, position, pack), text
        doubtful = rules == rules_for("klondike") and not marked
        told = [Guess.COLUMNS] if doubtful else [Guess.ROWS] * in_rows
        assert list(read.assumed) == told, text
    assert refused < 4
