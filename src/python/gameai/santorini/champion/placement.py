"""Where to put the workers, when the players choose.

There are too many placements to search them all. The network, which has seen many games from such starts,
draws up a shortlist for each side, and the main search then judges those more and more deeply.
"""

from gameai.analysis import INFINITY, is_decided
from gameai.position import NO_MOVE
from gameai.santorini.board import Board
from gameai.santorini.champion.search import Search
from gameai.santorini.heuristic import centrality
from gameai.santorini.position import SantoriniPosition
from gameai.santorini.squares import SQUARES, SYMMETRIES, mirrored_set, only, origin_of, target_of
from gameai.search.table import Table
from gameai.thinking import Thinking

SHORTLIST = 6  # The placements that are searched for each side.
# Reported values go no further than this. A win against only the shortlisted replies is not a proved win.
CLEAR_VALUE = 5000


def distinct_placements(board, placements):
    # type: (Board, list[int]) -> list[int]
    """The placements, keeping only one of those that are rotations or reflections of each other.

    Only symmetries that leave the opponent's workers where they are count. The most central placements come
    first, in case time is short.
    """
    symmetries = [each for each in range(SYMMETRIES) if mirrored_set(board.waiter, each) == board.waiter]
    by_shape = {}  # type: dict[int, int]
    for move in placements:
        workers = only(origin_of(move)) | only(target_of(move))
        shape = min([mirrored_set(workers, symmetry) for symmetry in symmetries])
        by_shape[shape - (centrality(workers) << SQUARES)] = move  # A more central shape has a lower key.
    return [by_shape[key] for key in sorted(by_shape)]


class Placer(object):
    """Alpha-beta over the one or two placements that are still to be made."""

    def __init__(self, board, search, table, thinking):
        # type: (Board, Search, Table, Thinking) -> None
        """The board is restored after use."""
        self.board = board
        self.search = search
        self.table = table
        self.thinking = thinking
        # The opponent's shortlist after each of the first player's placements.
        self.replies = {}  # type: dict[int, list[int]]

    def choose(self, candidates):
        # type: (list[int]) -> int
        """The best placement at the greatest depth that there was time for."""
        placements = self.shortlist(candidates)
        for depth in range(self.thinking.limits.deepest()):
            move, value = self.best_of(placements, depth, INFINITY)
            if self.thinking.stopped:
                break
            placements.remove(move)
            placements.insert(0, move)
            self.thinking.report([move], max(-CLEAR_VALUE, min(value, CLEAR_VALUE)), depth + 1, False)
            if is_decided(value):
                break
        return placements[0]

    def shortlist(self, candidates):
        # type: (list[int]) -> list[int]
        """The placements that the network likes best, best first. Never empty."""
        placements = distinct_placements(self.board, candidates)
        values = []  # type: list[int]
        for move in placements:
            if not values or not self.thinking.stopped:
                values.append(self.value_after(move, 0, -INFINITY))
        best = []  # type: list[int]
        for _ in range(min(SHORTLIST, len(values))):
            index = values.index(max(values))
            values[index] = -INFINITY
            best.append(placements[index])
        return best

    def best_of(self, placements, depth, beta):
        # type: (list[int], int, int) -> tuple[int, int]
        """The best placement and its value, or the first that reaches beta."""
        best_move = placements[0]
        best = -INFINITY
        for move in placements:
            value = self.value_after(move, depth, best)
            if value > best:
                best_move = move
                best = value
            if best >= beta or self.thinking.stopped:
                break
        return best_move, best

    def value_after(self, move, depth, alpha):
        # type: (int, int, int) -> int
        """A placement's value to its player, or an upper bound if that is no more than alpha.

        Once all four workers are placed, the main search looks `depth` plies further.
        """
        board = self.board
        board.play(move)
        if board.is_placing():
            if move not in self.replies:
                self.replies[move] = self.shortlist(SantoriniPosition(board).legal_moves())
            value = self.best_of(self.replies[move], depth, -alpha)[1]
        elif depth == 0:
            self.thinking.visit()
            value = self.search.network.evaluate_afresh(board)
        else:
            self.search.start(board, self.table, self.thinking)
            value = self.search.search_moves(depth, 0, -INFINITY, -alpha, NO_MOVE)
        board.undo(move)
        return -value
