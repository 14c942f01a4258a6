"""Depth-first proof-number search (df-pn; Nagai, 2002): proves who wins, with as little work as it can.

Alpha-beta looks for the best move to a fixed depth. This search has no depth: it works wherever a proof looks
cheapest. One side, the *attacker*, is to be proved the winner.

- Where the attacker moves (an OR node), one winning move is enough. So the node costs as much as its cheapest
  child.
- Where the *defender* moves (an AND node), every move must lose. So the node costs as much as all its
  children together.

Plain df-pn gives each new node a cost of 1. Here a network estimates the cost, as an *ease* that is higher
for a cheaper proof (see proof_costs.py). The search stays below a node until the node is decided, or its ease
falls under a threshold, `floor`, at which some other part of the tree looks more promising.

A value here is always from the attacker's view. It is an ease, or else a proved win or loss, whose distance
is an upper bound. Only safe moves are searched (see tactics.py).
"""

from gameai.analysis import INFINITY, PROVED_WIN, is_decided
from gameai.limits import MAX_DEPTH, Limits
from gameai.natives.arrays import Int32Array, Int64Array
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import MOST_TURNS, Board
from gameai.santorini.champion.proof_costs import DOUBLING, CostEstimator, ease_for, nodes_for
from gameai.santorini.champion.proof_table import (
    MOVER_ATTACKS,
    MOVER_DEFENDS,
    Claims,
    proof_key,
    remember,
    work_of,
)
from gameai.santorini.champion.tactics import (
    is_safe,
    loss_without_safe_move,
    unanswerable_threat,
    write_safe_moves,
)
from gameai.santorini.champion.weights import Weights
from gameai.santorini.squares import Neighbourhood
from gameai.search.table import Table, move_of, value_of
from gameai.thinking import Thinking

# The opening book ends at positions that `finish` can prove in this many nodes. So after a change to this
# search, or to either of its networks, the book must be made again.
FINISHING_NODES = 5000
FINISHING_PERCENT = 75  # Of a move's time or nodes, at most.
FINISHING_PATIENCE = 4  # It gives up if it expects to need this many times FINISHING_NODES.

NO_DEADLINE = 1 << 62
# The attacker keeps to a move until it looks this much harder than the next best. Without a margin, the
# search would waste its time switching between two moves (this is df-pn's 1 + epsilon trick).
MOVE_MARGIN = DOUBLING // 4
SIDE_MARGIN = 2 * DOUBLING  # The same, for the choice of which side attacks.
# The killer move is the one that last won at the same ply. It is tried first if its ease is at most
# KILLER_MARGIN below the node's expected ease, and given up once it is more than KILLER_PATIENCE below.
KILLER_MARGIN = 2 * DOUBLING
KILLER_PATIENCE = 4 * DOUBLING
# The defender's moves, or *defences*, take turns at being searched. A turn lasts for twice the nodes spent on
# that defence so far, but at least SHORTEST_TURN, and at least its estimated cost / TURNS_IN_A_COST.
SHORTEST_TURN = 100
TURNS_IN_A_COST = 256
FIRST_WORK = 20  # Added to the nodes spent on each defence, as the logarithm of 0 is undefined.
# A thread claims the defence that it is searching (see `Claims`), unless it should take fewer nodes than
# this.
SMALLEST_CLAIM = 200
CLAIM_PENALTY = 20 * DOUBLING  # Sends a defence that another thread has claimed to the back of the queue.


class ProofSearch(object):
    """One thread's proof search, on a board of its own."""

    def __init__(self, weights, cost_weights, neighbourhood, claims):
        # type: (Weights, Weights, Neighbourhood, Claims) -> None
        """Set up the working memory, so that no node has to allocate."""
        self.board = Board(neighbourhood)
        self.estimator = CostEstimator(weights, cost_weights)
        self.claims = claims
        self.table = Table(0)
        self.thinking = Thinking(Limits())
        # The children of the nodes on the current path, with a row of MOST_TURNS for each ply: each child's
        # move, table key, table entry, value, and the nodes spent on it.
        self.moves = Int32Array(MOST_TURNS * MAX_DEPTH)
        self.keys = Int64Array(len(self.moves))
        self.entries = Int64Array(len(self.moves))
        self.values = Int32Array(len(self.moves))
        self.work = Int64Array(len(self.moves))
        self.killers = Int32Array(MAX_DEPTH)
        self.best_move = NO_MOVE  # The best move of the node whose search returned last.
        self.mover_wins = False  # Whether the latest attempt was to prove a win for the root's mover.

    def prove(self, board, table, thinking, least_ease):
        # type: (Board, Table, Thinking, int) -> int
        """Try to prove who wins. The mover must have no winning step.

        Whichever side's win looks easier to prove is the attacker, and this may change as the search goes on.
        It ends at a proof, at a limit of `thinking`, or when both eases are below `least_ease`. The result is
        the proved value to the mover, or else the ease for the side that attacked last.
        """
        self.board.set_to(board)
        self.table = table
        self.thinking = thinking
        self.killers.fill(0)
        self.best_move = unanswerable_threat(self.board)
        if self.best_move != NO_MOVE:
            return WIN - 3
        to_win, to_lose = self.estimator.start(board)
        while True:
            self.mover_wins = to_win >= to_lose
            if self.mover_wins:
                to_win = self.attack(0, max(to_lose - SIDE_MARGIN, least_ease), NO_DEADLINE, INFINITY)
            else:
                to_lose = self.defend(0, max(to_win - SIDE_MARGIN, least_ease), NO_DEADLINE)
            if is_decided(to_win):
                return to_win
            if is_decided(to_lose):
                return -to_lose
            if thinking.stopped or max(to_win, to_lose) < least_ease:
                return to_win if self.mover_wins else to_lose

    def finish(self, board, table, thinking, nodes):
        # type: (Board, Table, Thinking, int) -> int
        """Run `prove` for at most `nodes`, giving up early unless a proof looks near.

        This is how the champion wins from the positions where the book ends.
        """
        stage = thinking.part(nodes, FINISHING_PERCENT)
        least_ease = ease_for(FINISHING_PATIENCE * min(stage.limits.nodes, FINISHING_NODES))
        value = self.prove(board, table, stage, least_ease)
        thinking.nodes += stage.nodes
        return value

    def attack(self, ply, floor, deadline, expected):
        # type: (int, int, int, int) -> int
        """Search a node where the attacker moves, and return its value.

        The search ends when the node is decided, its ease falls below `floor`, or the node count passes
        `deadline`. `expected` is the ease that its parent had for it.
        """
        key = proof_key(self.board)
        entry = self.table.find(key)
        if entry and is_decided(value_of(entry, ply)):
            self.best_move = move_of(entry)
            return value_of(entry, ply)
        began = self.thinking.nodes - work_of(entry)
        self.estimator.expand(ply)
        value = self.try_killer(ply, floor, deadline, expected) if not entry else -INFINITY
        if value < PROVED_WIN:
            value = self.try_attacks(ply, floor, deadline)
        if value >= PROVED_WIN:
            self.killers[ply] = self.best_move
        remember(self.table, key, self.best_move, value, self.thinking.nodes - began, MOVER_ATTACKS, ply)
        return value

    def try_killer(self, ply, floor, deadline, expected):
        # type: (int, int, int, int) -> int
        """Try the move that last won at this ply. Most defences change little, so it often wins again."""
        killer = self.killers[ply]
        if not is_safe(self.board, killer):
            return -INFINITY
        self.thinking.visit()
        self.play(killer, ply)
        value = self.estimator.ease(self.board, ply + 1, False)
        if value >= expected - KILLER_MARGIN:
            value = self.defend(ply + 1, max(floor, expected - KILLER_PATIENCE), deadline)
        self.board.undo(killer)
        self.best_move = killer
        return value

    def try_attacks(self, ply, floor, deadline):
        # type: (int, int, int) -> int
        """The move loop of `attack`: keep searching whichever move looks the easiest to prove."""
        start = ply * MOST_TURNS
        end = write_safe_moves(self.board, False, self.moves, start)
        if end == start:
            self.best_move = NO_MOVE
            return loss_without_safe_move(self.board, ply)
        self.estimate_children(ply, start, end, MOVER_DEFENDS)
        is_late = False
        while True:
            easiest = start
            runner_up = -INFINITY
            for index in range(start + 1, end):
                runner_up = max(runner_up, min(self.values[index], self.values[easiest]))
                if self.values[index] > self.values[easiest]:
                    easiest = index
            move = self.moves[easiest]
            value = self.values[easiest]
            if is_decided(value) or value < floor or is_late or self.thinking.stopped:
                self.best_move = move
                return value
            self.play(move, ply)
            self.values[easiest] = self.defend(ply + 1, max(floor, runner_up - MOVE_MARGIN), deadline)
            self.board.undo(move)
            is_late = self.thinking.nodes > deadline

    def defend(self, ply, floor, deadline):
        # type: (int, int, int) -> int
        """Search a node where the defender moves, within the same limits as `attack`."""
        key = proof_key(self.board)
        entry = self.table.find(key)
        if entry and is_decided(value_of(entry, ply)):
            self.best_move = move_of(entry)
            return -value_of(entry, ply)
        began = self.thinking.nodes - work_of(entry)
        self.best_move = unanswerable_threat(self.board)
        value = self.try_defences(ply, floor, deadline) if self.best_move == NO_MOVE else ply + 3 - WIN
        remember(self.table, key, self.best_move, -value, self.thinking.nodes - began, MOVER_DEFENDS, ply)
        return value

    def try_defences(self, ply, floor, deadline):
        # type: (int, int, int) -> int
        """The move loop of `defend`: give the defences turns, until all lose or one is proved to hold.

        Taking turns finds a defence that holds before much work is wasted on refuting the others.
        """
        start = ply * MOST_TURNS
        listed = write_safe_moves(self.board, False, self.moves, start)
        if listed == start:
            return -loss_without_safe_move(self.board, ply)
        end = self.drop_quick_losses(start, listed)
        quick_win = WIN - ply - 4  # The attacker's value after a defence that was dropped.
        if end == start:
            self.best_move = self.moves[start]
            return quick_win
        self.estimator.expand(ply)
        self.estimate_children(ply, start, end, MOVER_ATTACKS)
        is_late = False
        while True:
            hardest = start
            cost = 0
            for index in range(start, end):
                if self.values[index] < PROVED_WIN:
                    cost += nodes_for(self.values[index])
                if self.values[index] < self.values[hardest]:
                    hardest = index
            self.best_move = self.moves[hardest]
            if is_decided(self.values[hardest]):
                return min(self.values[hardest], quick_win)
            value = min(self.values[hardest], ease_for(cost))
            if value < floor or is_late or self.thinking.stopped:
                return value
            # The hardest defence would have this ease if all grew harder alike until the node hit `floor`.
            child_floor = floor + self.values[hardest] - value
            self.take_turn(ply, self.most_neglected(start, end), child_floor, deadline)
            is_late = self.thinking.nodes > deadline

    def drop_quick_losses(self, start, listed):
        # type: (int, int) -> int
        """Remove from `moves[start:listed]` each defence that allows an unanswerable threat.

        Returns the index after the last that is kept.
        """
        end = start
        for index in range(start, listed):
            self.thinking.visit()
            move = self.moves[index]
            self.board.play(move)
            if unanswerable_threat(self.board) == NO_MOVE:
                self.moves[end] = move
                end += 1
            self.board.undo(move)
        return end

    def most_neglected(self, start, end):
        # type: (int, int) -> int
        """The index of the unproved defence that has had the least work, relative to its estimated cost.

        A defence that another thread has claimed is chosen only as a last resort.
        """
        chosen = start
        least = INFINITY
        for index in range(start, end):
            if self.values[index] < PROVED_WIN:
                # Eases are logarithms, so this difference measures work done / estimated cost.
                progress = self.values[index] - ease_for(self.work[index] + FIRST_WORK)
                if progress < least and self.claims.is_claimed(self.keys[index]):
                    progress += CLAIM_PENALTY
                if progress < least:
                    least = progress
                    chosen = index
        return chosen

    def take_turn(self, ply, index, floor, deadline):
        # type: (int, int, int, int) -> None
        """Search the defence at `index` for one turn, and update its value and its work."""
        began = self.thinking.nodes
        cost = nodes_for(self.values[index])
        turn = max(2 * self.work[index], max(SHORTEST_TURN, cost // TURNS_IN_A_COST))
        if cost >= SMALLEST_CLAIM:
            self.claims.claim(self.keys[index])
        self.play(self.moves[index], ply)
        self.values[index] = self.attack(ply + 1, floor, min(deadline, began + turn), self.values[index])
        self.board.undo(self.moves[index])
        if cost >= SMALLEST_CLAIM:
            self.claims.release(self.keys[index])
        self.work[index] += self.thinking.nodes - began

    def estimate_children(self, ply, start, end, role):
        # type: (int, int, int, int) -> None
        """Give each child in `moves[start:end]` a first value, from the table or else from the networks.

        `role` is that of the children's side to move: MOVER_ATTACKS or MOVER_DEFENDS.
        """
        board = self.board
        for index in range(start, end):
            board.play(self.moves[index])
            self.keys[index] = proof_key(board)
            board.undo(self.moves[index])
        for index in range(start, end):  # A loop of its own lets the processor overlap the cache misses.
            self.entries[index] = self.table.find(self.keys[index])
        for index in range(start, end):
            entry = self.entries[index]
            if role == MOVER_DEFENDS:  # Otherwise `drop_quick_losses` has counted the nodes.
                self.thinking.visit()
            if entry & role:
                known = value_of(entry, ply + 1)
                self.values[index] = known if role == MOVER_ATTACKS else -known
                self.work[index] = work_of(entry)
            else:
                self.play(self.moves[index], ply)
                self.values[index] = self.estimator.ease(board, ply + 1, role == MOVER_ATTACKS)
                self.work[index] = 0
                board.undo(self.moves[index])

    def play(self, move, ply):
        # type: (int, int) -> None
        """Play a move from the node at `ply`, and tell the networks."""
        self.estimator.note_move(self.board, move, ply + 1)
        self.board.play(move)
