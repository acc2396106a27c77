"""Any key in any state."""

import random
import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from solitario.engine.board_text import write_board
from solitario.engine.cards import DECK
from solitario.engine.moves import Refusal
from solitario.engine.variants import rules_for
from solitario.narration.wording import Wording
from solitario.play.commands import Action, Command
from solitario.play.events import Fits, Found, Needed, Paged, Played, Recall, Rewound, Undone
from solitario.play.keymap import Keymap
from solitario.tui.board.scene import scene_of
from tests.deals import with_unseen_shuffled
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

BOUND = [key for action in Action for key in Keymap().keys(action) if action is not Action.QUIT]
# Weighted towards keys that get somewhere, so that games reach their middle.
KEYS = st.sampled_from([*BOUND, "a", "f5", *["enter", "space", "p", "m", "up", "x"] * 3])
FLAGS = st.fixed_dictionaries(
    {
        "variant": st.sampled_from(["klondike", "klondike", "freecell", "spider"]),
        "suits": st.sampled_from([1, 2, 4]),
        "rules": st.sampled_from(["traditional", "standard"]),
        "draw": st.sampled_from([1, 3]),
        "auto": st.sampled_from(["off", "all", "safe"]),
        "language": st.sampled_from(["en", "it"]),
        "verbosity": st.sampled_from(["brief", "normal", "full"]),
    }
)


@cache
def names(language, contexts):
    cards = {Wording(language, contexts).card(card).lower(): card for card in DECK}
    return cards, re.compile(rf"\b(?:{'|'.join(cards)})\b", re.IGNORECASE)


def named(text, language, *contexts):
    cards, pattern = names(language, contexts)
    return {cards[name.lower()] for name in pattern.findall(text)}


def called_for(events):
    """Those that a refusal wants, and those said to be unseen."""
    cards = {card for event in events if isinstance(event, Refusal) for card in event.wanted}
    for event in events:
        places = event.parents + event.children if isinstance(event, Fits) else ()
        places = event.places if isinstance(event, Found | Needed) else places
        cards |= {place.card for place in places if place.pile is None}
    return cards


class Monkey(RuleBasedStateMachine):
    @initialize(flags=FLAGS, deal=st.integers(1, 9999))
    def sit_down(self, flags, deal):
        self.seat = Seat(deal=deal, **flags)
        self.shown = {}

    @rule(keys=st.lists(KEYS, min_size=1, max_size=4) | st.just(["m", "enter"] * 3))
    def press(self, keys):
        for key in keys:
            if not self.seat.session.over and not self.seat.session.tutorial:
                self._press(key)

    @rule(card=st.sampled_from(DECK))
    def find(self, card):
        self.seat.give(Command(Action.FIND, cards=(card,)))
        self._no_unseen_card_was_named()

    @invariant()
    def the_pack_is_always_whole(self):
        rules, position = self.seat.game.rules, self.seat.game.position
        cards = [card for pile in position.piles for card in pile]
        assert len(set(cards)) == len(cards)
        assert sorted(card.face for card in cards) == sorted(rules.pack.cards)

    def _press(self, key):
        seat, table = self.seat, self.seat.table
        game, said, hand = table.game, len(seat.said), table.hand
        before, index = game.step, game.index
        command = seat.session.keymap.command(key)
        seat.give(command, wait=False)
        if seat.session.busy:  # waiting for every search would make this slow
            seat.give(Command(Action.MENU), wait=False)
            return
        assert len(seat.said) == said + 1
        assert seat.last.text and seat.last.braille and not seat.last.text.isdigit()
        self._no_unseen_card_was_named()
        if seat.table is not table or seat.session.tutorial:
            return
        changed = any(isinstance(event, Played | Undone | Rewound) for event in seat.events)
        if isinstance(seat.events[0], Refusal):
            assert not changed and table.hand == hand
        if key in ("left", "right", "up", "down", "home", "end") and not seat.session.menus.stack:
            assert not changed
        if not changed and key != "enter":
            assert (game.step, game.index) == (before, index)
        if changed and game.index > index and not game.won and not seat.session.menus.stack:
            after, steps = game.step, game.index - index
            seat.press(*"u" * steps)
            assert game.step == before
            seat.press(*"y" * steps)
            assert game.step == after

    def _no_unseen_card_was_named(self):
        """Seen is worked out here from the positions, not taken from the game's own set."""
        seat = self.seat
        if seat.session.tutorial:
            return
        shown = self.shown.setdefault(seat.table, set())
        shown.update(card.face for step in seat.game.steps for card in step.position.face_up())
        language = seat.narrator.say.language
        # The rules may call for a card by name. Where such a card lies is the twin deals' test.
        if not seat.session.menus.stack and not isinstance(seat.events[0], Recall | Paged):
            shown = shown | called_for(seat.events)
            assert named(seat.last.text, language, *["brief"] * seat.narrator.say.brief) <= shown
            assert named(seat.last.braille, language, "braille") <= shown


TestMonkey = Monkey.TestCase
TestMonkey.settings = settings(max_examples=30, stateful_step_count=40)


@pytest.mark.parametrize("variant", ["klondike", "spider"])
@settings(max_examples=15)
@given(
    flags=FLAGS,
    deal=st.integers(1, 9999),
    keys=st.lists(KEYS.filter(lambda key: key != "v"), min_size=30, max_size=60),
)
def test_deals_that_differ_only_in_unseen_cards_sound_and_look_the_same(variant, flags, deal, keys):
    flags = flags | {"variant": variant}
    rules = rules_for(variant, **{name: flags[name] for name in ("rules", "suits")})
    questions = ["i", "k", "b", "b", "o", "o", "pagedown", "pageup", "w", "m"]

    def played(position):
        seat, heard = Seat(write_board(position), **flags), []
        table = seat.table
        for key in [*keys, *questions]:
            seat.press(key)
            if seat.table is not table or seat.session.over:
                return table.game, heard
            heard.append((seat.last, scene_of(seat.session, seat.narrator.say)._replace(say=None)))
        return table.game, heard + [seat.type(f"find {rank}") for rank in range(1, 11)]

    game, heard = played(rules.deal(deal))
    twin, twin_heard = played(with_unseen_shuffled(game, random.Random(deal)))
    assert twin.steps[0].position != game.steps[0].position
    assert (twin.seen, twin_heard) == (game.seen, heard)
