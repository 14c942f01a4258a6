"""Iterative deepening: search one ply ahead, then two, and so on until a limit is reached.

The shallow searches cost little beside the last, and they leave a move to play whenever time runs out.
"""

from gameai.agent import Agent
from gameai.analysis import is_decided
from gameai.limits import Limits
from gameai.position import Heuristic, Position
from gameai.search.trace import Trace
from gameai.search.walk import TreeWalk
from gameai.thinking import Thinking


class DeepeningAgent(Agent):
    """What minimax and alpha-beta share. Each of them supplies `search`."""

    def __init__(self, heuristic, seed):
        # type: (Heuristic, int) -> None
        """Start with no working memory, as its size depends on the game."""
        Agent.__init__(self, heuristic, seed)
        self.walk = TreeWalk(0, heuristic)
        self.orders_moves = False
        self.trace = None  # type: Trace | None

    def search(self, position, depth):
        # type: (Position, int) -> int
        """The root's value when it is searched `depth` plies deep."""
        raise NotImplementedError

    def prepare(self, position, limits):
        # type: (Position, Limits) -> None
        """Allocate the working memory, unless it already suits this position and heuristic."""
        if self.walk.most_moves < position.most_moves() or self.walk.heuristic is not self.heuristic:
            self.walk = TreeWalk(position.most_moves(), self.heuristic)

    def choose_move(self, position, thinking):
        # type: (Position, Thinking) -> int
        """The best move of the deepest search that was finished. The seed breaks ties."""
        walk = self.walk
        walk.thinking = thinking
        walk.orders_moves = self.orders_moves
        walk.trace = self.trace
        walk.root_moves = thinking.candidates(position)
        self.rng.shuffle(walk.root_moves)
        deepest = thinking.limits.deepest()
        shallowest = 1 if self.trace is None else deepest  # A trace shows just one search.
        for depth in range(shallowest, deepest + 1):
            walk.restart()
            value = self.search(position, depth)
            if thinking.stopped:
                break
            line = walk.lines.from_root()
            is_proved = is_decided(value) or not walk.has_guessed
            thinking.report(line, value, depth, is_proved)
            walk.root_moves.remove(line[0])  # The best move so far is tried first at the next depth.
            walk.root_moves.insert(0, line[0])
            if is_proved:
                break
        return walk.root_moves[0]
