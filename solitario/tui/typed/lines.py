"""Reading typed commands and moves."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from solitario.engine.cards import read_card
from solitario.engine.position import STOCK, Area
from solitario.engine.rules import Rules
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action, Command
from solitario.play.deal_numbers import read_deal_number
from solitario.play.events import Ask, Event, Remark, remark
from solitario.play.keymap import Keymap
from solitario.play.replies import Question
from solitario.play.session import Session
from solitario.tui.menu_names import by_name
from solitario.tui.typed.vocabulary import Direction, Vocabulary, vocabulary

LONGEST_LINE = 1000
_ASKS = {Action.FIND: Ask.CARD, Action.FITS: Ask.FITS, Action.DEAL: Ask.DEAL}
_STEPS = {",": Action.EARLIER, ".": Action.LATER}
_QUOTED = 40  # characters of a mistake that are said back


def obey_line(session: Session, say: Wording, line: str) -> list[Event]:
    """A mistake leaves an offer standing, so that the "yes" can be typed again."""
    asking = session.pending.ask if isinstance(session.pending, Question) else None
    in_menu = bool(session.menus.stack)
    understood = read_line(line, say.language, asking, in_menu, session.rules)
    if in_menu and not asking and len(line) <= LONGEST_LINE:
        named = by_name(session, say, line, isinstance(understood, Command))
        if named is not None:
            return named
    if isinstance(understood, Command):
        return session.handle(understood)
    if asking:
        session.pending = None
    return [understood]


def read_line(
    line: str,
    language: str,
    asking: Ask | None = None,
    in_menu: bool = False,
    rules: Rules | None = None,
) -> Command | Remark:
    """A command, or what is wrong with the line."""
    if len(line) > LONGEST_LINE:
        return remark("typing.too_long", limit=LONGEST_LINE)
    known = vocabulary(language, rules)
    words = known.words(line)
    if not words and (signs := line.strip("\ufeff").strip()[:_QUOTED]):
        return Command(_STEPS[signs]) if signs in _STEPS else remark("typing.strange", word=signs)
    if not words:
        return Command(Action.NO if asking else Action.YES)
    action, rest = known.action(words[0]), words[1:]
    if asking and not action:
        return read_answer(line, language, asking, rules)
    if in_menu and re.fullmatch(r"[0-9]{1,3}", " ".join(words)):
        return Command(Action.CHOOSE, int(words[0]))
    if " ".join(words) in known.back:
        return Command(Action.MENU) if in_menu else remark("typing.no_menu")
    if action in _ASKS and rest:
        argument = line.split(maxsplit=1)[-1] if " " in line.strip() else " ".join(rest)
        return read_answer(argument, language, _ASKS[action], rules)
    if action is Action.COLUMN and len(rest) < 2:
        named = known.with_columns(words)[-1:]
        piles = [pile for pile, _ in known.pile_readings(named)] if rest else []
        return Command(action, source=piles[0]) if piles else remark("typing.which_column")
    if action is Action.COLUMN and (piles := [p for p, on in known.pile_readings(rest) if not on]):
        return Command(action, source=piles[0])  # as in "column cell 2"
    if action and not rest:
        return Command(action)
    if known.piles.get(line.strip().lower()) == STOCK:
        return Command(Action.COLUMN, source=STOCK)
    if action is Action.HELP and (about := known.action(rest[0])):
        is_page = about in (Action.RULES, Action.ADVICE)
        return Command(about) if is_page else Command(action, about=about)
    return _move(words, known) or _move_quoted(line, known) or _mistake(line, words, known)


def read_answer(text: str, language: str, ask: Ask, rules: Rules | None = None) -> Command | Remark:
    known, quoted = vocabulary(language, rules), text.strip()[:_QUOTED]
    if ask is Ask.DEAL:
        if (number := read_deal_number(text)) is None:
            return remark("typing.not_a_number", text=quoted)
        return Command(Action.DEAL, number or -1)  # 0 would ask again without saying why
    words = _without_fillers(known.words(text), known)
    for cards, rest in known.card_readings(words, lone_ranks=True) if words else ():
        if not rest:
            return Command(Action.FITS if ask is Ask.FITS else Action.FIND, cards=cards)
    return remark("typing.not_a_card", text=quoted)


def _without_fillers(words: list[str], known: Vocabulary) -> list[str]:
    return [word for word, _ in _directed(words, known)]


def _directed(words: list[str], known: Vocabulary) -> Iterator[tuple[str, Direction | None]]:
    """Each word but the fillers, with the direction given before it. A leading "a" is the ace."""
    direction = None
    for at, word in enumerate(words):
        if word not in known.fillers or (at, word) == (0, "a"):
            yield word, direction
            direction = None
        else:
            direction = known.directions.get(word, direction)


def _move(typed: list[str], known: Vocabulary) -> Command | None:
    directed = list(_directed(known.with_columns(typed), known))
    words, directions = [word for word, _ in directed], [direction for _, direction in directed]
    if not words or directions[0] in (Direction.TO, Direction.ONTO):
        return None
    if Direction.FROM in directions[1:]:
        return _move_of_a_rank(words, directions, known)
    for command, rest in _subjects(words, known, Direction.ONTO in directions):
        if not rest:
            return command
        # "On 8" may be the column or the card. Play knows which of them is possible.
        on_a_number = directions[-len(rest)] is Direction.ONTO
        piles = [pile for pile, left in known.pile_readings(rest) if not left]
        parents = [cards for cards, left in known.card_readings(rest, on_a_number) if not left]
        if piles and piles[0].area is not Area.COLUMN:
            return command._replace(target=piles[0])
        if piles or parents:
            return command._replace(target=next(iter(piles), None), onto=next(iter(parents), ()))
    return _move_of_a_rank(words, directions, known)


def _subjects(
    words: list[str], known: Vocabulary, onto: bool
) -> Iterator[tuple[Command, list[str]]]:
    """Each way to read what is to move. In "5 on 6", the 5 too may be a card or a column."""
    for cards, rest in known.card_readings(words):
        yield Command(Action.MOVE, cards=cards), rest
    for pile, rest in known.pile_readings(words):
        ranks = [cards for cards, left in known.card_readings(words, True) if left == rest]
        if onto and ranks and pile.area is Area.COLUMN:
            yield Command(Action.MOVE, cards=ranks[0], or_column=pile), rest
        else:
            yield Command(Action.MOVE, source=pile), rest


def _move_quoted(line: str, known: Vocabulary) -> Command | None:
    """A whole move as the game gives it: numbered by `solve`, or with its reason after it."""
    first, *later = map(known.words, re.split("[,.] ", re.sub(r"^\s*[0-9]+\. ", "", line)))
    if any(_is_an_order(words, known) for words in later):
        return None  # it must not be dropped unheard
    move = _move(first, known)
    return move if move and move.cards and (move.target or known.only_clears) else None


def _is_an_order(words: list[str], known: Vocabulary) -> bool:
    if len(words) == 3 and words[1] in known.out_of and words[2].isdigit():
        return False  # an offer's place among the others
    move = _move(words, known)
    return (
        bool(move and (move.target or move.onto or known.only_clears))
        or known.action(" ".join(words)) is not None
    )


def _move_of_a_rank(
    words: list[str], directions: list[Direction | None], known: Vocabulary
) -> Command | None:
    """Or of a card, with the pile that it leaves, as in "7S 3-10", which tells doubles apart."""
    for cards, rest in known.card_readings(words, lone_ranks=True):
        move = Command(Action.MOVE, cards=cards)
        for first, left in known.pile_readings(rest) if rest else ():
            leads = directions[-len(rest)]
            if leads and not left:
                is_source = leads is Direction.FROM
                return move._replace(source=first) if is_source else move._replace(target=first)
            for second, more in known.pile_readings(left) if left else ():
                first_leaves = leads in (None, Direction.FROM)
                if not more and first_leaves != (directions[-len(left)] is Direction.FROM):
                    source, target = (first, second) if first_leaves else (second, first)
                    return move._replace(source=source, target=target)
    return None


def _mistake(line: str, words: list[str], known: Vocabulary) -> Remark:
    language, quoted = known.language, line.strip()[:_QUOTED]
    if len(words) == 1 and (action := Keymap().command(words[0]).action) in TYPED:
        return remark("typing.unknown", word=quoted, nearest=Wording(language)(f"typed.{action}"))
    nouns = [*known.ranks, *known.suits, *known.piles]
    familiar = {*known.commands, *known.fillers, *known.colours, *known.short_cards, *nouns}
    for at, word in enumerate(word[:_QUOTED] for word in words):
        if word.isalpha() and len(word) > 1 and word not in familiar and not read_card(word):
            fitting = nouns if at else [*known.commands, *nouns]
            if near := get_close_matches(word, [w for w in fitting if w in known.own], n=1):
                return remark("typing.unknown", word=word, nearest=near[0])
            return remark("typing.strange", word=word)
    if words[0] in known.commands and words[0] not in (*known.piles, *known.fillers):
        return remark("typing.unknown", word=quoted, nearest=words[0])
    return remark("typing.not_a_move", text=quoted)
