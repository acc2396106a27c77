"""Words for why a move cannot be made."""

from collections.abc import Sequence

from solitario.engine.cards import DECK, FRENCH, KING, Card, Suit
from solitario.engine.moves import Reason, Refusal
from solitario.narration.wording import Wording


def refusal(say: Wording, event: Refusal) -> str:
    reason = event.reason
    if reason is Reason.NEEDS_PARTNER and event.wanted:
        return say("needs.rank", rank=say.rank(event.wanted[0].rank, "a"))
    if reason in (Reason.NEEDS_CARD, Reason.NEEDS_PARTNER):
        return _needs(say, event.wanted)
    if reason is Reason.FOUNDATION_NEEDS:
        return say("refusal.foundation_needs", card=say.card(event.wanted[0], "the"))
    if reason is Reason.UNDER_CARDS:
        covers = [say.card(card, "from") for card in event.wanted]
        return say("refusal.under_cards", cards=say.all_of(covers))
    if reason is Reason.RUN_TOO_LONG:
        return say("refusal.run_too_long", event.number)
    return say(f"refusal.{reason}", number=event.number)


def _needs(say: Wording, wanted: Sequence[Card]) -> str:
    if not wanted:
        return say("refusal.nothing_on_ace")
    if list(wanted) == [Card(KING, suit) for suit in Suit]:
        return say("refusal.needs_king")
    rank, red = wanted[0].rank, wanted[0].red
    ranks = dict.fromkeys(card.rank for card in wanted)
    if len(wanted) == len(ranks) * len(say.suits):
        return say("needs.rank", rank=say.either([say.rank(each, "a") for each in ranks]))
    if list(wanted) == [card for card in DECK if (card.rank, card.red) == (rank, red)]:
        needs = say(f"needs.{'red' if red else 'black'}.{rank}")
        if say.pack.name == FRENCH.name or say.braille:
            return needs
        suits = say.either([say.suit(card.suit) for card in wanted])
        return say("needs.of_suits", needs=needs, suits=suits)
    return say("needs.cards", cards=say.either([say.card(card, "the") for card in wanted]))
