"""Plays an agent against itself to make training data, and writes each game as one line of text.

A line is the starting position, and then a word `best:value:played` for each turn: the search's best move,
its value, and the move that was played, with moves as ints. The move played is sometimes a random one, so
that the network also learns about poor positions, which are most of those that a search meets.
"""

from gameai.agent import Agent
from gameai.game import Game
from gameai.limits import Limits
from gameai.position import Position
from gameai.rng import Rng
from gameai.santorini.champion.tactics import safe_moves
from gameai.santorini.heuristic import centrality
from gameai.santorini.position import board_of
from gameai.thinking import Thinking

FORMAT_VERSION = 1
HEADER_START = "self-play format"
MOST_OPENING_TURNS = 6  # Random turns before the record begins.
RANDOM_MOVE_PERCENT = 4
MOST_PLACEMENT_DRAWS = 12  # A placement is the most central of up to this many random ones.


def games_header(game):
    # type: (Game) -> str
    """The first line of a file of games."""
    return "%s %d, %s rules" % (HEADER_START, FORMAT_VERSION, game.rules)


def varied_start(game, rng):
    # type: (Game, Rng) -> Position
    """A random start: the workers are placed, more often near the centre, and a few turns are played."""
    position = game.start(0, "choose", "")
    draws = 1 if rng.below(2) == 0 else 1 + rng.below(MOST_PLACEMENT_DRAWS)
    for _ in range(2):
        position.play(central_placement(position, draws, rng))
    # From 0 to MOST_OPENING_TURNS turns, with 0 three times as likely as any other number.
    for _ in range(max(0, rng.below(MOST_OPENING_TURNS + 3) - 2)):
        if not position.is_over():
            position.play(rng.choice(position.legal_moves()))
    return position


def central_placement(position, draws, rng):
    # type: (Position, int, Rng) -> int
    """The most central of some random placements."""
    moves = position.legal_moves()
    best_move = moves[0]
    best = -1
    for _ in range(draws):
        move = rng.choice(moves)
        position.play(move)
        central = centrality(board_of(position).waiter)
        position.undo(move)
        if central > best:
            best = central
            best_move = move
    return best_move


def play_game(game, agent, limits, seed):
    # type: (Game, Agent, Limits, int) -> str
    """One whole game, which depends on the seed alone if the limits are nodes or depth."""
    limits.for_analysis = True  # A label must be the position's value, and its move the best one.
    rng = Rng(seed)
    position = varied_start(game, rng)
    agent.prepare(position, limits)
    agent.new_game(seed)
    words = [position.text()]
    while not position.is_over():
        analysis = agent.think(position, Thinking(limits))
        played = analysis.move()
        if not analysis.exact and rng.below(100) < RANDOM_MOVE_PERCENT:
            safe = safe_moves(board_of(position))
            played = rng.choice(safe) if safe else played
        words.append("%d:%d:%d" % (analysis.move(), analysis.value, played))
        position.play(played)
    return " ".join(words)
