"""The solver at its simplest: the one to read first, and the baseline for the fast one's speed."""

from gameai.dots.position import DotsPosition
from gameai.natives.arrays import Int16Array, Int64Array
from gameai.natives.bits import lowest_bit

MOST_PLAIN_LINES = 26  # Its table then takes 128 MB.
HUGE = 1 << 62  # Larger than any margin. As a set of lines, it holds one that no move draws.


def solve_plainly(position):
    # type: (DotsPosition) -> tuple[int, int]
    """The mover's final margin under perfect play, and a best line. It takes two bytes for each set of lines.

    The points still to come depend only on which lines are free. Written as bits, a set is a larger
    number than any set that a move leads to, so counting upwards meets every child before its parent.
    """
    board = position.board
    lines = position.legal_moves()
    sides = Int64Array(board.box_count + 1)  # For each box, the set of its free lines.
    sides[board.outside] = HUGE  # So that the outside is never completed.
    for bit, line in enumerate(lines):
        sides[board.first_box[line]] |= 1 << bit
        sides[board.second_box[line]] |= 1 << bit
    margins = Int16Array(1 << len(lines))  # For each set of free lines, the mover's lead in what is to come.
    best_line = 0
    for free in range(1, len(margins)):
        best = -HUGE
        untried = free
        while untried != 0:
            drawn = untried & -untried  # The lowest bit that is set.
            untried ^= drawn
            first = board.first_box[lines[lowest_bit(drawn)]]
            second = board.second_box[lines[lowest_bit(drawn)]]
            # A box is completed if this line is the only one of its sides that is free.
            gain = board.values[first] if sides[first] & free == drawn else 0
            gain += board.values[second] if sides[second] & free == drawn else 0
            later = margins[free ^ drawn]
            margin = gain + later if position.extra_turns and gain > 0 else gain - later
            best_line = drawn if margin > best else best_line
            best = max(best, margin)
        margins[free] = best
    return position.lead() + margins[len(margins) - 1], lines[lowest_bit(best_line)]
