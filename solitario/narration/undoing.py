"""Words for moves taken back."""

from solitario.engine.moves import Dealt, Drew, FinishedRun, Moved
from solitario.engine.position import STOCK, WASTE, Area
from solitario.engine.rules import Rules
from solitario.narration import clearing, readings
from solitario.narration.moves import cards_moved
from solitario.narration.piles import foundations, last_cards
from solitario.narration.wording import Wording, sentences
from solitario.play.commands import Action
from solitario.play.events import BackTo, Reading, Rewound, Undone

NAMED_AUTO_MOVES = 3  # a longer chain is summed up


def undone(say: Wording, event: Undone) -> str:
    own, parts = event.played, []
    if say.rules and say.clearing:
        return _taken_back(say, say.rules, event)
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
        parts += _back_down(say, sent, event)
        parts += last_cards(say, event, sorted({made.source for made in sent} - told))
        told |= {made.source for made in sent}
    for made in event.automatic:
        if isinstance(made, FinishedRun):
            parts.append(say("undo.run", where=say.towards(made.source)))
    if isinstance(own, Moved) and own.target not in told:
        uncovered = event.view.last(own.target)
        parts += last_cards(say, event, [own.target]) if uncovered in event.playable else []
    return sentences(parts)


def _back_down(say: Wording, sent: list[Moved], event: Undone) -> list[str]:
    if len(sent) <= NAMED_AUTO_MOVES:
        return [say("undo.auto.named", cards=say.by_rank([made.cards[0] for made in sent]))]
    return [say("undo.auto.summed", len(sent)), foundations(say, event.view)]


def _taken_back(say: Wording, rules: Rules, event: Undone) -> str:
    """Where cards only leave."""
    own = event.played
    if isinstance(own, Moved):
        first = say("undo.cleared", cards=clearing.move(say, own.move))
    else:
        first = say("undo.draw" if isinstance(own, Drew) else "undo.turning_over")
    piles = [STOCK, WASTE] if rules.lineup.stock_shows else [WASTE]
    changed = [] if isinstance(own, Moved) and rules.pairs_cards else piles
    tops = (clearing.top(say, event.view, pile) for pile in changed)
    return sentences([first, *tops, *clearing.now_playable(say, rules, event.view)])


def rewound(say: Wording, event: Rewound) -> list[str]:
    if event.to is BackTo.WINNABLE:
        parts = [say("undo.rewound", event.moves)]
    else:
        parts = [say("undo.to_mark" if event.to is BackTo.MARK else "review.at_deal")]
    if say.rules and say.clearing:
        return parts + readings.reading(say, Reading(Action.BOARD, say.rules, event.view))
    piles = [pile for pile in event.changed if pile.area not in (Area.STOCK, Area.FOUNDATION)]
    parts += last_cards(say, event, piles)
    if event.view.runs or any(pile.area is Area.FOUNDATION for pile in event.changed):
        parts.append(foundations(say, event.view))
    return parts
