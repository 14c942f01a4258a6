"""What a proof says that it proves. This is the first line of its file, as a comment."""

from gameai.errors import BadInput
from gameai.game import Game
from gameai.position import Position
from gameai.registry import find_game

FORMAT_VERSION = 1
HEADER_START = "# proof format "


class Claim(object):
    """The claim that one player wins from one position, whatever the other does."""

    def __init__(self, game, start, winner):
        # type: (Game, Position, int) -> None
        """The winner is 0 or 1."""
        self.game = game
        self.start = start
        self.winner = winner

    def header(self):
        # type: () -> str
        """Such as "# proof format 1: santorini orthogonal: player 1 wins from POSITION"."""
        return "%s%d: %s %s: player %d wins from %s" % (
            HEADER_START,
            FORMAT_VERSION,
            self.game.name,
            self.game.rules,
            self.winner + 1,
            self.start.text(),
        )


def read_claim(line):
    # type: (str) -> Claim | None
    """The claim in a line, or None if the line is not a header."""
    words = line.lower().replace(":", " ").split()
    if words[:3] != HEADER_START.split():
        return None
    if words[3:4] != [str(FORMAT_VERSION)]:
        raise BadInput("this program reads only proofs of format %d" % FORMAT_VERSION)
    if len(words) != 11 or words[7] not in ["1", "2"]:
        raise BadInput("the header must end like 'santorini orthogonal: player 1 wins from POSITION'")
    game = find_game(words[4], words[5])
    return Claim(game, game.parse_position(words[10]), int(words[7]) - 1)
