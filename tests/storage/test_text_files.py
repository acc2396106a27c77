"""Short files, in which a few accents or symbols are a large share of the text."""

import io
import random

import pytest

from solitario.storage.text_files import NotTextError, read_text
from tests.deals import solved

WORDS = "più così perché già è qui lunedì città sì però “x” \u2013 … € £ ° § l\u2019asso"
BOARD = solved("freecell")[0]["board"]
SYMBOLS = BOARD.translate(str.maketrans({"C": "♣", "D": "♦", "H": "♥\ufe0f", "S": "♠"}))
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_comment_with_accents_is_read_as_written(encoding):
    chance = random.Random(1)
    for _ in range(30):
        comment = " ".join(chance.choices(WORDS.split(), k=chance.randint(1, 5)))
        text = f"# {comment}\n" + chance.choice(['variant = "freecell"\n', BOARD])
        assert read_text(io.BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_suit_symbols_and_colours_are_read_in_any_encoding(encoding):
    assert read_text(io.BytesIO(SYMBOLS.encode(encoding))) == SYMBOLS
    assert read_text(io.BytesIO(BOARD.replace("H", "H\x1b[0m").encode(encoding))) == BOARD


@pytest.mark.parametrize("zeros", [1, 2, 3, 100, 101])
def test_a_file_that_a_crash_padded_with_zeros_is_not_taken_for_another_encoding(zeros):
    with pytest.raises(NotTextError):
        read_text(io.BytesIO(b"draw = 3\n" + bytes(zeros)))


def test_plain_symbols_are_not_taken_for_utf_16():
    text = "draw = " + '"\\' * 9000 + "\n"
    assert read_text(io.BytesIO(text.encode())) == text
