"""What a board shows, as the page draws it. The page reads no notation: see `gameai/view.py`."""

from collections.abc import Iterable

from gameai.position import Position
from gameai.view import View
from gameapp.plain_data import Json


def grid_json(view: View, position: Position) -> Json:
    """The cells of a position's board."""
    grid = view.grid(position)
    return {
        "rows": grid.rows,
        "columns": grid.columns,
        "names": grid.names,
        "file_labels": grid.file_labels,
        "rank_labels": grid.rank_labels,
        "size": grid.size,
    }


def board_json(view: View, position: Position) -> Json:
    """What is on each cell, who holds it, and who is to move."""
    return {
        "contents": view.contents(position),
        "owners": view.owners(position),
        "side": position.side_to_move() + 1,
    }


def ways_json(view: View, position: Position, moves: Iterable[int]) -> Json:
    """The ways to pick each move, by its text. A move that is one cell of its own name is left out."""
    ways = {}
    for move in moves:
        if picks := view.ways_to_pick(move):
            ways[position.move_text(move)] = picks
    return ways


def add_boards(view: View, position: Position, node: Json, moves_seen: set[int]) -> None:
    """Add its board to each node of a trace's JSON, and collect the moves that the nodes name."""
    node["board"] = board_json(view, position)
    if node["pruned"]:
        moves_seen.update(position.legal_moves())
    for child in node["children"]:
        move = position.parse_move(child["move"])
        moves_seen.add(move)
        position.play(move)
        add_boards(view, position, child, moves_seen)
        position.undo(move)
