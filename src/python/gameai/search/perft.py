"""Perft: counts the move sequences of a given length, to check a game's rules against another program's."""

from gameai.natives.arrays import Int32Array
from gameai.position import Position


def perft(position, depth):
    # type: (Position, int) -> int
    """The number of sequences of exactly `depth` legal moves."""
    if depth == 0:
        return 1
    return count_sequences(position, depth, Int32Array(position.most_moves() * depth), 0)


def count_sequences(position, depth, moves, start):
    # type: (Position, int, Int32Array, int) -> int
    """Perft for a depth of at least 1. The move lists are kept in `moves`, from `start` on."""
    end = position.write_moves(moves, start)
    if depth == 1:
        return end - start
    total = 0
    for index in range(start, end):
        position.play(moves[index])
        total += count_sequences(position, depth - 1, moves, end)
        position.undo(moves[index])
    return total
