"""Looks into the games that greedy lost: what stood on the board at the end, and where it went wrong."""

from typing import Any

from gameai.analysis import Analysis
from gameai.limits import Limits
from gameai.natives.bits import bit_count
from gameai.position import Position
from gameai.registry import make_agent
from gameai.santorini.champion.tactics import is_safe
from gameai.santorini.notation import move_text, names_of
from gameai.santorini.position import board_of
from gameai.thinking import Thinking
from lab.reports.santorini.playing import GAMES, Record

CAUSES = {
    "distant": "One tower, out of reach",
    "double": "Two towers at once",
    "forced": "Every move builds the winning tower",
    "stuck": "No legal move",
    "missed": "A defence was missed",
}
LAST_PLIES = 4  # The loser's mistake, the threat, a helpless reply and the winning step.


def cause_of(record: Record) -> str:
    """The key in CAUSES for what the loser faced on its last turn."""
    if not board_of(record.end).has_climber():
        return "stuck"
    position = record.after(len(record.moves) - 2)
    board = board_of(position)
    if any(is_safe(board, move) for move in position.legal_moves()):
        return "missed"
    return ("forced", "distant", "double")[min(bit_count(board.winning_steps(board.waiter)), 2)]


def analyse(rules: str, position: Position, depth: int, seed: int) -> Analysis:
    """Alpha-beta, run from its source, for searches too small to be worth a JVM."""
    limits = Limits()
    limits.depth = depth
    return make_agent("alphabeta", GAMES[rules], seed).think(position, Thinking(limits))


def guess_after(rules: str, position: Position, move: int) -> int:
    """What greedy thinks of a move that does not end the game."""
    after = position.copy()
    after.play(move)
    return -GAMES[rules].heuristic().evaluate(after)


def example(records: list[Record], cause: str) -> dict[str, Any] | None:
    """The end of the first game lost by this cause in which the loser preferred a fatal move to a defence."""
    for record in records:
        first = len(record.moves) - LAST_PLIES
        if cause_of(record) != cause:
            continue
        position = record.after(first)
        deeper = analyse(record.rules, position, LAST_PLIES, 0)
        guess = guess_after(record.rules, position, record.moves[first])
        better_guess = guess_after(record.rules, position, deeper.move())
        if not deeper.exact and guess > better_guess:
            threatened = board_of(record.after(first + 2))
            return {
                "positions": [record.after(first + ply).text() for ply in range(LAST_PLIES)],
                "moves": [move_text(move) for move in record.moves[first:]],
                "towers": names_of(threatened.winning_steps(threatened.waiter)).split(","),
                "guess": guess,
                "better": move_text(deeper.move()),
                "better_guess": better_guess,
            }
    return None
