"""Words for the games whose cards only leave: Golf, TriPeaks and Pyramid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from solitario.engine.cards import Card
from solitario.engine.choices import card_moves
from solitario.engine.drawing import drawn_pile
from solitario.engine.moves import Move, Moved, TurnedOver
from solitario.engine.position import STOCK, WASTE, Area, Pile, View
from solitario.engine.rules import Rules, Scoring
from solitario.engine.unseen import unseen_cards
from solitario.narration import finding
from solitario.narration.parts import Naming, in_parts, naming
from solitario.narration.wording import Wording, capital, sentences
from solitario.play import events as ev
from solitario.play.table.focus import open_cards, ring


def move(say: Wording, planned: Move, with_suit: bool = False) -> str:
    """To name the card or the pair is to name the move."""
    cards = filter(None, (planned.card, planned.partner))
    card, *partner = (say.card(card, with_suit=with_suit) for card in cards)
    return say("move.pair", card=card, partner=partner[0]) if partner else card


def choices(say: Wording, moves: Sequence[Move]) -> list[str]:
    """With their suits, where ranks alone would sound the same."""
    ranks = [sorted(card.rank for card in (one.card, one.partner) if card) for one in moves]
    return [move(say, one, ranks.count(own) > 1) for one, own in zip(moves, ranks, strict=True)]


def played(say: Wording, event: ev.Played) -> list[str]:
    own, view = event.played, event.view
    moves = () if view.won else event.moves
    new = _opened(own) if isinstance(own, Moved) else view.cards(drawn_pile(view))[-1:]
    taken = own.sources if isinstance(own, Moved) and not view.won else ()
    piles = [pile for pile in taken if pile in (STOCK, WASTE)]
    marked = _marked(moves, [*new, *map(view.last, piles)])
    names = _new_cards(say, new, marked, "the" if isinstance(own, Moved) and not say.brief else "")
    tops = [top(say, view, pile, view.last(pile) in marked) for pile in piles]
    if isinstance(own, Moved):
        parts = [_in_short(say, own), *([] if view.won else _left(say, view, own, names))]
    elif isinstance(own, TurnedOver):
        parts = [say("draw.turned_over", own.size), _passes(say, view)]
        tops = [say("left.pile", pile=capital(say.pile(STOCK)), card=names)]
    else:
        parts = [names, "" if view.stock else say("focus.empty.stock")]
    if event.turned_over:
        parts.append(sentences([say("draw.skipped_round", event.draws), _passes(say, view)]))
    elif event.draws > 1 and not say.brief:
        parts.append(say("draw.skipped", event.draws))
    return [sentences(parts), *tops, *playable(say, () if marked else moves)]


def _marked(moves: Sequence[Moved], shown: Sequence[Card | None]) -> set[Card]:
    """If only cards just shown can play, each is called playable there, and not named twice."""
    marks = [{card for card in made.played if card in shown} for made in moves]
    return set().union(*marks) if all(marks) else set()


def _new_cards(say: Wording, cards: Sequence[Card], marked: set[Card], form: str) -> str:
    """Those that play come first, so that the word cannot be taken to mean the others too."""
    playing = [card for card in cards if card in marked]
    key = "card.each_playable" if playing[1:] else "card.playable"
    first = say(key, card=say.cards(playing, form)) if playing else ""
    others = say.cards([card for card in cards if card not in marked], form)
    return "; ".join(filter(None, (first, others)))


def playable(say: Wording, moves: Sequence[Moved]) -> list[Naming]:
    """Moves that sound alike are said once. Naming one of them leads to the question which."""
    kinds: dict[object, list[Moved]] = {}
    for made in moves:  # a few cards can make a dozen pairs, so one stands for all of its ranks
        pairs = say.rules and say.rules.pairs_cards
        kinds.setdefault(max(card.rank for card in made.played) if pairs else made, []).append(made)

    def items(each: Wording) -> Iterator[Naming]:
        for made, *others in kinds.values():
            words = _in_short(each, made)
            is_all = not others or each.ranks_only
            yield naming(words if is_all else each("move.among", move=words), *made.played)

    return in_parts(say, "board.playable", items, distinct=True) if moves else []


def peaks(say: Wording, rules: Rules, view: View, in_full: bool) -> Iterator[str]:
    """The open cards, or in full each row from the top."""
    if not in_full:
        piles = [pile for pile in ring(rules, view) if pile.area is Area.PEAK]
        if piles:
            yield from in_parts(say, "board.open", lambda each: _cards(each, view, piles))
        yield say("board.left_to_clear", view.cards_left)
        return
    for number, piles in enumerate(view.lineup.rows):
        yield from row(say, view, number) if any(map(view.cards, piles)) else ()


def row(say: Wording, view: View, number: int) -> list[Naming]:
    piles = view.lineup.rows[number]
    return in_parts(say, "board.row", lambda each: _cards(each, view, piles), number=number + 1)


def now_playable(say: Wording, rules: Rules, view: View) -> list[Naming]:
    return [] if view.won else playable(say, card_moves(rules, view))


def unseen(say: Wording, rules: Rules, view: View) -> list[str]:
    """The ranks, those with the most cards still to come first."""
    counts = Counter(card.rank for card in unseen_cards(rules.pack, view))
    parts: list[str] = []
    for count in sorted(set(counts.values()), reverse=True):
        ranks = [rank for rank in rules.pack.ranks if counts[rank] == count]
        names = say.listed([say.rank(rank, "alone") for rank in ranks])
        parts.append(say("unseen.ranks", count, ranks=names))
    return parts or [say("unseen.none")]


def would_open(say: Wording, event: ev.WouldOpen) -> list[str]:
    chosen = finding.found(say, ev.Found((event.chosen,))) if event.chosen else []
    parts: list[str] = []
    for card, holders in event.covered:
        name = say.card(card, "the") if card else say("opens.face_down")
        words = say("opens.not_yet", card=name, others=say.holders(holders, "to"))
        parts.append(
            naming(words if holders else say("opens.it", card=name), *filter(None, [card]))
        )
    pairs = finding.partners(say, "opens.pairs_with", event.partners, "the")
    return [*chosen, *(parts or [say("opens.nothing")]), *pairs]


def over(say: Wording, event: ev.Over) -> str:
    standing, left = event.standing, say("board.left_to_clear", event.cards_left)
    if standing.rules.scoring is Scoring.POINTS:
        left += f", {say('score.points', standing.score)}"
    record = say("over.record") if event.is_record else ""
    return sentences([say("over.game"), left, record, say("over.next")])


def _in_short(say: Wording, made: Moved) -> str:
    """One rank of a pair tells the other."""
    return say.card(made.played[0]) if say.ranks_only else move(say, made.move)


def _opened(moved: Moved) -> list[Card]:
    cards = (moved.uncovered,) if moved.source.area is Area.COLUMN else moved.opened
    return [card for card in cards if card]


def _left(say: Wording, view: View, moved: Moved, opened: str) -> Iterator[str]:
    """What the move opened or emptied."""
    if opened:
        yield say("left.opened", cards=opened)
    elif moved.source.area is Area.COLUMN:
        yield say.empty(Area.COLUMN, [moved.source.number])
    if any(pile in view.lineup.places and not view.lineup.under[pile] for pile in moved.sources):
        yield say("left.peak")


def top(say: Wording, view: View, pile: Pile, plays: bool = False) -> str:
    if card := view.last(pile):
        name = say("card.playable", card=say.card(card)) if plays else say.card(card)
        return say("left.pile", pile=capital(say.pile(pile)), card=name)
    return say("focus.empty.stock" if pile == STOCK else "left.empty.waste")


def _passes(say: Wording, view: View) -> str:
    return "" if view.redeals else say("draw.last_pass")


def _cards(say: Wording, view: View, piles: list[Pile]) -> Iterator[Naming]:
    """Gaps are passed over, and face-down cards that lie side by side are counted."""
    cards: list[Card | None] = [
        next(iter(open_cards(view, p)), None) for p in piles if view.cards(p)
    ]
    for face_up, group in groupby(cards, key=bool):
        if face_up:
            yield from (naming(say.card(card), card) for card in group if card)
        else:
            yield naming(say("count.face_down", len(list(group))))
