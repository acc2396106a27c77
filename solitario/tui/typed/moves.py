"""Reading a typed move: what moves, perhaps from where, and perhaps where to."""

import re
from collections.abc import Iterator

from solitario.engine.position import Area, Pile
from solitario.play.commands import Action, Command
from solitario.tui.typed.vocabulary import Direction, Term, Vocabulary


def read_move(line: str, known: Vocabulary) -> Command | None:
    line = known.place_in_list.sub("", line)
    return _move(known.words(line), known) or _quoted(line, known)


def _quoted(line: str, known: Vocabulary) -> Command | None:
    """A whole move as the game gives it: numbered by `solve`, or with its reason after it."""
    first, *later = map(known.words, re.split("[,.] ", re.sub(r"^\s*[0-9]+\. ", "", line)))
    if any(_is_an_order(words, known) for words in later):
        return None  # it must not be dropped unheard
    move = _move(first, known)
    return move if move and move.cards and (move.target or known.only_clears) else None


def _is_an_order(words: list[str], known: Vocabulary) -> bool:
    move = _move(words, known)
    return (
        bool(move and (move.target or move.onto or known.only_clears))
        or known.action(" ".join(words)) is not None
    )


def _move(typed: list[str], known: Vocabulary) -> Command | None:
    words = known.without_fillers(known.with_columns(typed))
    if not words or words[0].direction in (Direction.TO, Direction.ONTO):
        return None
    for subject, rest in _subjects(words, known):
        if move := _with_places(subject, rest, known):
            return move
    # A lone 7 or Q is a rank only where it is clear that piles follow, as in "7 3 10" or "Q to 4".
    for cards, left in known.card_readings(_texts(words), lone_ranks=True):
        rest = words[len(words) - len(left) :]
        if rest and (rest[0].direction or rest[1:]):
            return _with_places(Command(Action.MOVE, cards=cards), rest, known)
    return None


def _subjects(words: list[Term], known: Vocabulary) -> Iterator[tuple[Command, list[Term]]]:
    """Each way to read what is to move. In "5 on 6", the 5 may be a card or a column."""
    for cards, left in known.card_readings(_texts(words)):
        yield Command(Action.MOVE, cards=cards), words[len(words) - len(left) :]
    for pile, rest in _piles(words, known):
        ranks = [cards for cards, _ in known.card_readings([words[0].text], lone_ranks=True)]
        if ranks and pile.area is Area.COLUMN and rest and rest[0].direction is Direction.ONTO:
            yield Command(Action.MOVE, cards=ranks[0], or_column=pile), rest
        else:
            yield Command(Action.MOVE, source=pile), rest


def _with_places(move: Command, words: list[Term], known: Vocabulary) -> Command | None:
    """Of two piles the first is the source, unless the second is said to be."""
    if not words:
        return move
    if aimed := _with_target(move, words, known):
        return aimed
    for first, rest in _piles(words, known) if move.cards else ():
        if not rest:
            return move._replace(source=first)
        if aimed := _with_target(move._replace(source=first), rest, known):
            return aimed
        for second, left in _piles(rest, known):
            if not left and words[0].direction is not Direction.FROM:
                return move._replace(source=second, target=first)
    return None


def _with_target(move: Command, words: list[Term], known: Vocabulary) -> Command | None:
    """In "on 8" it may be the column or the card. Play knows which of them is possible."""
    if words[0].direction is Direction.FROM:
        return None
    pile = next((pile for pile, left in _piles(words, known) if not left), None)
    if pile and pile.area is not Area.COLUMN:
        return move._replace(target=pile)
    readings = known.card_readings(_texts(words), words[0].direction is Direction.ONTO)
    parents = next((cards for cards, left in readings if not left), ())
    return move._replace(target=pile, onto=parents) if pile or parents else None


def _piles(words: list[Term], known: Vocabulary) -> Iterator[tuple[Pile, list[Term]]]:
    for pile, left in known.pile_readings(_texts(words)):
        yield pile, words[len(words) - len(left) :]


def _texts(words: list[Term]) -> list[str]:
    return [word.text for word in words]
