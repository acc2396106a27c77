"""A player who has only the announcements, and keeps a picture of the table from them."""

import copy
import re

# Written out here, so that the listener shares nothing with the game. @ stands for a card.
LANGUAGES = {
    "en": {
        "ranks": "ace 2 3 4 5 6 7 8 9 10 jack queen king",
        "several": "aces 2 3 4 5 6 7 8 9 10 jacks queens kings",
        "suits": "clubs diamonds hearts spades",
        "card": r"(\w+) (?:of )?(SUIT(?:(?:, | and )SUIT)*)",
        "column": r"column (\d): .*",
        "move": r"(@ (?:and \d+ more )?)?(?:to (column |cell ?|foundation)?(\d?)|(up))",
        "areas": {"cell": "cells", "foundation": "up", "up": "up"},
        "back": r"@( and \d+ more)? back .*|(draw|turning over) undone|.*back from the found.*",
        "back to column": r"@(?: and \d+ more)? back to (?:column )?(\d)",
        "held": r"(\d+ )?held|.*, held",
        "put back": r".*put back",
        "turned": r"turns (up )?@(, playable)?",
        "draw": r"@(, playable)?",
        "under": r"under: .*",
        "over": "turned over.*",
        "auto": r"(auto|up): .*|(auto, )?up to .*",
        "heights": r"foundations.*",
    },
    "it": {
        "ranks": "asso 2 3 4 5 6 7 8 9 10 fante donna re",
        "several": "assi 2 3 4 5 6 7 otto 9 10 fanti donne re",
        "suits": "fiori quadri cuori picche",
        "card": r"(?:il |la |l')?(\w+) (?:di )?(SUIT(?:(?:, | e )SUIT)*)",
        "column": r"colonna (\d): .*",
        "move": r"(@ (?:e altre \d+ |e un'altra )?)?(?:in (colonna |transito ?)?(\d?)|ai (semi))",
        "areas": {"transito": "cells", "semi": "up"},
        "back": r"@.* di nuovo .*|(pescata|giro del mazzo) annullat.|.* dai semi.*",
        "back to column": r"@.* di nuovo in (?:colonna )?(\d)",
        "held": r"presa|prese \d+|.*, (in mano|prese)",
        "put back": r".*a posto.*",
        "turned": r"appare @(, giocabile)?",
        "draw": r"@(, giocabile)?",
        "under": r"sotto: .*",
        "over": "(mazzo )?rigirato.*",
        "auto": r"ai semi(:| fino a) .*|semi a .*",
        "heights": r"semi.*",
    },
}


class Listener:
    """A card is (rank, suit number). Like anyone, it undoes by remembering how things were."""

    def __init__(self, language, cells):
        self.words = LANGUAGES[language]
        suit = f"(?:{self.words['suits'].replace(' ', '|')})"
        self.card = re.compile(self.words["card"].replace("SUIT", suit))
        self.picture = {"columns": {}, "cells": {n + 1: [] for n in range(cells)}}
        self.picture |= {"waste": [], "up": [0] * 4}
        self.past = []
        self.in_mind = self.held = None
        self.chains = 0

    def cards(self, sentence):
        ranks, suits = self.words["ranks"].split(), self.words["suits"].split()
        ranks += self.words["several"].split()
        return [
            (ranks.index(rank) % 13 + 1, suits.index(suit))
            for rank, named in self.card.findall(sentence)
            for suit in re.findall(r"\w{4,}", named)
        ]

    def match(self, name, sentence):
        return re.fullmatch(self.words[name], self.card.sub("@", sentence))

    def hear_table(self, text):
        for sentence in text.lower().split(". "):
            if column := self.match("column", sentence):
                self.picture["columns"][int(column[1])] = self.cards(sentence)

    def hear(self, text, key):
        sentences = text.lower().split(". ")
        while sentences and self.match("put back", sentences[0]):
            self.held, sentences = None, sentences[1:]
        if any(self.match("back", sentence) for sentence in sentences):
            self.picture = self.past.pop()
            if back := self.match("back to column", sentences[0]):
                assert self.cards(sentences[0])[0] in self.picture["columns"][int(back[1])]
        elif key == "space":
            self.past.append(copy.deepcopy(self.picture))
            self.hear_draw(sentences)
        elif any(self.match(name, s) for name in ("move", "auto") for s in sentences):
            self.past.append(copy.deepcopy(self.picture))
            self.follow(sentences)
        elif sentences and self.match("held", sentences[0]):
            self.held = next(iter(self.cards(sentences[0])), self.in_mind)
        # The card that a bare "to 5" would be about: the last named, or the top one of a draw.
        named = [self.cards(s) for s in sentences if self.cards(s) and not self.match("under", s)]
        self.in_mind = named[-1][-1] if named else None

    def hear_draw(self, sentences):
        if self.match("over", sentences[0]):
            self.picture["waste"] = []
        else:
            assert self.match("draw", sentences[0]), sentences
            under = [card for s in sentences if self.match("under", s) for card in self.cards(s)]
            self.picture["waste"] += [*reversed(under), *self.cards(sentences[0])]
        self.follow(sentences[1:])

    def follow(self, sentences):
        picture, source = self.picture, None
        for sentence in sentences:
            cards = self.cards(sentence)
            if move := self.match("move", sentence):
                source, run = self.lift(cards[0] if move[1] else self.held or self.in_mind)
                area = self.words["areas"].get((move[2] or move[4] or "").strip(), "columns")
                self.put(run, area, move[3])
                self.held = None
            elif self.match("turned", sentence):
                source.append(cards[0])
            elif self.match("auto", sentence) or self.match("heights", sentence):
                self.chains, self.held = self.chains + 1, None
                for card in cards:
                    self.send_up(card)
            elif (last := self.match("column", sentence)) and not picture["columns"][int(last[1])]:
                picture["columns"][int(last[1])] = cards

    def piles(self):
        picture = self.picture
        return [*picture["columns"].values(), *picture["cells"].values(), picture["waste"]]

    def lift(self, card):
        for pile in self.piles():
            if card in pile:
                run = pile[pile.index(card) :]
                del pile[pile.index(card) :]
                return pile, run
        self.picture["up"][card[1]] -= 1
        return None, [card]

    def put(self, run, area, number):
        if area == "up":
            return self.send_up(run[0])
        piles = self.picture[area]
        pile = piles[int(number)] if number else next(p for p in piles.values() if not p)
        return pile.extend(run)

    def send_up(self, card):
        self.picture["up"][card[1]] = max(card[0], self.picture["up"][card[1]])
        for pile in self.piles():
            pile[:] = [(rank, suit) for rank, suit in pile if rank > self.picture["up"][suit]]
