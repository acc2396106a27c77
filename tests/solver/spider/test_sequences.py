from random import Random

import pytest

from solitario.solver.spider.costs import PIECES, Prices
from solitario.solver.spider.packed import columns_of, is_legal, shifted
from solitario.solver.spider.rounds import priced_start
from solitario.solver.spider.sequences import moves_of_sequences, one_by_one
from tests.deals import spider

KINGS = ["KH"] * 6


def moves_in(columns):
    prices = Prices(PIECES)
    return {
        shift: after
        for _, after, shift in moves_of_sequences(prices, priced_start(prices, columns))
    }


def columns(*cards):
    return columns_of(spider(*cards))


def mixed(random):
    """Sequences of two suits on kings, too short to finish a run, and up to three spaces."""
    table = [b""] * random.randrange(4)
    while len(table) < 10:
        head = random.randint(4, 11)
        ranks = range(head, random.randint(0, head - 1), -1)
        table.append(bytes([13, *(16 * random.randrange(2) + rank for rank in ranks)]))
    return tuple(random.sample(table, 10))


def test_each_move_of_a_sequence_is_made_of_legal_moves_and_leaves_the_rest_alone():
    random, lengths = Random(1), set()
    for start in (mixed(random) for _ in range(150)):
        for shift, end in moves_in(start).items():
            table, line = start, one_by_one(start, shift)
            for one in line:
                assert is_legal(table, one)
                table = shifted(table, one)
            assert table == end
            lengths.add(len(line))
    assert lengths >= {1, 3, 5, 7, 9, 11}


@pytest.mark.parametrize(
    ("others", "moves"), [(("", ""), 5), (("", "6S"), 5), (("", "KS"), 0), (("7H", "6S"), 5)]
)
def test_three_runs_need_two_places_to_wait(others, moves):
    start = columns("KS 7S 6H 5S", "8S", *others, *KINGS)
    found = (0, 1, 3) in moves_in(start)
    assert (len(one_by_one(start, (0, 1, 3))) if found else 0) == moves


def test_two_runs_change_places_to_join_their_suits():
    start = columns("KS 7S 6H", "KS 7H 6S", "", "KS", *KINGS)
    assert columns("KS 7S 6S", "KS 7H 6H", "", "KS", *KINGS) in moves_in(start).values()
