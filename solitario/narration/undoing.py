"""Words for moves taken back."""

from solitario.engine.moves import Dealt, Drew, FinishedRun, Moved
from solitario.engine.position import WASTE, Area
from solitario.narration.moves import cards_moved, chain
from solitario.narration.piles import foundations, last_cards
from solitario.narration.wording import Wording, sentences
from solitario.play.events import BackTo, Rewound, Undone


def undone(say: Wording, event: Undone) -> str:
    own, parts = event.played, []
    if isinstance(own, Moved):
        cards, where = say.run(own.cards[0], len(own.cards)), say.towards(own.source)
        parts.append(say("undo.move", cards=cards, where=where))
        if own.turned and own.uncovered and not say.brief:
            parts.append(say("undo.turned", card=say.card(own.uncovered, "the")))
    elif isinstance(own, Dealt):
        parts.append(say("undo.draw"))
    elif own:
        parts.append(say("undo.draw" if isinstance(own, Drew) else "undo.turning_over"))
        parts += last_cards(say, event, [WASTE])
    told = {own.source if isinstance(own, Moved) else WASTE} if own else set()
    if sent := cards_moved(event.automatic):
        parts += chain(say, sent, event, "undo.auto", told)
        told |= {made.source for made in sent}
    for made in event.automatic:
        if isinstance(made, FinishedRun):
            parts.append(say("undo.run", where=say.towards(made.source)))
    if isinstance(own, Moved) and own.target not in told:
        uncovered = event.view.last(own.target)
        parts += last_cards(say, event, [own.target]) if uncovered in event.playable else []
    return sentences(parts)


def rewound(say: Wording, event: Rewound) -> list[str]:
    if event.to is BackTo.WINNABLE:
        parts = [say("undo.rewound", event.moves)]
    else:
        parts = [say("undo.to_mark" if event.to is BackTo.MARK else "review.at_deal")]
    piles = [pile for pile in event.changed if pile.area not in (Area.STOCK, Area.FOUNDATION)]
    parts += last_cards(say, event, piles)
    if event.view.runs or any(pile.area is Area.FOUNDATION for pile in event.changed):
        parts.append(foundations(say, event.view))
    return parts
