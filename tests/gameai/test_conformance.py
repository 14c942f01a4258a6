"""What every registered game must do, checked along seeded random games."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.errors import BadInput
from gameai.position import NO_MOVE, NOBODY
from gameai.registry import all_games, find_game
from gameai.rng import Rng
from gameai.view import View

from ..gameapp.nim import Nim

GAMES = [*all_games(), Nim()]  # Nim shows that no check asks for more than the docs do.
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game.name}-{game.rules}")
seeded = settings(max_examples=12, derandomize=True, deadline=None, database=None)
seeds = st.integers(-(2**63), 2**63 - 1)


def random_game(game, seed):
    """Yield each position of a random game, the finished one included."""
    rng = Rng(seed)
    position = game.start(seed, "", "")
    while not position.is_over():
        yield position
        position.play(rng.choice(position.legal_moves()))
    yield position


@every_game
@seeded
@given(seed=seeds)
def test_undo_restores_the_position(game, seed):
    """Also, a copy does not follow the original."""
    for position in random_game(game, seed):
        before, copy = position.text(), position.copy()
        for move in position.legal_moves()[::5]:
            position.play(move)
            assert position.text() != before == copy.text()
            position.undo(move)
            assert position.text() == before


@every_game
@seeded
@given(seed=seeds)
def test_text_round_trips(game, seed):
    """Positions and moves read back as they were written, in either letter case."""
    for position in random_game(game, seed):
        moves = position.legal_moves()
        again = game.parse_position(f" {position.text().upper()} ")
        assert (again.text(), sorted(again.legal_moves())) == (position.text(), sorted(moves))
        assert [position.parse_move(position.move_text(move).upper()) for move in moves] == moves
        assert len(set(moves)) == len(moves) <= position.most_moves()


@every_game
@seeded
@given(seed=seeds)
def test_a_game_ends_exactly_when_no_move_is_left(game, seed):
    """And the winner follows from the outcome."""
    for position in random_game(game, seed):
        assert position.is_over() == (not position.legal_moves())
    mover, outcome = position.side_to_move(), position.outcome()
    assert position.winner() == (NOBODY if outcome == 0 else mover if outcome > 0 else 1 - mover)


@every_game
@seeded
@given(seed=seeds)
def test_is_legal_agrees_with_the_list(game, seed):
    """For the moves of each position, and those of the one before."""
    earlier = []
    for position in random_game(game, seed):
        moves = position.legal_moves()
        tried = [*moves[::3], *earlier[::3], NO_MOVE, 2**31 - 1]
        assert [position.is_legal(move) for move in tried] == [move in moves for move in tried]
        earlier = moves


@every_game
def test_a_view_describes_every_cell(game):
    """A move is picked by cells that exist. If there is an editor, it writes an untouched board as it was."""
    view = game.view()
    for position in random_game(game, 1):
        grid, contents, owners = view.grid(position), view.contents(position), view.owners(position)
        assert grid.rows * grid.columns == len(grid.names) == len(contents) == len(owners)
        picked = {cell for move in position.legal_moves() for way in view.ways_to_pick(move) for cell in way}
        assert picked <= set(grid.names)
        if type(view).edited_text is not View.edited_text:
            assert view.edited_text(position, contents, owners, position.side_to_move()) == position.text()


@every_game
def test_a_picture_has_escapes_only_in_colour(game):
    """A plain picture is safe for a pipe or a file."""
    assert "\x1b" not in game.view().picture(game.start(1, "", ""), NO_MOVE, False)


@every_game
@settings(seeded, max_examples=150)
@given(data=st.data(), noise=st.text("abce0135/,-+x é²", max_size=3))
def test_damaged_text_is_read_or_refused_as_bad_input(game, data, noise):
    """No other kind of error escapes, and whatever is accepted is legal."""
    position = game.parse_position(game.benchmark().positions[-1])

    def damaged(text):
        """The text with a few characters replaced."""
        start = data.draw(st.integers(0, len(text)))
        return text[:start] + noise + text[start + data.draw(st.integers(0, 3)) :]

    try:
        read = game.parse_position(damaged(position.text()))
        assert game.parse_position(read.text()).text() == read.text()
    except BadInput as refusal:
        assert str(refusal)
    moves = position.legal_moves()
    try:
        assert position.parse_move(damaged(position.move_text(moves[0]))) in moves
    except BadInput as refusal:
        assert str(refusal)


def test_unknown_games_and_rules_are_named():
    """Rules of another game are refused too."""
    with pytest.raises(BadInput, match="unknown game 'chess'"):
        find_game("chess", "")
    with pytest.raises(BadInput, match="no rules called 'classic'"):
        find_game("santorini", "classic")
