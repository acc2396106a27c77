"""Spider by ear."""

import copy
import random
import re
from itertools import product

import pytest

from solitario.engine.board_text import Board
from solitario.engine.choices import legal_moves
from solitario.engine.variants import rules_for
from solitario.narration import moves
from solitario.narration.wording import Wording
from solitario.play.advice.useful import useful_moves
from solitario.play.events import Paged
from solitario.play.session import Opening
from tests.deals import rows, spider
from tests.fingers import by_quick_keys
from tests.seat import Seat

pytestmark = pytest.mark.usefixtures("little_searching")

COLUMNS = (
    "<2H> 9H KS QS JS TS 9S 8S",
    "<4H> 7S 6S 5S 4S 3S 2S AS",
    "<5H> 9S 8H",
    "8S 7H",
    "<7H> 7S 3H",
    *("KH", "KH", "KH", "QH", "<JH> 7S"),
)
STOCK = "7S 2H 7H 6H 2S KS KS QH AH AH"


def seated(*columns, stock=STOCK, suits=2, **flags):
    position = spider(*(columns or COLUMNS), stock=stock)
    board = Board("spider", position, options={"suits": suits})
    return Seat(opening=Opening("board", board=board), **flags)


def one_of_each():
    return [next(row for row in rows("spider") if row["suits"] == suits) for suits in (1, 2, 4)]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("column 1", "Column 1: 1 face down, 9 of hearts, break, king down to 8 of spades"),
        ("column 4", "Column 4: 8 of spades, 7 of hearts"),
        ("foundations", "No run finished"),
        (
            "find 7 spades",
            "7 of spades, column 10. 7 of spades, column 5, under 1 card. "
            "7 of spades, column 2, under 6 cards. One more not seen yet",
        ),
        ("find 7 clubs", "That suit is not in this game"),
        ("7 clubs 1", "That suit is not in this game"),
        ("4 hearts 1", "No such card is face up"),
        ("7s 1", "Which? 7 of spades from 2 to 1 or 7 of spades from 10 to 1"),
        ("7s 3-1", "Column 3 shows no such card"),
        ("8s 4-3", "Only cards of one suit move together"),
        ("10 2", "Nothing goes on an ace"),
        ("5 10", "Needs a 6"),
        *(
            (line, "No waste in this game: a draw goes onto the columns")
            for line in ("seen", "skip")
        ),
        *(
            (line, "No foundations in this game: a whole run leaves by itself")
            for line in ("auto", "10 f")
        ),
    ],
)
def test_what_changes_nothing_is_answered(line, answer):
    seat = seated(typed=True)
    assert seat.type(line) == answer and seat.game.index == 0


def test_a_move_says_when_it_joins_its_own_suit_and_p_prefers_that():
    seat = seated()
    assert (
        seat.press("0", "enter", "3") == "7 of spades from 10 to 3. Turns jack of hearts, playable"
    )
    assert seat.press("u", "4", "p") == "7 of hearts from 4 to 3, run from 8. Leaves 8 of spades"
    assert seat.press("3") == "8 down to 7 of hearts, column 3"


def test_a_finished_run_is_news_and_undo_brings_it_back():
    seat = seated()
    assert seat.press("2", *"mm") == "7 of spades and 6 more from 2 to 1, finishes a run. 2 of 9"
    assert seat.press("enter").endswith(
        "Turns 4 of hearts. Run of spades finished! 2 to go. Column 1: 9 of hearts"
    )
    assert seat.press("f") == "Runs finished: 1 of spades" and seat.press("s").startswith("599")
    assert seat.press("u").endswith("Covers 4 of hearts again. The run comes back to column 1")


def test_a_draw_tells_each_column_and_what_continues_a_run():
    seat = seated()
    parts = seat.press("space").split(". ")
    assert parts[:4] == [
        "Column 1: 7 of spades, joined",
        "2: 2 of hearts",
        "3: 7 of hearts, joined",
        "4: 6 of hearts, joined, playable",
    ]
    assert [seat.press("pagedown") for _ in range(10)] == parts
    assert seat.press("space") == "The stock is empty"
    assert "stock, next draw" in seat.type("undo", "find 6 hearts")


def test_an_empty_column_stops_the_draw_and_m_offers_to_fill_it():
    seat = seated(*["KS QS"] * 9)
    assert seat.press("space") == "Column 10 is empty: fill it before drawing"
    assert seat.press("m").startswith("Queen of spades from 1 to 10, to allow a draw")


def test_i_tells_what_is_possible_now_and_leaves_the_rest_to_its_parts():
    seat = seated()
    now = [
        "Goes on 8 of spades, column 1",
        "Goes on 8 of hearts, column 3",
        "Takes 6 of spades and 5 more, column 2",
    ]
    assert seat.press("0", "i") == ". ".join([*now, "For the rest, press Page Down"])
    assert [seat.press("pagedown") for _ in range(6)] == [
        *now,
        "Goes on 8 of spades, column 4, under 1 card",
        "5 more, deeper or unseen",
        "7 more, deeper or unseen",
    ]


def test_i_does_not_say_that_a_card_goes_when_it_cannot_move():
    seat = seated("7S 2H", "8S", typed=True)
    assert seat.type("fits 7 spades") == "No card fits now. For the rest, type more"
    assert seat.type("more") == "Would go on 8 of spades, column 2"


def test_i_names_the_card_that_is_wanted_though_none_has_been_seen():
    seat = Seat(deal=1, variant="spider")
    assert seat.press("i").startswith("Takes a 9, column 4")
    assert "Goes on jack, not seen yet" in [seat.press("pagedown") for _ in range(4)]


def test_k_tells_each_suits_longest_run_and_the_card_that_extends_it():
    assert seated().press("k") == (
        "7 down to ace of spades, column 2. Needs 8 of spades, column 1. "
        "8 of hearts, column 3. Needs 7 of hearts, column 4"
    )


def test_d_tells_the_last_draw_again():
    seat = seated()
    assert seat.press("d") == "No draw yet"
    assert seat.press("space", "d").startswith("Column 1: 7 of spades. 2: 2 of hearts")
    assert seat.press("u", "d") == "No draw yet"


def test_b_gives_each_face_down_count_with_its_column():
    seat = Seat(deal=1, variant="spider")
    assert "Columns 1 to 4: 5 face down. Columns 5 to 10: 4 face down" in seat.press("b")
    assert (
        seated()
        .press("b")
        .startswith("Column 1: king down to 8 of spades, 1 face down, 8 cards. 2: ")
    )


def test_tidying_runs_inside_a_block_does_not_tell_it_again():
    columns = ("<2H> 8H 7S", "<2H> 8S 7H", "<2H> KH 8S", *["<2H> KS"] * 7)
    seat = seated(*columns, stock="", typed=True)
    assert "is blocked" in seat.said[0]
    assert seat.type("1 3") == "7 of spades from 1 to 3, run from 8. Leaves 8 of hearts"


def test_where_v_cannot_tell_it_says_so_and_offers_the_last_known_win(monkeypatch):
    row = one_of_each()[2]
    seat = Seat(row["board"], typed=True)
    seat.type(*row["moves"][:-30], "winnable")
    known = seat.game.index
    monkeypatch.setattr("solitario.solver.oracle.STATES", 1)
    monkeypatch.setattr("solitario.solver.oracle.STATES_LOOKING_BACK", 1)
    chance = random.Random(1)
    for _ in range(12):
        seat.type(str(chance.choice(list(legal_moves(seat.game.rules, seat.game.view)))[0]))
    assert seat.type("winnable").startswith("Not known: the search found no answer. It was last")
    assert "can be won again" in seat.type("yes")
    assert seat.game.index >= known and seat.type("winnable").startswith("Winnable")


class SpiderListener:
    """Knows each column's face-up cards, as (rank, suit), from the announcements alone."""

    RANKS = "ace two three four five six seven eight nine ten jack queen king"
    ITALIAN = "asso due tre quattro cinque sei sette otto nove dieci fante donna re"
    SUITS = "clubs diamonds hearts spades fiori quadri cuori picche"
    MOVE = (
        r"(?:((?:(?! down)[^,])+?) (?:(?:from|da) (\d+) )?)?(?:to|a|in) (\d+)"
        r"(, (?:joined|unita|top|run from|dal|scala dal).*)?"
    )

    def __init__(self, table):
        names = [*self.RANKS.split(), *self.ITALIAN.split(), *map(str, range(1, 14))]
        self.ranks = {name: at % 13 + 1 for at, name in enumerate(names)}
        self.past, self.in_mind, self.on_focus = [], None, None
        self.columns = [[self.card(s.partition(": ")[2])] for s in self.sentences(table)[:10]]

    def sentences(self, text):
        return re.split("[.!] ", text.lower())

    def card(self, words):
        rank = next(self.ranks[word] for word in re.findall(r"\w+", words) if word in self.ranks)
        suits = self.SUITS.split()
        return rank, next((at % 4 for at, suit in enumerate(suits) if suit in words), 3)

    def hear(self, text, key, source):
        """Like any player, it knows which column it has just gone to."""
        sentences = self.sentences(text)
        if key == "u":
            self.columns = self.past.pop()
            return
        before, target = copy.deepcopy(self.columns), None
        sentences[0] = re.sub(" and \\d+ more| e (?:un'altra|altre \\d+)", "", sentences[0])
        if key == "space":
            for cards, sentence in zip(self.columns, sentences, strict=False):
                cards.append(self.card(sentence.rpartition(":")[2]))
        elif move := re.fullmatch(self.MOVE, sentences[0]):
            source = self.columns[int(move[2] or source) - 1]
            target = self.columns[int(move[3]) - 1]
            head = self.in_mind
            if counted := re.fullmatch(r"(\d+) car(?:ds|te)", move[1] or ""):
                head = source[-int(counted[1])]
            elif move[1]:
                head = self.card(move[1])
            at = len(source) - 1 - source[::-1].index(head)
            target += source[at:]
            del source[at:]
        elif re.fullmatch(r"(\d+ )?held|presa|prese \d+", sentences[0]):
            self.in_mind = self.on_focus
        else:
            self.in_mind = self.card(sentences[0])
            self.on_focus = self.card(re.split(" down to | al| and | e ", sentences[0])[-1])
        for sentence in sentences[10 if key == "space" else 1 :]:
            if sentence.startswith(("turns", "appare")):
                source.append(self.card(sentence))
            if sentence.startswith(("turns", "appare", "leaves", "rimane")):
                self.in_mind = self.on_focus = self.card(sentence)
            elif re.search("finished|completa", sentence):
                del next(cards for cards in self.columns if self.is_whole(cards[-13:]))[-13:]
            elif last := re.match(r"col\w+ (\d+): (.*)", sentence):
                self.columns[int(last[1]) - 1] = self.columns[int(last[1]) - 1] or [
                    self.card(last[2])
                ]
        if self.columns != before:
            self.past.append(before)

    def is_whole(self, cards):
        return bool(cards) and cards == [(rank, cards[0][1]) for rank in range(13, 0, -1)]


@pytest.mark.parametrize(
    ("suits", "language", "verbosity"),
    [*product((1, 2, 4), ("en", "it"), ["brief"]), (1, "en", "full"), (2, "it", "normal")],
)
@pytest.mark.usefixtures("no_storing")
def test_a_listener_keeps_the_table_through_a_whole_game_in_few_words(suits, language, verbosity):
    row = next(row for row in one_of_each() if row["suits"] == suits)
    seat = Seat(row["board"], language=language, verbosity=verbosity)
    listener, words = SpiderListener(seat.press("b")), []
    assert len(seat.said[-1].split()) <= 60 or verbosity == "full"
    listener.hear(seat.press("1"), "1", 1)
    for number, move in enumerate(row["moves"][:-1]):
        keys = by_quick_keys(seat.table, move)
        words += [] if move == "draw" else [0]
        for key in [*keys, "u", "y"] if number % 7 == 0 and move == "draw" else keys:
            source = seat.table.focus.pile.number
            text = seat.press(key)
            listener.hear(text, "space" if key == "y" else key, source)
            if move != "draw":
                words[-1] += len(text.split())
            elif (row["suits"], verbosity) == (1, "brief"):
                assert len(text.split()) <= 25, text
        position = seat.game.position
        assert listener.columns == [
            [(card.rank, "CDHS".index(card.suit)) for card in cards[down:]]
            for cards, down in zip(position.columns, position.down, strict=True)
        ], seat.said[-4:]
    assert row["suits"] > 1 or not re.search("spades|picche", " ".join(seat.said))
    assert verbosity != "brief" or sum(words) / len(words) <= 10
    assert not any(text.isdigit() for text in seat.said)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("row", one_of_each(), ids=lambda row: row["suits"])
@pytest.mark.usefixtures("no_storing")
def test_moves_can_be_typed_back_and_parts_fit_forty_cells(row, language):
    seat, chance = Seat(row["board"], typed=True, language=language), random.Random(2)
    rules, end = seat.game.rules, seat.narrator.say("parts.last")
    for number, recorded in enumerate(row["moves"][:-20]):
        if number % 4 == 0:
            _, (_, change) = chance.choice(list(legal_moves(rules, seat.game.position)))
            register = chance.choice([(), ("brief",), ("braille", "brief")])
            text = moves.change(Wording(language, register, rules=rules), change)
            answer = seat.type(text)
            assert seat.game.step.played == change, (text, answer)
            seat.type("undo")
        for line in ("board", "board", "fits 9s", "find 9") if number % 12 == 0 else ():
            if seat.type(line) and len(seat.last.braille) > 40:
                while (part := seat.narrator.announce([Paged(1)])).text != end:
                    assert len(part.braille) <= 40, part.braille
        seat.type(recorded)


def test_with_one_suit_joining_is_no_news_at_brief():
    seat = seated("9S 8S", "KS 7S", suits=1, stock="", typed=True, verbosity="brief")
    assert seat.type("2 1").startswith("Seven from 2 to 1. Leaves king")


def test_a_double_that_has_left_in_a_run_is_not_counted_as_unseen():
    assert seated(typed=True).type("2 1", "find 7 spades") == (
        "7 of spades, column 10. 7 of spades, column 5, under 1 card. One more not seen yet"
    )


@pytest.mark.parametrize(("language", "words"), [("en", "too few cards"), ("it", "poche carte")])
def test_a_draw_asks_for_no_column_to_be_filled_when_the_cards_are_too_few(language, words):
    seat = seated("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KS QS JS", "AS", language=language)
    assert "4" in seat.press("space")
    assert words in seat.type("3 1", "draw")


def test_m_does_not_call_it_joining_to_move_a_run_from_one_of_its_own_suit_to_another():
    position = spider("8S 7S", "8S", "<2S> KS 6H", "7H", *["KH"] * 6)
    offers = {
        str(option.move): option.gain for option in useful_moves(rules_for("spider", 2), position)
    }
    assert "7S 1-2" not in offers and "6H 3-4" in offers


def test_m_offers_the_higher_card_first_since_the_lower_can_follow_it():
    position = spider("<2S> 4S", "5H", "<2S> 9S", "TH", *["KH"] * 6)
    offers = [str(option.move) for option in useful_moves(rules_for("spider", 2), position)]
    assert offers == ["9S 3-4", "4S 1-2"]


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_find_counts_only_the_cards_of_the_pack(suits):
    seat = Seat(deal=4, variant="spider", suits=suits, typed=True)
    assert seat.type("find 5") and len(seat.events[0].places) == 8


def test_the_rest_of_an_answer_is_never_that_of_an_earlier_one():
    seat = Seat(deal=4, variant="spider", suits=4)
    assert "For the rest" in seat.press("3", "i", "4", "i")
    rest, fresh = seat.press("pagedown"), Seat(deal=4, variant="spider", suits=4)
    assert rest == fresh.press("4", "i", "pagedown") != "No long answer to step through"
