"""Words for what lies on top of the piles."""

from collections.abc import Iterator, Sequence

from solitario.engine.cards import Card, Suit
from solitario.engine.position import Area, Pile, View
from solitario.narration.parts import naming
from solitario.narration.wording import Wording
from solitario.play.events import Played, Rewound, Undone


def foundations(say: Wording, view: View) -> str:
    """Their top cards or, in a game about runs, the finished ones."""
    if say.of_runs:
        return _runs_so_far(say, view.runs)
    tops = say.cards(view.tops(Area.FOUNDATION))
    return say("auto.foundations", cards=tops) if tops else say("foundations.empty")


def showing(say: Wording, cards: Sequence[Card], playable: bool) -> str:
    """Cards on the waste, the playable one first."""
    top, under = on_top(say, cards[-1], playable), cards[-2::-1]
    return say("draw.over", top=top, others=say.cards(under)) if under else top


def on_top(say: Wording, card: Card, playable: bool, form: str = "") -> str:
    name = say.card(card, form)
    return say("card.playable", card=name) if playable else name


def now_playable(say: Wording, view: View, cards: Sequence[Card]) -> Iterator[str]:
    """Each with its column, since it may lie anywhere."""
    for card, place in zip(cards, map(view.find, cards), strict=True):
        assert place
        words = say("focus.place", what=say.card(card), pile=say.pile(place[0]))
        if card == cards[0]:
            words = say("board.playable", cards=words)
        elif words[0].isdigit() and not say.braille:  # it would touch the last column's number
            words = say("list.also", cards=words)
        yield naming(words, card)


def last_cards(say: Wording, event: Played | Undone | Rewound, piles: list[Pile]) -> list[str]:
    """What is on top of each. The empty columns are told together, and so are the free cells."""
    parts = []
    emptied: dict[Area, list[int]] = {}
    for pile in piles:
        if card := event.view.last(pile):
            top = on_top(say, card, card in event.playable)
            parts.append(say("left.pile", pile=say.pile(pile), card=top))
        else:
            emptied.setdefault(pile.area, []).append(pile.number)
    return parts + [say.empty(area, numbers) for area, numbers in emptied.items()]


def _runs_so_far(say: Wording, runs: Sequence[Suit]) -> str:
    if not runs or len(say.suits) == 1:
        return say("count.runs", len(runs)) if runs else say("run.none")
    counts = [
        say("run.count", runs.count(suit), suit=say.suit(suit)) for suit in dict.fromkeys(runs)
    ]
    return say("run.list", runs=say.listed(counts))
