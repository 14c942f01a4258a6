"""The fast solver against the plain one, and the plain one against minimax, all on CPython."""

import pytest
from hypothesis import given, settings

from dots.support import ALTERNATE, CLASSIC, positions, thinking
from gameai.dots.solver import ring
from gameai.dots.solver.layout import Split
from gameai.dots.solver.plain import solve_plainly
from gameai.dots.solver.solver import Solver
from gameai.search.alphabeta import AlphaBetaAgent
from gameai.search.minimax import MinimaxAgent

SOLVER = Solver()
TWO_BY_THREE = "2x3/131312/a1-a2/1/0,0"


def check_solution(solver, position, **limits):
    """The value is the plain solver's, and playing out the line gives it."""
    clock = thinking(**limits)
    assert solver.solve(position, position.legal_moves(), clock)
    assert clock.best.exact
    assert clock.best.value == solve_plainly(position)[0]
    mover = position.mover
    for move in clock.best.line:
        position.play(move)
    assert position.is_over()
    assert position.points(mover) - position.points(1 - mover) == clock.best.value


def tiny_slabs(monkeypatch, free_bytes):
    """A solver whose slabs hold 120 words, on a heap with so much free."""
    monkeypatch.setattr(ring, "LARGEST_SLAB_BYTES", 1024)
    monkeypatch.setattr(ring, "free_bytes", lambda: free_bytes)
    return Solver()


@settings(derandomize=True, deadline=None, max_examples=25)
@given(positions(most_free=6))
def test_the_plain_solver_agrees_with_the_textbook_searches(position):
    """Three programs that share only the rules."""
    for agent in (MinimaxAgent, AlphaBetaAgent):
        assert agent(ALTERNATE.heuristic(), 0).think(position, thinking()).value == solve_plainly(position)[0]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(positions(most_free=12))
def test_the_fast_solver_agrees_with_the_plain_one(position):
    """On random endings under both rules."""
    check_solution(SOLVER, position)


@pytest.mark.parametrize("game", [ALTERNATE, CLASSIC])
def test_points_that_overflow_a_byte(game):
    """Over 127 open points need wider lanes."""
    position = game.parse_position("4x4/9999989999999799/-/1/0,0")
    free = "a1-b1 a2-a3 b2-b3 b3-b4 b4-b5 b1-c1 c2-d2 d2-d3 d3-d4 d4-d5 d1-e1 c4-d4".split()  # noqa: SIM905
    for move in position.legal_moves():
        if position.move_text(move) not in free:
            position.play(move)
    assert Split(position).lanes.bits == 16
    check_solution(SOLVER, position)


@pytest.mark.parametrize("game", [ALTERNATE, CLASSIC])
def test_a_ring_that_overwrites_itself_on_three_threads(monkeypatch, game):
    """Borrowed memory is given back, and the line is still whole."""
    monkeypatch.setattr("gameai.dots.solver.solver.FEWEST_WORDS_PER_THREAD", 1)
    solver = tiny_slabs(monkeypatch, 1 << 20)
    check_solution(solver, game.parse_position(TWO_BY_THREE), threads=3)
    assert len(solver.ring.slabs) == 1


def test_a_short_heap_is_left_alone(monkeypatch):
    """The solver refuses before it does any work."""
    solver = tiny_slabs(monkeypatch, 33 * 1024)
    position = ALTERNATE.parse_position(TWO_BY_THREE)
    clock = thinking()
    assert not solver.solve(position, position.legal_moves(), clock)
    assert clock.nodes == 0


def test_a_stopped_solver_claims_nothing():
    """Half a table proves no value."""
    position = ALTERNATE.parse_position(TWO_BY_THREE)
    clock = thinking()
    clock.stop()
    assert not SOLVER.solve(position, position.legal_moves(), clock)
    assert not clock.best.exact
