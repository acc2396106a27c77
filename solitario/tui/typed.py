"""Reading typed commands and moves, in the game's language or in English."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solitario.engine.cards import RANKS, Card, Suit, plain_suits, read_card
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, WASTE, Area, Pile, column
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action, Command
from solitario.play.events import Ask, Remark, remark

LONGEST_LINE = 1000

_PILE_LETTERS = {"w": WASTE, "f": ANY_FOUNDATION, "c": ANY_CELL}
_PILE_WORDS = {"waste": WASTE, "foundation": ANY_FOUNDATION, "cell": ANY_CELL}
_SHORTHAND = {"?": Action.HELP, "exit": Action.QUIT, "y": Action.YES, "n": Action.NO}
_NUMBERED_PILE = re.compile(r"([cf])([1-4])")


class Vocabulary(NamedTuple):
    commands: dict[str, Action]
    ranks: dict[str, int]
    suits: dict[str, Suit]
    piles: dict[str, Pile]
    fillers: set[str]
    run_length: re.Pattern[str]  # as in "and 2 more", so that a move can be typed as it is said


@cache
def _vocabulary(language: str) -> Vocabulary:
    wordings = Wording("en"), Wording(language)
    runs = (say("card.run", more, card="") for say in wordings for more in range(12, 0, -1))
    known = Vocabulary({}, {}, {}, {}, set(), re.compile("|".join(map(re.escape, runs))))
    for say in wordings:
        known.commands.update({_folded(say(f"typed.{action}")): action for action in TYPED})
        known.ranks.update({word: rank for rank, word in enumerate(say("words.ranks").split(), 1)})
        known.suits.update({say.suit(suit): suit for suit in Suit})
        for name, pile in _PILE_WORDS.items():
            known.piles.update(dict.fromkeys(say(f"words.{name}").split(), pile))
        known.fillers.update([*say("words.fillers").split(), say("typed.column")])
    return known


def read_line(
    line: str, language: str, asking: Ask | None = None, labels: Sequence[str] = ()
) -> Command | Remark:
    """A command, or what is wrong with the line. `labels` are the items of an open menu."""
    if len(line) > LONGEST_LINE:
        return remark("typing.too_long", limit=LONGEST_LINE)
    known = _vocabulary(language)
    words = _words(known.run_length.sub("", line))
    if not words:
        return Command(Action.NO if asking else Action.YES)
    first, rest = words[0], words[1:]
    action = known.commands.get(first) or _SHORTHAND.get(first)
    if asking and not action:
        return read_answer(line, language, asking)
    if labels and (number := _menu_item(words, labels, is_command=action is not None)) is not None:
        return Command(Action.CHOOSE, number)
    if action is Action.FIND and rest:
        return read_answer(" ".join(rest), language, Ask.CARD)
    if action is Action.DEAL and rest:
        return read_answer(" ".join(rest), language, Ask.DEAL)
    if action is Action.COLUMN and len(rest) < 2:
        pile = _pile(rest[0], known) if rest else None
        return Command(action, source=pile) if pile else remark("typing.which_column")
    if action and not rest:
        return Command(action)
    if action is Action.HELP and known.commands.get(rest[0]) in (Action.RULES, Action.ADVICE):
        return Command(known.commands[rest[0]])
    return _move(words, known) or _mistake(line, words, known)


def read_answer(text: str, language: str, ask: Ask) -> Command | Remark:
    known = _vocabulary(language)
    if ask is Ask.DEAL:
        digits = re.sub(r"[\s#]|[.,](?=[0-9]{3})", "", text)
        if not re.fullmatch(r"[0-9]{1,30}", digits):
            return remark("typing.not_a_number", text=text.strip())
        return Command(Action.DEAL, int(digits) or -1)  # 0 would ask again without saying why
    words = _words(text)
    words = words[:1] + [word for word in words[1:] if word not in known.fillers]
    if len(words) > 1 and words[0] in known.fillers and words[0] != "a":
        del words[0]
    # No pile can be meant here, so a lone letter is a rank: Q, or D for donna.
    initials = {word[0]: rank for word, rank in known.ranks.items() if rank > 10}
    known = known._replace(ranks=known.ranks | {k.lower(): v for k, v in RANKS.items()} | initials)
    for cards, rest in _cards(words, known):
        if not rest:
            return Command(Action.FIND, cards=cards)
    return remark("typing.not_a_card", text=text.strip())


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower())
    return "".join(char for char in letters if not unicodedata.combining(char))


def _words(line: str) -> list[str]:
    text = re.sub(r"\b(?:l|all|sull)['\u2019]", " ", _folded(plain_suits(line)))
    return re.sub(r"[-,.:;>!'\"\ufeff]", " ", text).split()


def _menu_item(words: list[str], labels: Sequence[str], is_command: bool) -> int | None:
    if len(words) == 1 and re.fullmatch(r"[0-9]{1,3}", words[0]):
        return int(words[0])
    named = [n for n, label in enumerate(labels, 1) if _words(label)[: len(words)] == words]
    # "deal" is the command, but "rules" in the options and "yes" among its values are items.
    if is_command and named and _words(labels[named[0] - 1].partition(":")[0]) != words:
        return None
    return named[0] if len(named) == 1 else None


def _pile(word: str, known: Vocabulary) -> Pile | None:
    if re.fullmatch(r"[1-9]", word):
        return column(int(word))
    if numbered := _NUMBERED_PILE.fullmatch(word):
        return _PILE_LETTERS[numbered[1]]._replace(number=int(numbered[2]))
    return _PILE_LETTERS.get(word) or known.piles.get(word)


def _suit(word: str, known: Vocabulary) -> Suit | None:
    """A suit's name, or enough of it. One letter is never enough."""
    suits = {suit for name, suit in known.suits.items() if len(word) > 1 and name.startswith(word)}
    return suits.pop() if len(suits) == 1 else None


def _cards(words: list[str], known: Vocabulary) -> Iterator[tuple[tuple[Card, ...], list[str]]]:
    """Each way to read a card, or a whole rank, off the front, with the words left over."""
    if not words:
        return
    first, rest = words[0], words[1:]
    if card := read_card(first):
        yield (card,), rest
    rank = known.ranks.get(first) or RANKS.get(first.upper())
    if rank and rest and (suit := _suit(rest[0], known)):
        yield (Card(rank, suit),), rest[1:]
    if rank and (first in known.ranks or first == "10"):
        yield tuple(Card(rank, suit) for suit in Suit), rest


def _move(words: list[str], known: Vocabulary) -> Command | None:
    ace = [words[0]] if words[0] == "a" else []  # in Italian, "a" is a filler too
    words = ace + [word for word in words[len(ace) :] if word not in known.fillers]
    readings = [(Command(Action.MOVE, cards=cards), rest) for cards, rest in _cards(words, known)]
    if words and (source := _pile(words[0], known)):
        readings.append((Command(Action.MOVE, source=source), words[1:]))
    for command, rest in readings:
        if not rest:
            return command
        target = _pile(rest[0], known)
        if target and len(rest) == 1:
            return command._replace(target=target)
        if target and target.area is Area.CELL and re.fullmatch(r"[1-4]", " ".join(rest[1:])):
            return command._replace(target=target._replace(number=int(rest[1])))
    return None


def _mistake(line: str, words: list[str], known: Vocabulary) -> Remark:
    from difflib import get_close_matches

    nouns = [*known.ranks, *known.suits, *known.piles]
    for at, word in enumerate(words):
        if (
            word.isalpha()
            and len(word) > 1
            and word not in (*known.commands, *known.fillers, *nouns)
        ):
            if read_card(word):
                continue
            candidates = [*known.commands, *nouns] if at == 0 else nouns
            near = get_close_matches(word[:40], candidates, n=1)
            if at == 0 and not near:
                near = get_close_matches(word[:40], known.commands, n=1, cutoff=0)
            if near:
                return remark("typing.unknown", word=word[:40], nearest=near[0])
    if words[0] in known.commands and words[0] not in (*known.piles, *known.fillers):
        return remark("typing.unknown", word=line.strip()[:40], nearest=words[0])
    return remark("typing.not_a_move", text=line.strip()[:40])
