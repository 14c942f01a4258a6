from copy import deepcopy

from gameai.santorini.position import board_of
from gameai.santorini.squares import NO_BUILD, listed, pack_move

from config import LEVEL_SCORE
from utils import in_bounds

STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


class GameState:
    ''' Our own board, because the bitboards were confusing '''

    def __init__(self, heights, workers, turn, directions):
        self.heights = heights
        self.workers = workers
        self.turn = turn
        self.directions = directions
        self.winner = None

    @classmethod
    def from_position(cls, position):
        board = board_of(position)
        heights = [[board.height(5 * r + c) for c in range(5)] for r in range(5)]
        workers = {p: [(s // 5, s % 5) for s in listed(board.workers_of(p))] for p in (0, 1)}
        directions = STRAIGHT + DIAGONAL if board.neighbourhood.diagonals else STRAIGHT
        return cls(heights, workers, position.side_to_move(), directions)

    @staticmethod
    def encode(action):
        return pack_move(*[NO_BUILD if cell is None else cell[0] * 5 + cell[1] for cell in action])

    def height(self, cell):
        r, c = cell
        return self.heights[r][c]

    def neighbours(self, cell):
        for dr, dc in self.directions:
            r, c = cell[0] + dr, cell[1] + dc
            if in_bounds(r, c) and self.heights[r][c] < 4:
                yield (r, c)

    def actions(self):
        occupied = set(self.workers[0]) | set(self.workers[1])
        out = []
        for start in self.workers[self.turn]:
            for end in self.neighbours(start):
                if end in occupied or self.height(end) > self.height(start) + 1:
                    continue
                if self.height(end) == 3:
                    out.append((start, end, None))
                    continue
                out.extend((start, end, b) for b in self.neighbours(end) if b not in occupied - {start})
        return out

    def apply(self, action):
        start, end, build = action
        new = GameState([row[:] for row in self.heights], deepcopy(self.workers), 1 - self.turn, self.directions)
        mine = new.workers[self.turn]
        mine[mine.index(start)] = end
        if build is None:
            new.winner = self.turn
        else:
            new.heights[build[0]][build[1]] += 1
        return new

    def evaluate(self, player):
        score = 0
        for owner, cells in self.workers.items():
            sign = 1 if owner == player else -1
            for cell in cells:
                score += sign * (LEVEL_SCORE[self.height(cell)] + 0.1 * len(list(self.neighbours(cell))))
        return score
