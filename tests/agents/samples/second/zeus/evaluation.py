from typing import Iterator

from gameai.santorini.board import Board

HEIGHT = (0, 90, 280, 1000)
CENTRALITY = tuple(2 - max(abs(r - 2), abs(c - 2)) for r in range(5) for c in range(5))


def squares(mask: int) -> Iterator[int]:
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


def _side(board: Board, workers: int) -> int:
    total = 0
    for sq in squares(workers):
        steps = board.steps_from(sq)
        total += HEIGHT[board.height(sq)] + 14 * CENTRALITY[sq]
        total += 3 * steps.bit_count() + 20 * (steps & board.higher_than(sq)).bit_count()
    return total


def evaluate(board: Board) -> int:
    if board.winning_steps(board.mover):
        return 50_000
    return _side(board, board.mover) - _side(board, board.waiter)
