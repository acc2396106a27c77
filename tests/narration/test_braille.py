"""Whole games in braille, through liblouis with the tables that NVDA uses by default."""

import random
import re
import subprocess
from functools import cache
from itertools import product

import pytest

from solitario.engine.board_text import interpret_board
from solitario.engine.choices import legal_moves
from solitario.engine.variants import VARIANTS, rules_for
from solitario.narration.wording import Wording
from solitario.play.events import Focused, Paged, PickedUp, Played
from tests.deals import DATA, rule_sets, solved
from tests.seat import Seat
from tests.tools import need

pytestmark = pytest.mark.usefixtures("little_searching", "no_storing")

TABLES = {"en": "en-ueb-g1.ctb", "it": "it-it-comp6.utb"}
DIGITS = "⠚⠁⠃⠉⠙⠑⠋⠛⠓⠊"
# After the number sign, and after a comma, a point, a numeric space or the Italian plus.
NUMBER = re.compile(rf"⠼[{DIGITS}]+(?:[⠂⠲⠐⠖][{DIGITS}]+)*")
UNKNOWN_CHARACTER = "⠄⠠⠭"
WALK = ("right", "up", "down", "enter", "right", "j", "enter")
QUESTIONS = "bbcckooiwm"
# Each game with its first options, and with each other value of one option at a time.
KINDS = [
    rules
    for kind in VARIANTS.values()
    for rules in kind.kinds()
    if len(rules.options.items() - kind().options.items()) < 2
]


def in_cells(lines, language):
    command = [need("lou_translate"), "--forward", f"unicode.dis,{TABLES[language]}"]
    text = "".join(f"{line}\n" for line in lines)
    cells = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return dict(zip(lines, cells.stdout.splitlines(), strict=True))


def numbers_felt(cells):
    digits = " ".join(NUMBER.findall(cells)).translate(str.maketrans(DIGITS, "0123456789"))
    return re.findall(r"\d+", digits)


@cache
def recorded_wins():
    wins = {}
    for row in (row for path in sorted(DATA.glob("*.jsonl")) for row in solved(path.stem)):
        read = interpret_board(row["board"])
        for rule_set in rule_sets(row):
            options = {"rules": rule_set, "draw": row.get("draw", 1), **read.options}
            wins.setdefault(rules_for(read.board.variant, **options), row)
    return wins


def at_random(game):
    chance = random.Random(1)
    for _ in range(200):
        if not game.won and (moves := list(legal_moves(game.rules, game.position))):
            yield str(chance.choice(moves)[0])


def whole_game(rules, language):
    """All of its braille, and that which must fit a display. Without a recorded win, any play."""
    row = recorded_wins().get(rules, {})
    seat = Seat(row.get("board"), 1, variant=rules.variant, language=language, **rules.options)
    everything, short, end = {seat.last.braille}, set(), seat.narrator.say("parts.last")

    def read():
        everything.add(seat.last.braille)
        parts = []
        if seat.narrator.announce([Paged(0)]).text != seat.narrator.say("parts.none"):
            seat.narrator.announce([Paged(-100)])
            while (part := seat.narrator.announce([Paged(1)])).text != end:
                parts.append(part.braille)
        short.update(parts)
        everything.update(parts)
        alone = len(seat.events) == 1 and isinstance(seat.events[0], Focused | PickedUp | Played)
        if alone and not (isinstance(seat.events[0], Played) and parts):
            short.add(seat.last.braille)

    for number, move in enumerate(row.get("moves") or at_random(seat.game)):
        if number % 20 == 0:
            index = seat.game.index
            for key in (str(number % 7 + 1), *QUESTIONS, *WALK):
                seat.press(key)
                read()
            seat.table.put_back()
            while seat.game.index > index and not seat.game.won:
                seat.press("u")
                read()
        seat.type(move)
        read()
    assert seat.game.won or not row
    return sorted(everything), short


# A rule set or a draw changes no card's name, so for those one language is enough.
@pytest.mark.parametrize(
    ("rules", "language"),
    [
        (rules, language)
        for rules in KINDS
        for language in TABLES
        if language == "it" or rules == type(rules)() or rules.pack != type(rules)().pack
    ],
    ids=str,
)
def test_every_card_and_number_of_a_whole_game_is_felt_as_itself(rules, language):
    need("lou_translate")
    lines, short = whole_game(rules, language)
    assert [line for line in lines if re.search(r"\d[a-j]", line)] == []
    # NVDA's table follows its own language, which need not be the game's.
    felt = {table: in_cells(lines, table) for table in TABLES}
    for line, table in product(lines, TABLES):
        assert numbers_felt(felt[table][line]) == re.findall(r"\d+", line), (table, line)

    say = Wording(language, ("braille", "brief"), rules=rules)
    cards = in_cells(sorted({say.card(card) for card in rules.pack.faces}), language)
    assert len(set(cards.values())) == len(set(rules.pack.faces))
    for line, cells in felt[language].items():
        assert UNKNOWN_CHARACTER not in cells, line
        for name in cards.keys() & re.findall(r"\w\w+", line):
            assert name.isdigit() or cards[name] in cells, (name, line)
    assert {line: size for line in short if (size := len(felt[language][line])) > 40} == {}
