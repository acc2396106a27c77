import random

import pytest

from solitario.engine.cards import DECK
from solitario.engine.choices import legal_moves
from solitario.engine.judge import judge
from solitario.engine.moves import DRAW, Move, Outcome, Reason, Refusal, read_move
from solitario.engine.position import ANY_CELL, ANY_FOUNDATION, STOCK, Area, Pile, column
from solitario.engine.variants import rules_for
from tests.deals import card, freecell, game_of, klondike, play

KLONDIKE = klondike("<2D> 8S 7H", "8C", "9D", "AH", "", "KD", stock="3C", waste="4D 6S", up="S-2")
FREECELL = freecell("8S 7H 6C", "9D", "5D 2H", "KS", "KD", "KH", "AH", cells="QC QD - QS", up="S-2")


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        (KLONDIKE, "2D 2", Reason.NOT_IN_SIGHT),
        (KLONDIKE, "3C 2", Reason.NOT_IN_SIGHT),
        (KLONDIKE, "4D 2", Reason.COVERED),
        (KLONDIKE, "7H 3", Reason.NEEDS_CARD),
        (KLONDIKE, "7H 4", Reason.NEEDS_CARD),
        (KLONDIKE, "7H 5", Reason.NEEDS_CARD),
        (KLONDIKE, "7H 1", Reason.ALREADY_THERE),
        (KLONDIKE, "7H 8", Reason.NO_SUCH_COLUMN),
        (KLONDIKE, "7H c", Reason.NO_CELLS),
        (KLONDIKE, "7H f", Reason.FOUNDATION_NEEDS),
        (KLONDIKE, "8S f", Reason.ONE_AT_A_TIME),
        (KLONDIKE, "2S 2", Reason.STAYS_UP),
        (KLONDIKE, "2S f", Reason.ALREADY_THERE),
        (FREECELL, "draw", Reason.NO_STOCK),
        (FREECELL, "8S 2", Reason.RUN_TOO_LONG),
        (FREECELL, "5D 1", Reason.NOT_A_RUN),
        (FREECELL, "7H c", Reason.ONE_AT_A_TIME),
        (FREECELL, "6C c1", Reason.CELL_TAKEN),
        (FREECELL, "QC c", Reason.ALREADY_THERE),
        (klondike(), "draw", Reason.NOTHING_TO_DRAW),
        (freecell("8S", cells="QC QD QH QS"), "8S c", Reason.CELLS_FULL),
    ],
)
def test_a_refusal_carries_its_reason_and_changes_nothing(board, move, reason):
    game = game_of(board)
    assert game.play(read_move(move)).reason is reason
    assert len(game.steps) == 1


def test_nothing_goes_on_the_stock():
    assert game_of(KLONDIKE).play(Move(card("7H"), STOCK)) == Refusal(Reason.NOT_A_TARGET)


def test_a_run_moves_whole_and_the_card_below_turns():
    moved = play(game := game_of(KLONDIKE), "8S 3").played
    assert (moved.uncovered, moved.turned) == (card("2D"), True)
    assert game.position.columns[2] == (card("9D"), card("8S"), card("7H"))
    assert game.position.down[0] == 0


def test_an_ace_takes_the_first_free_foundation_whichever_was_named():
    game = game_of(KLONDIKE)
    game.play(Move(card("AH"), ANY_FOUNDATION._replace(number=4)))
    assert game.position.of(Area.FOUNDATION)[:3] == ((card("AS"), card("2S")), (card("AH"),), ())


def test_no_move_leads_from_one_foundation_to_another():
    game = game_of(klondike(up="H-A"), "standard")
    assert (
        game.play(Move(card("AH"), ANY_FOUNDATION._replace(number=2))).reason
        is Reason.ALREADY_THERE
    )


def test_a_draw_of_three_keeps_its_order_round_the_stock():
    game = game_of(klondike(stock="2H 3H 4H 5H"), draw=3)
    start = game.position
    assert play(game, "draw").played.cards == (card("2H"), card("3H"), card("4H"))
    assert play(game, "draw").played.cards == (card("5H"),)
    play(game, "draw")
    assert (game.position, game.step.moves) == (start, 3)


@pytest.mark.parametrize("text", ["draw", "7H 5", "AS f", "9C c", "TD c3"])
def test_notation_reads_back(text):
    assert str(read_move(text)) == text


@pytest.mark.parametrize("text", ["", "7H", "7H 0", "7X 5", "7H c0", "7H  5", "7H w1", "7H 3-"])
def test_bad_notation_is_refused(text):
    with pytest.raises(ValueError):
        read_move(text)


@pytest.mark.parametrize("kind", [("freecell",), ("klondike", "standard", 3), ("klondike",)])
def test_the_move_list_is_exactly_what_the_judge_allows(kind):
    rules, chance = rules_for(*kind), random.Random(1)
    targets = [ANY_CELL, ANY_FOUNDATION, *(p for p in rules.piles if p.area is Area.COLUMN)]
    every = [DRAW, *(Move(card, target) for card in DECK for target in targets)]
    for number in range(1, 5):
        position = rules.deal(number)
        for _ in range(40):
            listed = dict(legal_moves(rules, position))
            assert set(listed) == {
                m for m in every if isinstance(judge(rules, position, m), Outcome)
            }
            if listed:
                position = chance.choice(list(listed.values())).position


def movable_by_single_cards(size, cells, spare_columns):
    """A plain search. Card n builds on n + 1; the run goes from the first pile to the second."""
    start = (tuple(range(size, 0, -1)), (), ((),) * spare_columns, frozenset())
    seen, todo = {start}, [start]
    while todo:
        source, target, spare, held = todo.pop()
        if len(target) == size:
            return True
        piles = [source, target, *spare]
        for origin, moved in [
            *((i, p[-1]) for i, p in enumerate(piles) if p),
            *((None, c) for c in held),
        ]:
            left = [pile[:-1] if i == origin else pile for i, pile in enumerate(piles)]
            rest = held - {moved}
            results = [(left, rest | {moved})] if len(rest) < cells else []
            for i, pile in enumerate(left):
                # Source and target each stand on a card that takes only the run's head.
                if moved == (pile[-1] - 1 if pile else size if i < 2 else moved):
                    results.append(([*left[:i], (*pile, moved), *left[i + 1 :]], rest))
            for after, in_cells in results:
                state = (after[0], after[1], tuple(sorted(after[2:])), in_cells)
                if state not in seen:
                    seen.add(state)
                    todo.append(state)
    return False


@pytest.mark.parametrize("onto_empty", [False, True])
@pytest.mark.parametrize("spare", range(6))
@pytest.mark.parametrize("free", range(5))
def test_the_run_limit_is_what_single_cards_can_do(free, spare, onto_empty):
    run = [card(rank + "HS"[i % 2]) for i, rank in enumerate("QJT98765432A")]
    filler = iter(c for c in DECK if c.suit == "C")
    cells = {Pile(Area.CELL, number): [next(filler)] for number in range(free + 1, 5)}
    limit = (free + 1) * 2**spare

    def allowed(size):
        target = () if onto_empty else (card("KS"),)
        others = [*[()] * spare, *((DECK[-3],) for _ in range(6 - spare))]
        position = (
            rules_for("freecell")
            .dealt([(card("2D"), *run[:size]), target, *others])
            .with_cards(cells)
        )
        return isinstance(judge(rules_for("freecell"), position, Move(run[0], column(2))), Outcome)

    assert [size for size in range(1, 13) if allowed(size)] == list(range(1, min(limit, 12) + 1))
    if not onto_empty and limit <= 8 and spare < 3:
        assert movable_by_single_cards(limit, free, spare)
        assert not movable_by_single_cards(limit + 1, free, spare)


@pytest.mark.parametrize(
    ("move", "wanted"), [("7H 3", "8H 8D"), ("7H 4", ""), ("7H 5", "KC KD KH KS"), ("7H f", "AH")]
)
def test_a_refusal_carries_the_cards_wanted(move, wanted):
    game = game_of(klondike("7H", "8S", "9C", "AD"))
    assert set(map(str, game.play(read_move(move)).wanted)) == set(wanted.split())
