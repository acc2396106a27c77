"""From a player's file to its game and position, or to the cause of a refusal."""

import re
from collections import Counter
from contextlib import suppress
from difflib import get_close_matches

from solitario.engine.board_text.comment import unsaid
from solitario.engine.board_text.layout import is_a_deal, lay_out, sample_deals, shape_of
from solitario.engine.board_text.lines import Lines
from solitario.engine.board_text.results import Board, BoardError, Fault, Guess, Interpretation
from solitario.engine.board_text.strict import GAP, cards_meant, position_of
from solitario.engine.cards import Pack
from solitario.engine.game import Deal
from solitario.engine.position import Area, with_copy_numbers
from solitario.engine.rules import OptionValue, Rules
from solitario.engine.variants import VARIANTS

MOST_SLIPS = 6  # more cards than this beyond a pack are a sign of a larger one

# Cards in a row, however they are spaced or joined.
_CARD = re.compile(r"(?:10|[1-9ATJQK]) ?[CDHS][\W_]{0,3}", re.IGNORECASE)
_CARDS = re.compile(f"(?:{_CARD.pattern}){{3,}}", re.IGNORECASE)
_FOR_REDEALS = ("redeals", "passes", "giri", "rigiri")
_JSON = re.compile(r'\s*+[\[{]\s*+[\[\]{}"]')


def interpret(text: str, expected: str | None) -> Interpretation:
    try:
        return _as_any_game(Lines(text), expected)
    except BoardError as error:
        if _JSON.match(text):
            raise BoardError(Fault.JSON) from error
        raise


def speaks_for_itself(text: str, rules: Rules) -> bool:
    """Whether it reads as that very game with no comment, and with nothing assumed."""
    with suppress(BoardError):
        if _usual_game(lines := Lines(text)) is type(rules):
            read = _as_game(lines, type(rules))
            return read.options == rules.options and not read.assumed
    return False


def _as_any_game(lines: Lines, expected: str | None) -> Interpretation:
    if not lines.labelled and not lines.table:
        raise BoardError(Fault.EMPTY)
    comment = lines.comment
    named = comment.variant if comment else expected
    if not named:
        _refuse_unlabelled_stock(lines)
    try:
        read = _as_game(lines, VARIANTS[named] if named else _usual_game(lines))
    except BoardError as error:
        _refuse_unlabelled_stock(lines)
        fits = _readings(lines)
        if not (named or fits) and (error.fault, error.text) == (Fault.UNREADABLE_CARD, GAP):
            raise BoardError(Fault.UNNAMED_PEAKS, error.line) from error
        if len(fits) != 1 or (named and Guess.ALL_FACE_UP in fits[0].assumed):
            raise
        if comment:
            raise BoardError(Fault.RULES_OF_ANOTHER_GAME, comment.line, comment.variant) from error
        return fits[0]
    if named or Guess.ALL_FACE_UP in read.assumed or _is_full(read.board):
        return read
    if dealt := next((fit for fit in _readings(lines) if _is_full(fit.board)), None):
        return dealt
    position, kind = read.board.position, VARIANTS[read.board.variant]
    if kind().has(Area.WASTE) and not any(position.down) and not position.cards_up:
        read.assumed[Guess.ALL_FACE_UP] = ""  # more like Golf under way than Klondike
    return read


def _readings(lines: Lines) -> list[Interpretation]:
    """As the usual game, and as each whose deal has that shape."""
    fits, usual = [], _usual_game(lines)
    for kind in VARIANTS.values():
        with suppress(BoardError):
            if kind is usual or is_a_deal(lay_out(lines, kind())[0], kind):
                fits.append(_as_game(lines, kind))
    return fits


def _is_full(board: Board) -> bool:
    return Deal(VARIANTS[board.variant](**board.options), board.position).is_full


def _usual_game(lines: Lines) -> type[Rules]:
    """The first in the register with a stock or without, as the text is, and room for its cards.

    So a new game never changes how a file is read. It needs its name, or a deal's shape.
    """
    has_stock = bool(lines.labelled.keys() & {Area.STOCK, Area.WASTE, Area.RUNS})
    packs = {rules.pack for kind in VARIANTS.values() for rules in kind.kinds()}
    too_small = {pack for pack in packs if _misfit(lines, pack)[0] > MOST_SLIPS}

    def unlike(kind: type[Rules]) -> tuple[bool, ...]:
        return (
            kind().has(Area.STOCK) != has_stock,
            Area.RUNS in lines.labelled and not kind().collects_runs,
            all(rules.pack in too_small for rules in kind.kinds()),
        )

    return min(VARIANTS.values(), key=unlike)


def _misfit(lines: Lines, pack: Pack) -> tuple[int, int]:
    """How many of the text's cards are not in the pack, and how many of the pack's it lacks."""
    named = lines.cards.copy()
    for area, (_, *words) in lines.labelled.items():
        with suppress(BoardError):  # a slip is named later
            for word in words[: 2 * len(pack.cards)]:
                named.update(cards_meant(pack, area, word))
    return (named - Counter(pack.cards)).total(), (Counter(pack.cards) - named).total()


def _as_game(lines: Lines, kind: type[Rules]) -> Interpretation:
    comment = lines.comment if lines.comment and lines.comment.variant == kind.variant else None
    told = comment.options if comment else {}
    rules = _likeliest(lines, kind, told)
    if comment and not told.items() <= rules.options.items():
        said = " ".join(f"{name} {value}" for name, value in told.items())
        raise BoardError(Fault.RULES_OF_ANOTHER_GAME, comment.line, said)
    _refuse_other_cards(lines, rules.pack)
    if rules.redeals:
        _refuse_mistyped_redeals(lines, rules)
    labelled = dict(lines.labelled)
    if not rules.has(Area.FOUNDATION) and rules.has(Area.WASTE) and Area.FOUNDATION in labelled:
        labelled.setdefault(Area.WASTE, labelled.pop(Area.FOUNDATION))  # as PySolFC names it
    columns, assumed = lay_out(lines, rules)
    if len(columns) - 1 == len(rules.lineup.rows) > 0 and Area.STOCK not in labelled:
        *columns, stock = columns  # as Mitchell Chung's solver has it
        labelled[Area.STOCK] = [stock[0], *stock]
    try:
        position = position_of(rules, labelled, columns, lines.redeals)
    except BoardError as error:
        _name_the_cause(lines, kind, error)
        raise
    if finished := rules.finished_runs(position):  # a whole run cannot stay on the table
        position = finished[-1].position
        position = with_copy_numbers(position) if rules.pack.has_doubles else position
    sizes = sorted(map(len, columns))
    for deal in sample_deals(kind):
        if any(deal.down) and not any(position.down) and sizes == sorted(map(len, deal.columns)):
            assumed[Guess.ALL_FACE_UP] = ""
    by_cards = _decided_by_pack(rules)
    options = (unsaid(kind) if comment else {}) | told | by_cards
    return Interpretation(Board(kind.variant, position, by_cards), options, assumed)


def _likeliest(lines: Lines, kind: type[Rules], told: dict[str, OptionValue]) -> Rules:
    """The options whose pack fits the cards best, and then those that the comment has `told`."""
    misfits = {pack: _misfit(lines, pack) for pack in {rules.pack for rules in kind.kinds()}}

    def doubt(rules: Rules) -> tuple[int, ...]:
        surplus, missing = misfits[rules.pack]
        denied = not told.items() <= rules.options.items()
        if not rules.pairs_cards:
            return surplus + missing, denied
        # Pairs leave no trace, so missing cards tell little, but the rows do.
        other_rows = not lines.comment and len(lay_out(lines, rules)[0]) != len(rules.lineup.rows)
        return surplus > MOST_SLIPS, denied, surplus, bool(missing), other_rows

    return min(kind.kinds(), key=doubt)


def _decided_by_pack(rules: Rules) -> dict[str, OptionValue]:
    alike = [other for other in rules.kinds() if other.pack == rules.pack]
    options = rules.options.items()
    return {name: v for name, v in options if all(other.options[name] == v for other in alike)}


def _refuse_mistyped_redeals(lines: Lines, rules: Rules) -> None:
    """Passed over as text, it would give the game its redeals back."""
    for first, *others in filter(None, lines.prose):
        has_number = any(word.text.isdigit() for word in others)
        if has_number and get_close_matches(first.text[:20].lower(), _FOR_REDEALS, cutoff=0.7):
            raise BoardError(Fault.UNREADABLE_REDEALS, first.line, wanted=rules.redeals)


def _refuse_unlabelled_stock(lines: Lines) -> None:
    """Such a deal could pass for a game with one more column."""
    sizes = sorted(map(len, lines.table))
    for kind in () if lines.labelled or lines.marked_columns else VARIANTS.values():
        for deal in sample_deals(kind):
            if deal.stock and sizes == sorted(map(len, [*shape_of(deal), deal.stock])):
                raise BoardError(Fault.UNLABELLED_STOCK, max(lines.table, key=len)[0].line)


def _refuse_other_cards(lines: Lines, pack: Pack) -> None:
    """Text may surround the table, but not interrupt it or hold another board."""
    surplus, missing = _misfit(lines, pack)
    prose = (" ".join(word.text for word in words) for words in lines.prose)
    in_prose = sum(len(_CARD.findall(run)) for line in prose for run in _CARDS.findall(line))
    if surplus - missing + in_prose >= len(pack.cards) // 2:
        raise BoardError(Fault.SEVERAL_BOARDS)
    for word in lines.interruption:
        if not word.card:
            raise BoardError(Fault.UNREADABLE_CARD, word.line, word.text)


def _name_the_cause(lines: Lines, kind: type[Rules], error: BoardError) -> None:
    """Missing cards may be in a line that passed for text, and extra lines the rest of a stock."""
    if error.fault not in (Fault.MISSING_CARDS, Fault.COLUMN_COUNT, Fault.ROW_COUNT):
        return
    first = next((words[0].line for words in lines.table if words), 0)
    missing = set(error.text.split())
    for words in lines.prose if missing else ():
        card_sized = all(len(word.text.strip("<>")) <= len("10H") for word in words)
        if (card_sized and words[0].line > first) or missing & {str(w.card) for w in words}:
            slip = next(word for word in words if word.card is None)
            raise BoardError(Fault.UNREADABLE_CARD, slip.line, slip.text)
    piles = [words for area, words in lines.labelled.items() if area in (Area.STOCK, Area.WASTE)]
    deal = sample_deals(kind)[0]
    short = sum(len(words) - 1 for words in piles) < len(deal.stock + deal.waste)
    for label, *_ in piles[::-1] if short and not missing and error.found > error.wanted else ():
        after = next((words for words in lines.table if words and words[0].line > label.line), [])
        if after and not any(word.face_down for word in after):
            raise BoardError(Fault.WRAPPED_STOCK, label.line, "", error.found, error.wanted)
