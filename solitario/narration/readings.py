"""Words for reading piles and the whole table. A long answer is a list of its parts."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from solitario.engine.cards import UNSEEN, Card
from solitario.engine.choices import has_place, in_demand
from solitario.engine.drawing import drawn_pile
from solitario.engine.judge import last_run, runs_in
from solitario.engine.position import STOCK, WASTE, Area, Pile, View
from solitario.engine.rules import Rules
from solitario.narration import clearing, focus, piles
from solitario.narration.parts import Naming, in_parts, naming
from solitario.narration.wording import Wording
from solitario.play import events as ev
from solitario.play.commands import Action
from solitario.play.table.focus import Focus, open_cards, spot_at


def reading(say: Wording, event: ev.Reading) -> list[str]:
    rules, view = event.rules, event.view
    match event.action:
        case Action.WASTE if view.lineup.stock_shows:  # a draw shows a card on each
            return [_top(say, rules, view, STOCK), _top(say, rules, view, WASTE)]
        case Action.WASTE:
            return [_waste(say, rules, view)]
        case Action.FOUNDATIONS if rules.collects_runs:
            return [piles.foundations(say, view)]
        case Action.FOUNDATIONS:
            return [say.cards(view.tops(Area.FOUNDATION)) or say("foundations.empty")]
        case Action.CELLS:
            return [_cells(say, view), *_room(say, rules, view)]
        case Action.SEEN:
            return _seen(say, rules, view)
        case Action.NEXT:
            return clearing.unseen(say, rules, view)
        case Action.MOVES:
            shown = clearing.top(say, view, drawn_pile(view))
            plays = clearing.now_playable(say, rules, view)
            return [shown, *plays] if plays else [shown, say("note.nothing_plays")]
    parts = list(_columns(say, rules, view, event.in_full))
    if rules.has(Area.PEAK):
        parts += clearing.peaks(say, rules, view, event.in_full)
    if rules.only_clears:
        return [*parts, *_other_piles(say, rules, view), *clearing.now_playable(say, rules, view)]
    parts += [] if event.in_full else _alike_face_down(say, view)
    parts += piles.now_playable(say, view, in_demand(rules, view))
    return [*parts, *_other_piles(say, rules, view)]


def pile(say: Wording, event: ev.PileRead) -> list[str]:
    where, view = event.pile, event.view
    spot = spot_at(view, Focus(where))
    if place := view.lineup.places.get(where):
        return [*clearing.row(say, view, place.row)]
    if where.area is not Area.COLUMN or not spot.size:
        covered = say("count.covered", spot.covered) if where == WASTE and spot.covered else ""
        return [", ".join(filter(None, [focus.place(say, spot), covered]))]
    return [*_whole_column(say, event.rules, view, where, event.in_full)]


def coming_up(say: Wording, event: ev.ComingUp) -> list[str]:
    parts: list[str] = []
    named = False  # the unit is worth saying once
    for unseen, group in groupby(event.cards, key=lambda top: top[0] == UNSEEN):
        if unseen:
            parts.append(say("seen.unseen_draws", len(list(group))))
            continue
        for card, draws in group:
            when = say("find.draws.bare", draws) if named else say("find.draws", draws)
            parts.append(naming(f"{say.card(card)}, {when}", card))
            named |= draws > 1
    return parts


def _top(say: Wording, rules: Rules, view: View, pile: Pile) -> str:
    card = view.last(pile)
    return clearing.top(say, view, pile, card is not None and has_place(rules, view, card))


def _waste(say: Wording, rules: Rules, view: View) -> str:
    if not view.waste:
        return say("left.empty.waste")
    plays = rules.areas[Area.WASTE].releases and has_place(rules, view, view.waste[-1])
    return piles.showing(say, view.waste[-rules.draw :], plays)


def _cells(say: Wording, view: View) -> str:
    free = view.of(Area.CELL).count(())
    room = say("cells.free", free) if free else say("cells.full")
    return ", ".join(filter(None, [say.cards(view.tops(Area.CELL)), room]))


def _room(say: Wording, rules: Rules, view: View) -> Iterator[str]:
    """How long a run the free cells and the empty columns let move."""
    columns = sorted(rules.piles_of(Pile(Area.COLUMN)), key=lambda pile: len(view.cards(pile)))
    fewest, most = (rules.run_limit(view, pile) for pile in (columns[0], columns[-1]))
    longest = len(rules.pack.ranks)
    yield say("cells.any_run") if most >= longest else say("cells.at_once", most)
    if fewest < min(most, longest):
        yield say("cells.to_empty", fewest)


def _columns(say: Wording, rules: Rules, view: View, in_full: bool) -> Iterator[str]:
    named = False
    for filled, group in groupby(rules.piles_of(Pile(Area.COLUMN)), lambda p: bool(view.cards(p))):
        if not filled:
            yield say.empty(Area.COLUMN, [place.number for place in group])
            continue
        for place in group:
            if in_full:  # among every card of the table, a bare number would be lost
                yield from _whole_column(say, rules, view, place, in_full)
            else:
                outline = _outline(say, rules, view, place)
                yield naming(say.column(place.number, outline, not named), *outline.cards)
            named = True


def _other_piles(say: Wording, rules: Rules, view: View) -> Iterator[str]:
    """But for the stock, only those that hold a card."""
    if STOCK in rules.piles:
        yield focus.place(say, spot_at(view, Focus(STOCK)))
    if view.waste:
        yield say("left.pile", pile=say.pile(WASTE), card=say.card(view.waste[-1]))
    if view.tops(Area.CELL):
        yield say("board.cells", cells=_cells(say, view))
    if rules.redeals:
        yield say("board.redeals", view.redeals) if view.redeals else say("draw.last_pass")
    if view.cards_up:
        yield piles.foundations(say, view)


def _outline(say: Wording, rules: Rules, view: View, place: Pile) -> Naming:
    """The run that can move, and how much lies under it."""
    size, down, run = len(view.cards(place)), view.face_down(place), last_run(rules, view, place)
    parts = [say.range(run) if _is_range(rules, run) else say.cards(run)]
    if down and not _alike_face_down(say, view):
        parts.append(say("count.face_down", down))
    if size > down + len(run) and not rules.moves_groups:
        parts.append(say("count.cards", size))
    return naming(", ".join(parts), *run)


def _alike_face_down(say: Wording, view: View) -> list[str]:
    """The counts by stretches of columns, where one or two stretches take in the whole table."""
    groups = groupby(range(1, len(view.down) + 1), lambda number: view.down[number - 1])
    stretches = [(down, list(numbers)) for down, numbers in groups]
    if len(stretches) > 2 or any(len(numbers) < 3 for _, numbers in stretches):
        return []
    return [
        say("board.columns", first=numbers[0], last=numbers[-1], cards=say("count.face_down", down))
        for down, numbers in stretches
        if down
    ]


def _whole_column(
    say: Wording, rules: Rules, view: View, place: Pile, in_full: bool
) -> list[Naming]:
    """Every card that shows."""
    items = partial(_items, rules=rules, view=view, place=place, in_full=in_full)
    return in_parts(say, "board.whole_column", items, number=place.number)


def _items(say: Wording, rules: Rules, view: View, place: Pile, in_full: bool) -> Iterator[Naming]:
    if down := view.face_down(place):
        yield naming(say("count.face_down", down))
    last: Card | None = None
    for run in runs_in(rules, open_cards(view, place)):
        as_range = _is_range(rules, run) and not in_full
        for cards in [run] if as_range else [[card] for card in run]:
            words = say.range(cards) if as_range else say.card(cards[0])
            breaks = rules.collects_runs and last and not rules.builds_on(cards[0], last)
            yield naming(say("list.break", cards=words) if breaks else words, *cards)
            last = cards[-1]


def _seen(say: Wording, rules: Rules, view: View) -> list[str]:
    parts = []
    if view.stock:
        first, *rest = _in_order(say, view.stock, rules.draw, whole=True)
        parts += [say("seen.stock", cards=first), *rest]
    if view.waste:
        first, *rest = _in_order(say, view.waste, rules.draw, whole=not view.stock)
        comes_again = rules.waste_comes_again(view)
        parts += [say("seen.waste" if comes_again else "seen.gone", cards=first), *rest]
    return parts or [say("refusal.nothing_to_draw")]


def _in_order(say: Wording, cards: Sequence[Card], draw: int, whole: bool) -> Iterator[str]:
    """With draw 3, marks those that come up on top. `whole` says that no cards follow."""
    for unseen, group in groupby(enumerate(cards, 1), key=lambda pair: pair[1] == UNSEEN):
        if unseen:
            yield say("seen.unseen", len(list(group)))
            continue
        for number, card in group:
            on_top = draw > 1 and (number % draw == 0 or (whole and number == len(cards)))
            yield say("seen.on_top", card=say.card(card)) if on_top else say.card(card)


def _is_range(rules: Rules, run: Sequence[Card]) -> bool:
    """Two cards are as quick to name, but in a game about runs they must be heard as one."""
    return len(run) >= (2 if rules.collects_runs else 3)
