"""The rules, the notation and the picture."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dots.support import ALTERNATE, CLASSIC, positions
from gameai.errors import BadInput, IllegalMove, MalformedMove

DOMINO = "1x2/53/a1-a2,a1-b1,a2-b2,b1-c1,b2-c2,c1-c2/1/0,0"
CORNER = "2x2/2312/a1-a2,a1-b1,a2-b2/1/0,0"


def test_one_line_can_complete_two_boxes():
    """The middle of a domino scores both halves."""
    position = ALTERNATE.parse_position(DOMINO)
    position.play(position.parse_move("b1-b2"))
    assert (position.is_over(), position.winner(), position.ending()) == (True, 0, "8 points to 0")


@pytest.mark.parametrize(("game", "ending"), [(ALTERNATE, "/2/1,0"), (CLASSIC, "/1/1,0")])
def test_only_the_classic_rules_give_another_move(game, ending):
    """The same capture, under each of the rules."""
    position = game.parse_position(CORNER)
    position.play(position.parse_move("b1-b2"))
    assert position.text().endswith(ending)


@pytest.mark.parametrize(
    ("typed", "size"), [("3", "3x3"), ("3x4", "3x4"), (" 3 X 4 ", "3x4"), ("1", "1x1"), ("25", "25x25")]
)
def test_sizes(typed, size):
    """One number is a square, and spaces and case are ignored."""
    written, values = ALTERNATE.start(1, "", typed).text().split("/")[:2]
    assert written == size
    assert set(values) <= set("12345")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("26", "1 to 25"), ("3x0", "1 to 25"), ("9" * 30, "1 to 25")]
    + [(typed, "not a board size") for typed in ["big", "3x", "3x4x5", "-3", "2.5", "1 2"]],
)
def test_bad_sizes(typed, cause):
    """The message names the cause."""
    with pytest.raises(BadInput, match=cause):
        ALTERNATE.start(1, "", typed)


@pytest.mark.parametrize("typed", ["b1-b2", "B2-B1", " b1  b2 ", "b1b2", "b2 - b1", "b1,b2"])
def test_ways_to_type_a_move(typed):
    """Either order, either case, and any usual separator."""
    position = ALTERNATE.parse_position(CORNER)
    assert position.move_text(position.parse_move(typed)) == "b1-b2"


@pytest.mark.parametrize(
    ("typed", "kind", "cause"),
    [
        ("a2-a1", IllegalMove, "a1-a2 is already drawn"),
        ("a1-b2", IllegalMove, "not neighbours"),
        ("a1-a3", IllegalMove, "not neighbours"),
        ("a1-a1", IllegalMove, "not neighbours"),
        ("c1-d1", IllegalMove, "d1 is off the board"),
        ("a0-a1", IllegalMove, "a0 is off the board"),
        *[(typed, MalformedMove, "not a line") for typed in ["", "a1", "a1-a2-a3", "help", "b1-b2 3"]],
    ],
)
def test_bad_moves(typed, kind, cause):
    """Malformed and illegal moves are different errors."""
    with pytest.raises(kind, match=cause):
        ALTERNATE.parse_position(CORNER).parse_move(typed)


def test_input_ignores_case_order_and_spaces():
    """Output is in the one sorted form."""
    assert ALTERNATE.parse_position(" 2X2 / 23 12 / B2-A2, a1-b1 ,a2-a1 / 1 / 0, 0\n").text() == CORNER


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2x2/2312/-/1", "5 parts"),
        ("26x1/1/-/1/0,0", "1 to 25"),
        ("2x2/231/-/1/0,0", "4 in all, but this has 3"),
        ("2x2/2310/-/1/0,0", "from 1 to 9"),
        ("2x2/2312/a1-a2,a2-a1/1/0,0", "a1-a2 is drawn twice"),
        ("2x2/2312/a1-b2/1/0,0", "not neighbours"),
        ("2x2/2312/-/3/0,0", "side to move"),
        ("2x2/2312/-/1/0", "points"),
        ("2x2/2312/-/1/100000,0", "points"),
    ],
)
def test_bad_positions(text, cause):
    """The message names the part that is wrong."""
    with pytest.raises(BadInput, match=cause):
        ALTERNATE.parse_position(text)


def test_claims_tell_open_boxes_from_won_ones_and_from_those_that_began_complete():
    """The second player takes the middle box, and taking that back opens it again."""
    position = ALTERNATE.parse_position("1x3/123/a1-a2,a1-b1,a2-b2,b1-b2,b1-c1,b2-c2/2/0,0")
    move = position.parse_move("c1-c2")
    position.play(move)
    assert position.claims() == "02-"
    position.undo(move)
    assert position.claims() == "0--"


def test_the_picture_shows_values_owners_the_last_line_and_scores():
    """Without colour, nothing is lost."""
    position = ALTERNATE.parse_position(CORNER)
    move = position.parse_move("b1-b2")
    position.play(move)
    assert ALTERNATE.view().picture(position, move, False).splitlines() == [
        "    a   b   c",
        " 3  +   +   +  3",
        "      2   3",
        " 2  +---+   +  2",
        "    |X:1# 2",
        " 1  +---+   +  1",
        "    a   b   c",
        "",
        "Player 1 (X): 1   Player 2 (O): 0",
        "Last line: b1-b2",
    ]
    assert "|(1)|" in str(ALTERNATE.parse_position(position.text()))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(positions(most_free=200, longest_side=12), st.randoms(use_true_random=False))
def test_a_game_shares_out_every_point_and_can_be_taken_back(position, random):
    """On any board, from any position, in any order."""
    before = position.text()
    total = position.open_points() + position.points(0) + position.points(1)
    moves = position.legal_moves()
    random.shuffle(moves)
    for move in moves:
        assert position.parse_move(position.move_text(move)) == move
        position.play(move)
    assert position.is_over()
    assert position.points(0) + position.points(1) == total
    for move in reversed(moves):
        position.undo(move)
    assert position.text() == before == ALTERNATE.parse_position(before).text()
