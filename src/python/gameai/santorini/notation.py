"""Positions and moves as text. Everything that a person or a file can get wrong is caught here."""

from gameai.errors import BadInput, IllegalMove, MalformedMove
from gameai.natives.bits import bit_count
from gameai.santorini.board import DOME, WINNING_LEVEL, Board
from gameai.santorini.squares import (
    FILE_NAMES,
    NO_BUILD,
    PLACEMENT,
    SIDE,
    SQUARES,
    build_of,
    listed,
    only,
    origin_of,
    pack_move,
    square_name,
    target_of,
)

EXAMPLE_POSITION = "0100030020000101200000000/1/b3,b5/b4,c4"
NO_SQUARE = -1
HEIGHT_DIGITS = ["0", "1", "2", "3", "4"]


def names_of(squares):
    # type: (int) -> str
    """A set of squares in alphabetical order, or "-" for none."""
    return ",".join(sorted([square_name(square) for square in listed(squares)])) if squares else "-"


def board_text(board):
    # type: (Board) -> str
    """Heights / side to move / player 1 / player 2."""
    heights = "".join([HEIGHT_DIGITS[board.height(square)] for square in range(SQUARES)])
    return "%s/%d/%s/%s" % (
        heights,
        board.side + 1,
        names_of(board.workers_of(0)),
        names_of(board.workers_of(1)),
    )


def move_text(move):
    # type: (int) -> str
    """Such as "b3-a2+b1", "c4-d5" for a winning step, or "c3,c4" for a placement."""
    if build_of(move) == PLACEMENT:
        return names_of(only(origin_of(move)) | only(target_of(move)))
    origin, target = square_name(origin_of(move)), square_name(target_of(move))
    if build_of(move) == NO_BUILD:
        return "%s-%s" % (origin, target)
    return "%s-%s+%s" % (origin, target, square_name(build_of(move)))


def square_named(name):
    # type: (str) -> int
    """The square with this lower-case name, or NO_SQUARE."""
    if len(name) != 2 or name[0] not in FILE_NAMES or name[1] not in "12345":
        return NO_SQUARE
    return (SIDE - int(name[1])) * SIDE + FILE_NAMES.find(name[0])


def square_words(text):
    # type: (str) -> list[str]
    """The text without its separators, in lower case, cut into pairs of characters."""
    letters = "".join(text.lower().replace("-", " ").replace("+", " ").replace(",", " ").split())
    return [letters[index : index + 2] for index in range(0, len(letters), 2)]


def read_board(board, text):
    # type: (Board, str) -> None
    """Fill an empty board from a position's text."""
    parts = "".join(text.split()).split("/")
    if len(parts) != 4:
        raise BadInput(
            "a Santorini position has 4 parts, heights/side to move/player 1/player 2, "
            + "such as %s, but this has %d" % (EXAMPLE_POSITION, len(parts))
        )
    read_heights(board, parts[0])
    if parts[1] != "1" and parts[1] != "2":
        raise BadInput("the side to move must be 1 or 2, not '%s'" % parts[1])
    board.mover = read_workers(parts[2], 1)
    board.waiter = read_workers(parts[3], 2)
    if parts[1] == "2":
        board.pass_turn()
    check_placement_order(board)
    check_workers_stand_legally(board)


def read_heights(board, digits):
    # type: (Board, str) -> None
    """Build each square up to its digit."""
    if len(digits) != SQUARES:
        raise BadInput("a position needs 25 heights, one for each square, but this has %d" % len(digits))
    for square in range(SQUARES):
        if digits[square] not in "01234":
            raise BadInput(
                "the height of %s must be 0 to 4, not '%s'" % (square_name(square), digits[square])
            )
        for _ in range(int(digits[square])):
            board.build(square)


def read_workers(text, player):
    # type: (str, int) -> int
    """The two squares of a player's workers, or none for "-"."""
    if text == "-":
        return 0
    names = text.lower().split(",")
    if len(names) != 2:
        raise BadInput(
            "player %d needs two workers, such as b3,c4, or '-' if unplaced, not '%s'" % (player, text)
        )
    workers = 0
    for name in names:
        if square_named(name) == NO_SQUARE:
            raise BadInput("player %d's worker '%s' is not on a square from a1 to e5" % (player, name))
        workers |= only(square_named(name))
    if bit_count(workers) != 2:
        raise BadInput("player %d has both workers on %s" % (player, names[0]))
    return workers


def check_placement_order(board):
    # type: (Board) -> None
    """Player 1 places first, then player 2, and nobody builds before that."""
    if board.mover and board.waiter:
        return
    if board.workers_of(1):
        raise BadInput("player 2 cannot have placed workers before player 1")
    placer = 1 if board.workers_of(0) else 0
    if board.side != placer:
        raise BadInput("player %d has yet to place workers, so must be the side to move" % (placer + 1))
    if board.level1:
        raise BadInput("nothing can be built before both players have placed their workers")


def check_workers_stand_legally(board):
    # type: (Board) -> None
    """Refuse workers that share a square, stand on a dome, or play on after winning."""
    if board.mover & board.waiter:
        raise BadInput("both players have a worker on %s" % names_of(board.mover & board.waiter))
    on_domes = (board.mover | board.waiter) & board.domes
    if on_domes:
        raise BadInput("a worker cannot stand on the dome at %s" % names_of(on_domes))
    if board.mover & board.level3:
        raise BadInput(
            "the side to move stands on level 3 at %s, so the game would have ended before its turn"
            % names_of(board.mover & board.level3)
        )
    if bit_count(board.waiter & board.level3) > 1:
        raise BadInput("two workers stand on level 3, but the game ends when the first gets there")


def read_move(board, text):
    # type: (Board, str) -> int
    """The legal move that the text names."""
    if board.is_lost():
        raise IllegalMove("the game is over")
    form = "two squares, such as c3,c4" if board.is_placing() else "worker, step and build, such as b3-a2+b1"
    squares = []  # type: list[int]
    for word in square_words(text):
        if square_named(word) == NO_SQUARE:
            raise MalformedMove("'%s' is not a move: give %s, on squares a1 to e5" % (text.strip(), form))
        squares.append(square_named(word))
    if len(squares) < 2 or len(squares) > (2 if board.is_placing() else 3):
        raise MalformedMove("'%s' is not a move here: give %s" % (text.strip(), form))
    if board.is_placing():
        return checked_placement(board, squares[0], squares[1])
    check_step(board, squares[0], squares[1])
    build = squares[2] if len(squares) == 3 else NO_BUILD
    check_build(board, squares[0], squares[1], build)
    return pack_move(squares[0], squares[1], build)


def checked_placement(board, first, second):
    # type: (Board, int, int) -> int
    """The placement on these two squares, or IllegalMove if they are the same or one is occupied."""
    if first == second:
        raise IllegalMove("your two workers need two different squares")
    taken = board.waiter & (only(first) | only(second))
    if taken:
        raise IllegalMove("%s is already occupied" % square_name(listed(taken)[0]))
    return pack_move(min(first, second), max(first, second), PLACEMENT)


def check_neighbour(board, centre, square, verb):
    # type: (Board, int, int, str) -> None
    """Raise IllegalMove unless `square` is next to `centre`. `verb` is "move to" or "build on"."""
    if square == centre:
        raise IllegalMove("a worker cannot %s its own square, %s" % (verb, square_name(square)))
    if not board.around[centre] & only(square):
        hint = "" if board.neighbourhood.diagonals else ", and these rules have no diagonals"
        raise IllegalMove(
            "%s is not next to %s: a worker can only %s a neighbour%s"
            % (square_name(square), square_name(centre), verb, hint)
        )


def check_step(board, origin, target):
    # type: (Board, int, int) -> None
    """Raise IllegalMove, naming the rule, if a step is illegal."""
    if not board.mover & only(origin):
        raise IllegalMove(
            "you have no worker on %s: yours are on %s" % (square_name(origin), names_of(board.mover))
        )
    check_neighbour(board, origin, target, "move to")
    if board.height(target) == DOME:
        raise IllegalMove("%s has a dome, which nobody can stand on" % square_name(target))
    if not board.open_squares() & only(target):
        raise IllegalMove("%s is occupied by another worker" % square_name(target))
    if not board.steps_from(origin) & only(target):
        raise IllegalMove(
            "%s is too high: a worker climbs one level at most, not from %d to %d"
            % (square_name(target), board.height(origin), board.height(target))
        )


def check_build(board, origin, target, build):
    # type: (Board, int, int, int) -> None
    """Raise IllegalMove, naming the rule, if the build after a legal step is illegal or missing."""
    if board.height(target) == WINNING_LEVEL:
        if build != NO_BUILD:
            step = move_text(pack_move(origin, target, NO_BUILD))
            raise IllegalMove("a step onto level 3 wins at once, with no build: play %s" % step)
        return
    if build == NO_BUILD:
        raise IllegalMove(
            "a turn must end with a build: add one of %s" % names_of(board.builds_after(origin, target))
        )
    check_neighbour(board, target, build, "build on")
    if board.height(build) == DOME:
        raise IllegalMove("%s has a dome, which nobody can build on" % square_name(build))
    if not board.builds_after(origin, target) & only(build):
        raise IllegalMove("%s is occupied by a worker, so you cannot build there" % square_name(build))
