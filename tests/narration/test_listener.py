"""A player who has only the announcements keeps a true picture of the table."""

import copy
import random
import re

import pytest

from solitario.engine.automatic import Auto
from tests.deals import FILES, rule_sets, solved
from tests.fingers import by_quick_keys
from tests.seat import Seat

# Written out here, so that the listener shares nothing with the game.
LANGUAGES = {
    "en": {
        "ranks": "ace 2 3 4 5 6 7 8 9 10 jack queen king",
        "suits": "clubs diamonds hearts spades",
        "card": r"(\w+) of (clubs|diamonds|hearts|spades)",
        "column": r"Column (\d)",
        "move": r"@( and \d+ more)? to (column|cell|foundation) ?(\d?)",
        "back": r"@( and \d+ more)? back to (?:the )?(column|cell|foundation|waste) ?(\d?)",
        "turned": "Turns up @",
        "draw": r"@(, playable)?(; Under: @(, @)?)?",
        "over": "Turned over.*",
        "undrawn": "Draw undone",
        "unturned": "Turning over undone",
        "auto": r"Auto: .*",
        "unauto": r".*[Bb]ack from the foundations.*",
        "heights": r"Foundations.*",
        "last": r"Column (\d)(: @| empty)",
        "areas": "column cell foundation waste",
    },
    "it": {
        "ranks": "asso 2 3 4 5 6 7 8 9 10 fante donna re",
        "suits": "fiori quadri cuori picche",
        "card": r"(?:il |la |l')?(\w+) di (fiori|quadri|cuori|picche)",
        "column": r"Colonna (\d)",
        "move": r"@( e altre \d+| e un'altra)? (?:in|ai) (colonna|transito|semi) ?(\d?)",
        "back": r"@( e altre \d+| e un'altra)? di nuovo \w+ (colonna|transito|semi|scarti) ?(\d?)",
        "turned": "Scopri @",
        "draw": r"@(, giocabile)?(; Sotto: @(, @)?)?",
        "over": "Mazzo rigirato.*",
        "undrawn": "Pescata annullata",
        "unturned": "Giro del mazzo annullato",
        "auto": r"Ai semi: .*|Salgono \d+ carte",
        "unauto": r"Indietro dai semi.*|.* tornano dai semi",
        "heights": r"Semi.*",
        "last": r"Colonna (\d)(: @| vuota)",
        "areas": "colonna transito semi scarti",
    },
}


class Listener:
    """A card is (rank, suit number). Like anyone, it undoes by remembering how things were."""

    def __init__(self, language):
        self.words = LANGUAGES[language]
        self.picture = {"columns": {}, "cells": {}, "waste": [], "up": [0] * 4}
        self.past = []

    def cards(self, sentence):
        ranks, suits = self.words["ranks"].split(), self.words["suits"].split()
        found = re.findall(self.words["card"], sentence)
        return [(ranks.index(rank) + 1, suits.index(suit)) for rank, suit in found]

    def match(self, name, sentence):
        return re.fullmatch(self.words[name], re.sub(self.words["card"], "@", sentence))

    def hear_column(self, text):
        self.picture["columns"][int(re.match(self.words["column"], text)[1])] = self.cards(text)

    def hear(self, text):
        sentences = text.split(". ")
        if any(
            self.match(n, s) for n in ("back", "undrawn", "unturned", "unauto") for s in sentences
        ):
            self.picture = self.past.pop()
            return self.check_undo(sentences[0])
        if any(self.match(name, s) for name in ("move", "over", "auto") for s in sentences):
            self.past.append(copy.deepcopy(self.picture))
        return self.follow(sentences)

    def hear_draw(self, text):
        first, _, rest = re.sub(r"\. (?=Under|Sotto)", "; ", text).partition(". ")
        self.past.append(copy.deepcopy(self.picture))
        if self.match("over", first):
            self.picture["waste"] = []
        else:
            assert self.match("draw", first), first
            self.picture["waste"] += reversed(self.cards(first))
        self.follow(rest.split(". "))

    def check_undo(self, sentence):
        if (back := self.match("back", sentence)) and back[2] == self.words["areas"].split()[0]:
            assert self.cards(sentence)[0] in self.picture["columns"][int(back[3])]

    def follow(self, sentences):
        picture, source = self.picture, None
        for sentence in sentences:
            cards = self.cards(sentence)
            if move := self.match("move", sentence):
                source, run = self.lift(cards[0])
                area = self.words["areas"].split().index(move[2])
                if area == 2:
                    self.send_up(run[0])
                else:
                    picture[("columns", "cells")[area]].setdefault(int(move[3]), []).extend(run)
            elif self.match("turned", sentence):
                source.append(cards[0])
            elif self.match("auto", sentence) or self.match("heights", sentence):
                for card in cards:
                    self.send_up(card)
            elif (last := self.match("last", sentence)) and not picture["columns"][int(last[1])]:
                picture["columns"][int(last[1])] = cards

    def piles(self):
        return [
            *self.picture["columns"].values(),
            *self.picture["cells"].values(),
            self.picture["waste"],
        ]

    def lift(self, card):
        for pile in self.piles():
            if card in pile:
                run = pile[pile.index(card) :]
                del pile[pile.index(card) :]
                return pile, run
        self.picture["up"][card[1]] -= 1
        return None, [card]

    def send_up(self, card):
        self.picture["up"][card[1]] = card[0]
        for pile in self.piles():
            pile[:] = [(rank, suit) for rank, suit in pile if rank > self.picture["up"][suit]]


def truth(position):
    def plain(cards):
        return [(card.rank, "CDHS".index(card.suit)) for card in cards]

    columns = zip(position.columns, position.down, strict=True)
    return {
        "columns": {n: plain(cards[down:]) for n, (cards, down) in enumerate(columns, 1)},
        "cells": {n: plain([card]) for n, card in enumerate(position.cells, 1) if card},
        "waste": plain(position.waste),
        "up": [position.height(suit) for suit in "CDHS"],
    }


@pytest.mark.parametrize("auto", ["off", "all", "safe"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", FILES)
def test_the_picture_stays_right_through_a_whole_game(name, language, auto):
    row, chance = solved(name)[1], random.Random(4)
    seat = Seat(row["board"], rules=rule_sets(row)[0], draw=row.get("draw", 1), language=language)
    listener = Listener(language)
    for number in range(1, seat.table.rules.columns + 1):
        listener.hear_column(seat.press(str(number), "c", "c"))
    seat.session.preferences.auto_on = Auto(auto)

    def press(*keys):
        for key in keys:
            if not seat.game.won:
                text = seat.press(key)
                listener.hear_draw(text) if key == "space" else listener.hear(text)
            if not seat.game.won:
                heard = listener.picture | {
                    "cells": {n: c for n, c in listener.picture["cells"].items() if c}
                }
                assert heard == truth(seat.game.position), seat.said[-3:]

    def try_a_move_with_auto_move_and_undo():
        index = seat.game.index
        press("shift+a")
        for _ in range(3):
            press(*["space"] * bool(seat.game.position.stock), chance.choice("1234567"), "p")
        while seat.game.index > index and not seat.game.won:
            press("u")
        press("shift+a")

    for number, move in enumerate(row["moves"]):
        if number % 5 == 0 and not seat.game.certain:
            try_a_move_with_auto_move_and_undo()
        if not seat.game.won:
            press(*by_quick_keys(seat.table, move))
    assert seat.game.won
    assert auto == "off" or any(
        listener.match("auto", s) for text in seat.said for s in text.split(". ")
    )
