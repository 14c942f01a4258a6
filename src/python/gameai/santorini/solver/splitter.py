"""Splits a proof that is too large for the proof search into smaller ones.

The proof search is quick at finishing a won game, but slow to see who is winning a close one. The champion's
alpha-beta search is the reverse. So the two take turns, with twice the nodes each time, until either the
proof is found or alpha-beta is confident. Then its move is played, and each reply is solved in the same way.
Alpha-beta only advises: if its move turns out to lose, the next best is tried.
"""

from gameai.analysis import INFINITY, Analysis, is_decided
from gameai.limits import Limits
from gameai.natives.threads import Task
from gameai.position import NO_MOVE, WIN
from gameai.santorini.board import Board
from gameai.santorini.champion.book import NOT_IN_BOOK, Book
from gameai.santorini.champion.deepener import Deepener
from gameai.santorini.champion.placement import Placer, distinct_placements
from gameai.santorini.champion.proof_costs import ease_for
from gameai.santorini.champion.proof_search import ProofSearch
from gameai.santorini.champion.proof_table import MOVER_ATTACKS, proof_key, remember
from gameai.santorini.champion.search import Search
from gameai.santorini.champion.tactics import safe_moves, unanswerable_threat, winning_step
from gameai.santorini.position import SantoriniPosition
from gameai.search.table import Table, move_of, value_of
from gameai.thinking import Thinking

UNPROVED = 0
FIRST_NODES = 1000000  # The length of the proof search's first turn.
MOST_NODES = 1 << 40
# The nodes of alpha-beta's turn, as a share of the proof search's. Its nodes take about twice as long.
ALPHA_BETA_PERCENT = 15
HOPELESS_FACTOR = 64  # A turn of the proof search ends early if it expects to need this many such turns.
CONFIDENT_VALUE = 1200  # Alpha-beta is confident at this value, which is a 95% chance of winning.


def one_ply_earlier(value):
    # type: (int) -> int
    """The value of a move to its player, given the proved value of the position that it leads to.

    The sign changes, and the end of the game is one ply further away. UNPROVED stays UNPROVED.
    """
    if value == UNPROVED:
        return UNPROVED
    return 1 - value if value > 0 else -1 - value


class Splitter(Task):
    """One thread of the solver. All start at the root, and they share out the replies as they meet them."""

    def __init__(self, proof_search, search, book):
        # type: (ProofSearch, Search, Book) -> None
        """Take this thread's two searches."""
        self.proof_search = proof_search
        self.search = search
        self.book = book
        self.board = proof_search.board.copy()
        self.table = Table(0)
        self.thinking = Thinking(Limits())
        self.team = []  # type: list[Thinking]
        self.value = UNPROVED
        self.best_move = NO_MOVE  # The best move of the position that was solved last.

    def start(self, board, table, thinking, team):
        # type: (Board, Table, Thinking, list[Thinking]) -> None
        """Make an unfinished game the root. The threads in `team` are stopped when this one is done."""
        self.board.set_to(board)
        self.table = table
        self.thinking = thinking
        self.team = team

    def run(self):
        # type: () -> None
        """Leave the root's result in `value` and `best_move`."""
        try:
            self.value = self.solve_to_depth() if self.thinking.limits.depth > 0 else self.solve()
        finally:
            for thinking in self.team:
                thinking.stop()

    def solve(self):
        # type: () -> int
        """The board's proved value to its side to move, or UNPROVED once a limit is reached."""
        value = self.look_up()
        nodes = FIRST_NODES
        losing_moves = []  # type: list[int]
        began = self.thinking.nodes
        while value == UNPROVED and not self.thinking.must_stop():
            value = self.try_proof_search(nodes)
            if value == UNPROVED:
                value = self.follow_advice(nodes * ALPHA_BETA_PERCENT // 100, losing_moves)
                if value != UNPROVED:
                    work = self.thinking.nodes - began
                    remember(self.table, proof_key(self.board), self.best_move, value, work, MOVER_ATTACKS, 0)
            nodes = min(2 * nodes, MOST_NODES)
        return value

    def solve_to_depth(self):
        # type: () -> int
        """A proof search has no depth, so under a depth limit only alpha-beta may find a proof."""
        if not self.moves():
            return self.solve_all_moves(NO_MOVE)
        found = self.ask_alpha_beta(self.moves(), [], 0)
        self.best_move = found.move()
        return found.value if found.exact else UNPROVED

    def look_up(self):
        # type: () -> int
        """The board's value if it needs no search: it is a move or two from the end, or is known already."""
        board = self.board
        self.best_move = winning_step(board)
        if self.best_move != NO_MOVE:
            return WIN - 1
        self.best_move = NO_MOVE if board.is_placing() else unanswerable_threat(board)
        if self.best_move != NO_MOVE:
            return WIN - 3
        entry = self.table.find(proof_key(board))
        if entry and is_decided(value_of(entry, 0)):
            self.best_move = move_of(entry)
            return value_of(entry, 0)
        win = self.book.quickest_win(board, self.moves())
        if win is not None:
            self.best_move = win.move
            return WIN - win.plies
        plies = self.book.plies_to_lose(board)
        return UNPROVED if plies == NOT_IN_BOOK else plies - WIN

    def moves(self):
        # type: () -> list[int]
        """The moves that need solving: the safe ones, or the placements without their mirror images."""
        if self.board.is_placing():
            return distinct_placements(self.board, SantoriniPosition(self.board).legal_moves())
        return safe_moves(self.board)

    def try_proof_search(self, nodes):
        # type: (int) -> int
        """Give the proof search a turn. It knows nothing of placements."""
        if self.board.is_placing():
            return UNPROVED
        turn = self.thinking.part(nodes, 100)
        value = self.proof_search.prove(self.board, self.table, turn, ease_for(nodes * HOPELESS_FACTOR))
        self.thinking.nodes += turn.nodes
        self.best_move = self.proof_search.best_move
        return value if is_decided(value) else UNPROVED

    def follow_advice(self, nodes, losing_moves):
        # type: (int, list[int]) -> int
        """Give alpha-beta a turn and, if it is confident, split the proof. Returns a value or UNPROVED.

        If it expects a loss, every move is solved. If it expects a win, only its move is. Should that move
        turn out to lose, it is added to `losing_moves`, which alpha-beta then skips.
        """
        moves = [move for move in self.moves() if move not in losing_moves]
        if not moves:
            return self.solve_all_moves(NO_MOVE)
        advice = self.ask_alpha_beta(moves, losing_moves, nodes)
        move = advice.move()
        if advice.value <= -CONFIDENT_VALUE:
            return self.solve_all_moves(move)
        if advice.value < CONFIDENT_VALUE:
            return UNPROVED
        self.board.play(move)
        value = one_ply_earlier(self.solve_all_moves(NO_MOVE))
        self.board.undo(move)
        self.best_move = move
        if value < 0:
            losing_moves.append(move)
        return max(value, UNPROVED)

    def ask_alpha_beta(self, moves, losing_moves, nodes):
        # type: (list[int], list[int], int) -> Analysis
        """The best of these moves, and its value."""
        turn = self.thinking.part(nodes, 100)
        turn.skipped_moves = losing_moves
        if self.board.is_placing():
            Placer(self.board, self.search, self.table, turn).choose(moves)
        else:
            self.search.start(self.board, self.table, turn)
            Deepener(self.search, moves[0], 1).run()
        self.thinking.nodes += turn.nodes
        return turn.best

    def solve_all_moves(self, first):
        # type: (int) -> int
        """The board's value, by solving the position after each move until one wins for the mover.

        The move `first` is tried first, unless it is NO_MOVE. The result is UNPROVED if a limit is reached.
        """
        board = self.board
        waiting = self.best_first(first)
        if not waiting:
            self.best_move = NO_MOVE
            return -WIN if board.is_lost() else 2 - WIN
        claims = self.proof_search.claims
        put_off = []  # type: list[int]
        best = -INFINITY
        best_move = NO_MOVE
        while waiting and best < 0:
            move = waiting.pop(0)
            board.play(move)
            key = board.key()
            # If another thread is solving this position, come back to it after the other moves.
            if claims.is_claimed(key) and move not in put_off:
                put_off.append(move)
                waiting.append(move)
            else:
                claims.claim(key)
                value = one_ply_earlier(self.solve())
                claims.release(key)
                if value > best:
                    best = value
                    best_move = move
            board.undo(move)
        self.best_move = best_move
        return best

    def best_first(self, first):
        # type: (int) -> list[int]
        """The moves in the order to solve them: `first`, and then from best to worst by the network.

        If any move wins, the others need no proof, and it is likeliest to be one of the best.
        """
        ranked = []  # type: list[tuple[int, int]]
        for move in self.moves():
            self.board.play(move)
            lead = 0 if self.board.is_placing() else self.search.network.evaluate_afresh(self.board)
            self.board.undo(move)
            ranked.append((-INFINITY if move == first else lead, move))
        return [move for _, move in sorted(ranked)]
