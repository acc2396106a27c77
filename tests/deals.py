"""The reference deals, and small boards made for one test each."""

import json
from functools import cache, lru_cache
from pathlib import Path

from solitario.engine.automatic import Auto
from solitario.engine.blocked import BlockProof
from solitario.engine.board_text import interpret_board
from solitario.engine.cards import DECK, FRENCH, Suit, read_card
from solitario.engine.game import Game
from solitario.engine.moves import Refusal, read_move
from solitario.engine.position import RUNS, STOCK, column, with_copy_numbers
from solitario.engine.variants import rules_for

RULE_SETS, DRAWS, _ = rules_for("klondike").choices.values()
DATA = Path(__file__).parent / "data"
FILES = ("klondike-draw1", "klondike-draw3", "klondike-take-back", "freecell")


@cache
def rows(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def solved(name):
    return [row for row in rows(name) if row.get("moves")]


def rule_sets(row):
    """Those under which the row's moves win."""
    if "traditional" not in row:
        return ["traditional"]
    return [name for name in ("traditional", "standard") if row[name] == "winnable"]


reading_of = lru_cache(maxsize=32)(interpret_board)


def read_board(text, expected=None):
    return reading_of(text, expected).board


def game_of(text, rule_set="traditional", draw=1):
    board = read_board(text)
    return Game(
        rules_for(board.variant, rules=rule_set, draw=draw, **board.options), board.position
    )


def card(code):
    return read_card(code)


def play(game, *moves, auto="off"):
    for move in moves:
        step = game.play(read_move(move), Auto(auto))
        assert not isinstance(step, Refusal), (move, step)
    return step


def klondike(*columns, stock="", waste="", up=""):
    """Up to six columns. The cards not named lie face down in the seventh, under its last."""
    rest = _rest(*columns, stock, waste, up=up)
    buried = " ".join([*(f"<{code}>" for code in rest[:-1]), *rest[-1:]])
    lines = [f": {cards}" for cards in (*columns, *[""] * (6 - len(columns)), buried)]
    return "\n".join([f"Foundations: {up}", f"Talon: {stock}", f"Waste: {waste}", *lines])


def freecell(*columns, cells="", up=""):
    """Up to seven columns. The cards not named fill the eighth, lowest first."""
    rest = " ".join(_rest(*columns, cells, up=up))
    lines = [f": {cards}" for cards in (*columns, *[""] * (7 - len(columns)), rest)]
    return "\n".join([f"Foundations: {up}", f"Freecells: {cells}", *lines])


def _rest(*piles, up):
    named = {code.strip("<>") for pile in piles for code in pile.split()}
    heights = {top[0]: card(top[2:] + top[0]).rank for top in up.split()}
    return [str(c) for c in DECK if str(c) not in named and c.rank > heights.get(c.suit, 0)]


def spider(*columns, stock="", runs=""):
    """Up to ten columns, holding only the cards named. A whole pack is not needed."""
    words = [cards.split() for cards in (*columns, *[""] * (10 - len(columns)))]
    piles = {
        column(number): [card(word.strip("<>")) for word in cards]
        for number, cards in enumerate(words, 1)
    }
    piles[STOCK] = [card(word) for word in reversed(stock.split())]
    piles[RUNS] = [one for suit in runs.split() for one in FRENCH.of_suit(Suit(suit))[::-1]]
    down = {column(at): sum(w.startswith("<") for w in cards) for at, cards in enumerate(words, 1)}
    return rules_for("spider").arranged(piles, down)


def with_unseen_shuffled(game, random):
    """The game's start, but with the cards that are still unseen shuffled."""
    start = game.deal.start
    unseen = [one for pile in start.piles for one in pile if one not in game.seen]
    random.shuffle(unseen)
    twin = start.with_each(lambda one: one if one in game.seen else unseen.pop())
    return with_copy_numbers(twin) if game.rules.pack.has_doubles else twin


def spider_twin(game, random):
    return Game(game.rules, with_unseen_shuffled(game, random))


def is_blocked(rules, view):
    """The whole proof at once."""
    proof = BlockProof(rules)
    proof.turn_to(view)
    while proof.blocked is None:
        proof.advance()
    return proof.blocked


# Once AS has gone up, the kings can be shuffled in hundreds of ways that all lead nowhere.
ROOMY = freecell("AH 5H 9H", "5D AS", "9D", "3H", "3D", "7H", "7D", cells="JH JD KH")
