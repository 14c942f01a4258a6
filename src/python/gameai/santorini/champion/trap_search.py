"""In a lost position, looks for the move that a fallible opponent is likeliest to go wrong against.

Minimax expects the best reply, so once every move loses it has nothing to choose by. This search expects
the replies that a model of the opponent predicts, and averages over them (expectimax). It grows its tree one
node at a time, along the line that looks the most hopeful, as Monte Carlo tree search does.

A value here is our *practical chance*: that of winning against such an opponent, from 0 to 1.
"""

import math

from gameai.analysis import PROVED_WIN
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import Board
from gameai.santorini.champion.deepener import Deepener
from gameai.santorini.champion.opponent import OpponentModel
from gameai.santorini.champion.search import Search
from gameai.santorini.champion.tactics import safe_moves, unanswerable_threat
from gameai.thinking import Thinking

# The practical chance is a logistic function of the champion's value. It is a half at EVEN_CHANCE_VALUE,
# which is far below 0 because the opponent makes mistakes.
EVEN_CHANCE_VALUE = -1400
VALUE_PER_PRACTICAL_LOGIT = 700.0
# A proved loss that is FAR_LOSS_PLIES or more away counts as FAR_LOSS_VALUE. Each ply nearer takes off
# VALUE_PER_PLY, since the opponent is likelier to see it.
FAR_LOSS_VALUE = -2500
FAR_LOSS_PLIES = 30
VALUE_PER_PLY = 100
PLAIN_LOSS_PLIES = 5  # No opponent worth trapping misses a win that is this near.
TRAPPED_VALUE = 400  # With this lead the trap has worked, and the line needs no more search.

JUDGING_NODES = 200  # The size of the short alpha-beta search that values each new node.
GOOD_ENOUGH = 0.9  # Once a move is settled with this chance, its rivals need no search.
EXPLORATION_WEIGHT = 1.5  # The weight of the bonus for a move that has had few visits.
# A move that has not been searched counts as this share of the network's guess, because the highest of many
# rough guesses is usually too high.
UNTRIED_SHARE = 0.7
SWITCHING_MARGIN = 0.03  # The main search's move is given up only for a chance that is this much higher.


def practical_chance(value):
    # type: (int) -> float
    """Our practical chance in a position that has this value to us."""
    if value >= PROVED_WIN:
        return 1.0
    if value <= -PROVED_WIN:
        if WIN + value <= PLAIN_LOSS_PLIES:
            return 0.0
        value = FAR_LOSS_VALUE - VALUE_PER_PLY * max(0, FAR_LOSS_PLIES - (WIN + value))
    return 1.0 / (1.0 + math.exp((EVEN_CHANCE_VALUE - value) / VALUE_PER_PRACTICAL_LOGIT))


class Node(object):
    """The position after one move, ours or the opponent's."""

    def __init__(self, move, guess):
        # type: (int, float) -> None
        """`guess` is the practical chance before any search below this node."""
        self.move = move
        self.guess = guess
        self.chance = guess
        self.children = []  # type: list[Node]
        self.visits = 0
        self.is_settled = False  # Whether more search could no longer change `chance`.


class TrapSearch(object):
    """One move's search. The board is restored after use."""

    def __init__(self, board, search, opponent, thinking):
        # type: (Board, Search, OpponentModel, Thinking) -> None
        """`search` is the one that has just searched this board. The model must have studied the opponent."""
        self.board = board
        self.search = search
        self.opponent = opponent
        self.thinking = thinking

    def choose(self, best_move):
        # type: (int) -> int
        """The safe move with the highest practical chance. `best_move` is the main search's choice."""
        root = Node(NO_MOVE, 0.0)
        root.children = self.our_moves()
        usual = [child for child in root.children if child.move == best_move][0]
        self.visit_child(usual, False)
        while not root.is_settled and not self.thinking.must_stop():
            root.visits += 1
            self.grow_our_turn(root)
        rivals = [
            child
            for child in root.children
            if child.visits > 0 and child.chance > usual.chance + SWITCHING_MARGIN
        ]
        return max(rivals, key=lambda child: child.chance).move if rivals else best_move

    def visit_child(self, child, is_our_turn):
        # type: (Node, bool) -> None
        """Play a child's move and grow the tree there. `is_our_turn` says who is then to move."""
        child.visits += 1
        self.board.play(child.move)
        if is_our_turn:
            self.grow_our_turn(child)
        else:
            self.grow_their_turn(child)
        self.board.undo(child.move)

    def grow_our_turn(self, node):
        # type: (Node) -> None
        """Grow the tree at a max node: follow our most hopeful move, and take the best child's chance."""
        if not node.children:
            node.children = self.our_moves()
        unsettled = [child for child in node.children if not child.is_settled]
        if unsettled:
            self.visit_child(max(unsettled, key=lambda child: puct_score(child, node.visits)), False)
        node.chance = max([0.0] + [child.chance for child in node.children])
        settled = [child.chance for child in node.children if child.is_settled]
        node.is_settled = len(settled) == len(node.children) or max(settled + [0.0]) >= GOOD_ENOUGH

    def grow_their_turn(self, node):
        # type: (Node) -> None
        """Grow the tree at a chance node, where the opponent moves.

        The first visit only judges the node. Later ones follow the least visited of the predicted replies,
        and average over them all.
        """
        if node.visits == 1:
            self.judge(node)
            return
        if not node.children:
            node.children = [
                Node(move, node.guess) for move in self.opponent.predict(self.board, self.thinking)
            ]
        unsettled = [child for child in node.children if not child.is_settled]
        if unsettled and not self.thinking.stopped:
            self.visit_child(min(unsettled, key=lambda child: child.visits), True)
        node.is_settled = all(child.is_settled for child in node.children)
        node.chance = node.guess  # This stands for the replies that the model does not predict.
        for child in node.children:
            node.chance += self.opponent.trust * (child.chance - node.guess) / len(node.children)

    def our_moves(self):
        # type: () -> list[Node]
        """A node for each safe move, with the network's first guess."""
        children = []  # type: list[Node]
        for move in safe_moves(self.board):
            self.thinking.visit()
            self.board.play(move)
            child = Node(move, 0.0)
            child.is_settled = unanswerable_threat(self.board) != NO_MOVE
            if not child.is_settled:
                child.guess = practical_chance(-self.search.network.evaluate_afresh(self.board))
                child.chance = child.guess * UNTRIED_SHARE
            self.board.undo(move)
            children.append(child)
        return children

    def judge(self, node):
        # type: (Node) -> None
        """Guess the chance after one of our moves, by a short search of the champion's."""
        replies = safe_moves(self.board)
        value = WIN
        if replies:
            judging = self.thinking.part(JUDGING_NODES, 100)
            self.search.start(self.board, self.search.table, judging)
            Deepener(self.search, replies[0], 1).run()
            self.thinking.nodes += judging.nodes
            if self.thinking.must_stop():  # The search was cut short, and may have found nothing.
                node.chance = 0.0
                return
            value = -judging.best.value
        node.guess = practical_chance(value)
        node.chance = node.guess
        node.is_settled = value >= TRAPPED_VALUE or node.guess == 0.0


def puct_score(node, parent_visits):
    # type: (Node, int) -> float
    """How much a move deserves the next visit, by the PUCT formula of AlphaZero.

    That is its chance, plus a bonus that is larger if it first looked good and has had few visits.
    """
    return node.chance + EXPLORATION_WEIGHT * node.guess * math.sqrt(float(parent_visits)) / (1 + node.visits)
