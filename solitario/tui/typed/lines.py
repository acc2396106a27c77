"""Reading typed commands and moves."""

import re
from difflib import get_close_matches

from solitario.engine.cards import read_card
from solitario.engine.position import STOCK
from solitario.engine.rules import Rules
from solitario.narration.wording import Wording
from solitario.play.commands import TYPED, Action, Command
from solitario.play.deal_numbers import read_deal_number
from solitario.play.events import Ask, Event, Remark, remark
from solitario.play.keymap import Keymap
from solitario.play.replies import Question
from solitario.play.session import Session
from solitario.tui.menu_names import by_name
from solitario.tui.typed.moves import read_move
from solitario.tui.typed.vocabulary import Vocabulary, vocabulary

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
    return read_move(line, known) or _mistake(line, words, known)


def read_answer(text: str, language: str, ask: Ask, rules: Rules | None = None) -> Command | Remark:
    known, quoted = vocabulary(language, rules), text.strip()[:_QUOTED]
    if ask is Ask.DEAL:
        if (number := read_deal_number(text)) is None:
            return remark("typing.not_a_number", text=quoted)
        return Command(Action.DEAL, number or -1)  # 0 would ask again without saying why
    words = [word.text for word in known.without_fillers(known.words(text))]
    for cards, rest in known.card_readings(words, lone_ranks=True) if words else ():
        if not rest:
            return Command(Action.FITS if ask is Ask.FITS else Action.FIND, cards=cards)
    return remark("typing.not_a_card", text=quoted)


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
