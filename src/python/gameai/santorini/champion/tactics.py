"""Threats: what can be said about the next few plies from the bitboards, without a search.

A *threat* is a step onto level 3 that a side could make if it were its turn. A move is *safe* if it leaves
the opponent no such step. The champion searches only safe moves. So inside its tree the mover can never win
at once, and a mover with no safe move has lost.
"""

from gameai.natives.arrays import Int32Array
from gameai.natives.bits import highest_bit, lowest_bit
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.squares import NO_BUILD, build_of, only, origin_of, pack_move, target_of


def is_threatened(board):
    # type: (Board) -> bool
    """Whether the side to move must stop a winning step."""
    return board.winning_steps(board.waiter) != 0


def is_stuck(board):
    # type: (Board) -> bool
    """Whether the side to move has no step."""
    return board.steps_of(board.mover) == 0


def loss_without_safe_move(board, ply):
    # type: (Board, int) -> int
    """The value at `ply` of having no safe move: a loss now if the mover is stuck, else in two plies."""
    return ply - WIN if is_stuck(board) else ply + 2 - WIN


def safe_builds(board):
    # type: (Board) -> int
    """The squares where the mover can build without losing next turn.

    If the opponent threatens to step onto level 3, that is only the threatened square, which gets a dome.
    Otherwise it is any square but a level 2 beside an enemy on level 2.
    """
    within_reach = board.neighbourhood.beside(board.waiter & board.level2)
    threats = within_reach & board.level3 & ~board.domes
    if threats:
        return 0 if threats & (threats - 1) else threats  # One build cannot stop two threats.
    return ~(within_reach & board.level2)


def is_safe(board, move):
    # type: (Board, int) -> bool
    """Whether a step and build, perhaps remembered from another position, are legal and safe here."""
    origin = origin_of(move)
    target = target_of(move)
    if not board.mover & only(origin) or not board.steps_from(origin) & ~board.level3 & only(target):
        return False
    return board.builds_after(origin, target) & safe_builds(board) & only(build_of(move)) != 0


def threatening_builds(board, origin, target):
    # type: (Board, int, int) -> int
    """The builds after a step that leave the mover with a threat."""
    workers = board.mover ^ only(origin) ^ only(target)
    within_reach = board.neighbourhood.beside(workers & board.level2) & ~board.domes
    towers = within_reach & board.level3
    if towers:
        # The threat is there already. With two, any build keeps one (-1 has every bit set). With one, any
        # build but a dome on it does.
        return -1 if towers & (towers - 1) else ~towers
    return within_reach & board.level2  # A build on one of these makes a level 3.


def can_threaten(board):
    # type: (Board) -> bool
    """Whether the mover might be able to make a threat. This quick test rules out most positions.

    A threat needs a worker on level 2, so one must be there already, or be able to step up to it.
    """
    climbers = board.mover & board.level1
    within_reach = climbers | (board.neighbourhood.beside(climbers) & ~board.level3 & ~board.waiter)
    return within_reach & board.level2 != 0


def write_safe_moves(board, threats_only, moves, start):
    # type: (Board, bool, Int32Array, int) -> int
    """Write the safe moves, or just those that threaten, and return the index after the last."""
    allowed = safe_builds(board)
    end = start
    for worker in range(2):
        origin = highest_bit(board.mover) if worker else lowest_bit(board.mover)
        steps = board.steps_from(origin) & ~board.level3
        while steps:
            target = lowest_bit(steps)
            steps &= steps - 1
            builds = board.builds_after(origin, target) & allowed
            if threats_only:
                builds &= threatening_builds(board, origin, target)
            while builds:
                moves[end] = pack_move(origin, target, lowest_bit(builds))
                builds &= builds - 1
                end += 1
    return end


def safe_moves(board):
    # type: (Board) -> list[int]
    """The safe moves as a new list, for code that need not be fast."""
    moves = Int32Array(MOST_TURNS)
    return [moves[index] for index in range(write_safe_moves(board, False, moves, 0))]


def winning_step(board):
    # type: (Board) -> int
    """A step onto level 3 that the mover can make, or NO_MOVE."""
    towers = board.winning_steps(board.mover)
    if not towers:
        return NO_MOVE
    target = lowest_bit(towers)
    return pack_move(lowest_bit(board.around[target] & board.mover & board.level2), target, NO_BUILD)


def unanswerable_threat(board):
    # type: (Board) -> int
    """A safe move that wins within three plies, by a threat that the opponent cannot stop; or NO_MOVE."""
    if not can_threaten(board):
        return NO_MOVE
    allowed = safe_builds(board)
    for worker in range(2):
        origin = highest_bit(board.mover) if worker else lowest_bit(board.mover)
        steps = board.steps_from(origin) & ~board.level3
        if not (board.mover ^ only(origin)) & board.level2:
            steps &= board.level2  # The other worker is too low to threaten, so this one must.
        while steps:
            target = lowest_bit(steps)
            steps &= steps - 1
            builds = board.builds_after(origin, target) & allowed & threatening_builds(board, origin, target)
            while builds:
                move = pack_move(origin, target, lowest_bit(builds))
                builds &= builds - 1
                board.play(move)
                # The squares that the opponent could build on after some step, and that stop the threat.
                answers = board.neighbourhood.beside(board.steps_of(board.mover)) & safe_builds(board)
                board.undo(move)
                if not answers:
                    return move
    return NO_MOVE
