"""The board as text for a terminal. Colour only repeats what the characters already say."""

from gameai.drawing.ansi import BOLD, FAINT, PLAYER_STYLES, paint
from gameai.position import NO_MOVE
from gameai.santorini.board import Board
from gameai.santorini.squares import FILE_NAMES, PLACEMENT, SIDE, build_of, only, origin_of, target_of

WORKER_MARKS = ["X", "O"]
TOWERS = [".   ", "1#  ", "2## ", "3###", "dome"]
TOWER_STYLES = [FAINT, "32", "33", "1;31", "35"]  # ANSI codes: green, yellow, bold red and magenta.
GRID_LINE = "   +" + "--------+" * SIDE


def worker_mark(player, colour):
    # type: (int, bool) -> str
    """The letter of a player's workers."""
    return paint(WORKER_MARKS[player], PLAYER_STYLES[player], colour)


def cell(board, square, last_move, colour):
    # type: (Board, int, int, bool) -> str
    """One square, as eight characters: the worker, if any, and then the tower.

    The last move is marked by ' on the square that it left, [ ] around the worker, and + after the build.
    """
    is_turn = last_move != NO_MOVE and build_of(last_move) != PLACEMENT
    occupant = " ' " if is_turn and square == origin_of(last_move) else "   "
    for player in range(2):
        if board.workers_of(player) & only(square):
            arrived = last_move != NO_MOVE and (
                square == target_of(last_move) or square == origin_of(last_move)
            )
            mark = worker_mark(player, colour)
            occupant = "[" + mark + "]" if arrived else " " + mark + " "
    height = board.height(square)
    built = paint("+", BOLD, colour) if is_turn and square == build_of(last_move) else " "
    return occupant + paint(TOWERS[height], TOWER_STYLES[height], colour) + built


def draw(board, last_move, colour):
    # type: (Board, int, bool) -> str
    """The grid with its files and ranks, and a key beside it."""
    key = [
        "%s player 1   %s player 2" % (worker_mark(0, colour), worker_mark(1, colour)),
        "1# 2## 3### levels",
        "" if last_move == NO_MOVE else "[ ] moved  ' from  + built",
    ]
    lines = [
        "   " + "".join(["    " + FILE_NAMES[column] + "    " for column in range(SIDE)]).rstrip(),
        GRID_LINE,
    ]
    for row in range(SIDE):
        cells = "|".join([cell(board, row * SIDE + column, last_move, colour) for column in range(SIDE)])
        note = key[row] if row < len(key) else ""
        lines.append((" %d |%s|  %s" % (SIDE - row, cells, note)).rstrip())
        lines.append(GRID_LINE)
    return "\n".join(lines)
