"""Turns a self-play game into training examples, with the same code for features that the champion uses.

An example is a row of ints. There are two kinds:

- A *value row* trains the evaluation. It has the 25 heights, the 4 worker features, the 4 situation features,
  the 8 outlook features, the phase, and the label: the mover's chance of winning, from 0 to CERTAIN.
- A *move row* trains the move ordering. It has a safe move's 5 patterns, and then BEST_MOVE or 0. A position
  has a row for each safe move, with the best move's first.
"""

import math

from gameai.analysis import VALUE_PER_LOGIT, is_decided
from gameai.errors import BadInput
from gameai.game import Game
from gameai.santorini.board import Board
from gameai.santorini.champion.features import WORKER_FEATURES_PER_SIDE, worker_feature
from gameai.santorini.champion.pairs import first_of, second_of
from gameai.santorini.champion.patterns import PATTERNS_PER_MOVE, Patterns
from gameai.santorini.champion.surroundings import Surroundings
from gameai.santorini.champion.tactics import is_safe, is_threatened, safe_moves
from gameai.santorini.position import board_of
from gameai.santorini.squares import SQUARES, build_of, listed, origin_of, target_of

WORKERS = 4
SHORT_ROW_LENGTH = SQUARES + 2 * WORKERS + 2  # Two features a worker, then the phase and the label.
VALUE_ROW_LENGTH = SHORT_ROW_LENGTH + 2 * WORKERS
MOVE_ROW_LENGTH = PATTERNS_PER_MOVE + 1
CERTAIN = 30000
BEST_MOVE = 1
TD_LAMBDA = 0.7  # The share of a position's label that comes from the next position's label.


class Turn(object):
    """One word of a self-play line."""

    def __init__(self, word):
        # type: (str) -> None
        """Read `best:value:played`."""
        parts = word.split(":")
        if len(parts) != 3:
            raise BadInput("'%s' is not best:value:played" % word)
        self.best = int(parts[0])
        self.value = int(parts[1])
        self.played = int(parts[2])
        self.label = 0.0


def add_labels(turns):
    # type: (list[Turn]) -> None
    """Label each turn with its mover's chance of winning, by temporal-difference learning, TD(lambda).

    A label blends the search's own estimate with the next turn's label, working back from the end. There is
    no blending if the value is proved, or if a random move was played instead of the best.
    """
    later = 0.0  # The side to move in a finished game has lost.
    for index in range(len(turns) - 1, -1, -1):
        turn = turns[index]
        if is_decided(turn.value):
            turn.label = 1.0 if turn.value > 0 else 0.0
        else:
            turn.label = 1.0 / (1.0 + math.exp(-float(turn.value) / VALUE_PER_LOGIT))
            if turn.played == turn.best:
                turn.label += TD_LAMBDA * (1.0 - later - turn.label)
        later = turn.label


def value_row(board, label, with_outlooks):
    # type: (Board, int, bool) -> list[int]
    """The board as the side to move sees it, and then the label."""
    row = [board.height(square) for square in range(SQUARES)]
    for square in listed(board.mover):
        row.append(worker_feature(square, board.height(square)))
    for square in listed(board.waiter):
        row.append(worker_feature(square, board.height(square)) + WORKER_FEATURES_PER_SIDE)
    seen = Surroundings()
    seen.see(board)
    mover, waiter = seen.mover, seen.waiter
    pairs = [seen.mover_situations, seen.waiter_situations]
    if with_outlooks:
        pairs.extend([mover.ascents(waiter), waiter.ascents(mover)])
        pairs.extend([mover.companies(waiter, board), waiter.companies(mover, board)])
    for pair in pairs:
        row.extend([first_of(pair), second_of(pair)])
    return row + [seen.phase, label]


class Examples(object):
    """The rows of one game, laid end to end."""

    def __init__(self, game, line, with_moves):
        # type: (Game, str, bool) -> None
        """Replay a whole game. Move rows are optional, as far fewer games are needed for them."""
        self.values = []  # type: list[int]
        self.moves = []  # type: list[int]
        words = line.split()
        position = game.parse_position(words[0])
        board = board_of(position)
        turns = [Turn(word) for word in words[1:]]
        add_labels(turns)
        for turn in turns:
            if turn.played not in position.legal_moves():
                raise BadInput("move code %d is illegal in %s" % (turn.played, position.text()))
            if not board.winning_steps(board.mover):
                if not is_threatened(board):  # The search never evaluates a threatened position.
                    self.values.extend(value_row(board, int(turn.label * CERTAIN), True))
                if with_moves and (turn.value > 0 or not is_decided(turn.value)):
                    self.add_move_rows(board, turn.best)
            board.play(turn.played)
        if not position.is_over():
            raise BadInput("the game is cut short: run its selfplay command again")

    def add_move_rows(self, board, best):
        # type: (Board, int) -> None
        """Add a row for the best move, and one for each other safe move. A forced move adds none."""
        rivals = [move for move in safe_moves(board) if move != best]
        if not rivals or not is_safe(board, best):
            return
        patterns = Patterns()
        patterns.see_board(board)
        for move in [best] + rivals:
            patterns.see_step(board, origin_of(move), target_of(move))
            build = build_of(move)
            self.moves.extend([patterns.step_place, patterns.step_prospect])
            self.moves.extend([patterns.build_place(build), patterns.build_effect(build)])
            self.moves.append(patterns.build_setting(build))
            self.moves.append(BEST_MOVE if move == best else 0)
