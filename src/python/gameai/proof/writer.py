"""Writes out a whole winning strategy, by asking a solver for its move in every position that can arise."""

from gameai.agent import Agent
from gameai.errors import BadInput
from gameai.position import Position
from gameai.proof.claim import Claim
from gameai.proof.position_map import ABSENT, PositionMap
from gameai.thinking import Thinking

WRITTEN = 1


class Output(object):
    """Where the lines of a proof go."""

    def write(self, line):
        # type: (str) -> None
        """Take one line, which has no line ending."""
        raise NotImplementedError


class ProofWriter(object):
    """Walks the same tree as the checker, and writes each position the first time that it is reached."""

    def __init__(self, solver, thinking, output):
        # type: (Agent, Thinking, Output) -> None
        """What is left of `thinking`'s limits must cover the whole proof."""
        self.solver = solver
        self.thinking = thinking
        self.output = output
        self.written = PositionMap()

    def write(self, claim):
        # type: (Claim) -> None
        """Write the proof of a claim that the solver has found to be true."""
        self.output.write(claim.header())
        self.write_from(claim.start.copy(), claim.winner)

    def write_from(self, position, winner):
        # type: (Position, int) -> None
        """Write the lines for a position, and for all that can follow it."""
        if position.is_over():
            return
        if position.side_to_move() != winner:
            moves = position.legal_moves()
        elif position.has_winning_step() or self.written.get(position) != ABSENT:
            return
        else:
            moves = [self.winning_move(position)]
            self.written.put(position, WRITTEN)
            self.output.write(position.text() + " " + position.move_text(moves[0]))
        for move in moves:
            position.play(move)
            self.write_from(position, winner)
            position.undo(move)

    def winning_move(self, position):
        # type: (Position) -> int
        """The solver's move. Usually it is in the solver's table; if not, the position is proved again."""
        stage = self.thinking.part(0, 100)
        found = self.solver.think(position, stage)
        self.thinking.nodes += stage.nodes
        if not found.exact or self.thinking.must_stop():
            raise BadInput("the search was stopped after %d lines of the proof" % self.written.size)
        return found.move()
