"""What is said as a game begins."""

import pytest

from tests.seat import Seat


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(("language", "name"), [("en", "column 1"), ("it", "colonna 1")])
def test_a_column_that_auto_move_uncovers_is_named_once(language, name, typed):
    seat = Seat(deal=2, variant="freecell", auto="safe", language=language, typed=typed)
    for said in (seat.said[0], seat.type("2 c", "restart")):
        assert said.lower().count(name) == 1, said
        assert "ace of spades" in said or "asso di picche" in said
        assert said.count("3 of hearts") + said.count("3 di cuori") == 1, said


def test_a_column_that_nothing_else_reads_is_still_told():
    assert "Column 2: 10 of clubs" in Seat(deal=5, variant="freecell", auto="safe").said[0]
