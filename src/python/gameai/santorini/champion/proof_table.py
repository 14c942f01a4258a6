"""How the proof search uses the transposition table, and how its threads avoid doing the same work.

An entry has the fields of `search/table.py`, but two of them have other meanings:

- The bound says which side the entry's ease is for: the mover as attacker, or the mover as defender. A proved
  result has both bits set, and so serves both.
- The depth is the logarithm of the nodes spent on the position, so the table keeps what would cost most to
  redo.
"""

from gameai.analysis import is_decided
from gameai.natives.arrays import Int64Array
from gameai.santorini.board import Board
from gameai.santorini.champion.proof_costs import EASIEST, ease_for, nodes_for
from gameai.search.table import EXACT, LOWER_BOUND, UPPER_BOUND, Table, depth_of

# Proof searches share a table with alpha-beta. Their keys are XORed with this arbitrary number, so that
# neither search reads the other's entries.
PROOF_SALT = 0x5851F42D4C957F2D
MOVER_ATTACKS = LOWER_BOUND
MOVER_DEFENDS = UPPER_BOUND
EASE_PER_DEPTH = 32  # So an entry's depth grows by 4 each time that its work doubles.
CLAIM_SLOTS = 4096


def proof_key(board):
    # type: (Board) -> int
    """The key under which a proof search keeps a position."""
    return board.key() ^ PROOF_SALT


def work_of(entry):
    # type: (int) -> int
    """About how many nodes have been spent on an entry's position."""
    return nodes_for(EASIEST - depth_of(entry) * EASE_PER_DEPTH)


def remember(table, key, move, value, work, role, ply):
    # type: (Table, int, int, int, int, int, int) -> None
    """Store a value, from the view of the side to move, that took `work` nodes to find.

    `role` is MOVER_ATTACKS or MOVER_DEFENDS.
    """
    depth = (EASIEST - ease_for(work + 1)) // EASE_PER_DEPTH
    table.store(key, move, value, depth, EXACT if is_decided(value) else role, ply)


class Claims(object):
    """The positions that some thread is working on. Other threads leave those until last.

    Threads write here without locks. A lost claim only means that some work is done twice.
    """

    def __init__(self):
        # type: () -> None
        """Start with no claims."""
        self.keys = Int64Array(CLAIM_SLOTS)

    def claim(self, key):
        # type: (int) -> None
        """Mark a position as being worked on."""
        self.keys[key % CLAIM_SLOTS] = key

    def release(self, key):
        # type: (int) -> None
        """Take the mark away."""
        self.keys[key % CLAIM_SLOTS] = 0

    def is_claimed(self, key):
        # type: (int) -> bool
        """Whether a position is marked."""
        return self.keys[key % CLAIM_SLOTS] == key
