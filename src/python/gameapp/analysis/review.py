"""Judges the moves of a game by what each gave away, against the best move that a search finds."""

from gameai.game import Game
from gameai.position import NO_MOVE, Position
from gameapp.analysis.advice import Adviser, prospects

# A move earns the last grade whose threshold it reaches, in winning chance or in points.
GRADES = ["inaccuracy", "mistake", "blunder"]
CHANCE_THRESHOLDS = [0.1, 0.2, 0.35]
POINT_THRESHOLDS = [2.0, 4.0, 8.0]


class Judgement:
    """What a review says of one move. Values are from the side of the player who made it."""

    def __init__(self, value: int) -> None:
        """A move that is worth `value`, with no fault found so far."""
        self.value = value
        self.grade = ""
        self.better_move = NO_MOVE
        self.better_value = value


def grade_of(game: Game, best_value: int, played_value: int) -> str:
    """The name for playing a move worth `played_value` when one was worth `best_value`; "" if it is fine."""
    if game.has_points():
        loss = float(best_value - played_value)
        thresholds = POINT_THRESHOLDS
    else:
        loss = prospects(game, best_value) - prospects(game, played_value)
        thresholds = CHANCE_THRESHOLDS
    grade = ""
    for name, threshold in zip(GRADES, thresholds, strict=True):
        if loss >= threshold:
            grade = name
    return grade


def judge(adviser: Adviser, position: Position, move: int) -> Judgement:
    """Judge a legal move with at most three searches.

    A suspect move is set against the search's choice with both moves played, so that the two are
    seen to the same horizon. Otherwise a move would be blamed for a loss that no move avoids.
    """
    best = adviser.search(position, [])
    if best.move() == move and best.has_value():
        return Judgement(best.value)
    judgement = Judgement(value_of_move(adviser, position, move))
    if best.move() == move or (
        best.has_value() and grade_of(adviser.game, best.value, judgement.value) == ""
    ):
        return judgement
    better_value = best.value if best.exact else value_of_move(adviser, position, best.move())
    judgement.grade = grade_of(adviser.game, better_value, judgement.value)
    if judgement.grade != "":
        judgement.better_move = best.move()
        judgement.better_value = better_value
    return judgement


def value_of_move(adviser: Adviser, position: Position, move: int) -> int:
    """What a move is worth to its player, by a search of the position that it leads to."""
    after = position.copy()
    after.play(move)
    reply = adviser.search(after, [])
    value = reply.value if reply.has_value() else value_of_reply(adviser, after, reply.move())
    return value if after.side_to_move() == position.side_to_move() else -value


def value_of_reply(adviser: Adviser, position: Position, reply: int) -> int:
    """The value of a position where the agent gave only a move: play on if that was forced, else guess."""
    if len(position.legal_moves()) == 1:
        return value_of_move(adviser, position, reply)
    return adviser.agent.heuristic.evaluate(position)
