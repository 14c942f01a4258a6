"""Reads the `info` lines by which a UGI engine describes its search. Nonsense in them is ignored."""

import re

from gameai.analysis import Analysis
from gameai.errors import BadInput
from gameai.position import WIN, Position

LARGEST = 1 << 40  # Far above any true count, and low enough that totals cannot overflow.


class SearchInfo:
    """What an engine has said so far about one search."""

    def __init__(self) -> None:
        """It has said nothing yet."""
        self.depth = 0
        self.nodes = 0
        self.value = 0
        self.exact = False
        self.at_most = False
        self.line: list[str] = []

    def read(self, words: list[str]) -> None:
        """Take in the words of one line."""
        for index in range(1, len(words) - 1):
            following = words[index + 1]
            match words[index].lower():
                case "depth":
                    self.depth = max(0, number_or(following, self.depth))
                case "nodes":
                    self.nodes = max(0, number_or(following, self.nodes))
                case "cp":
                    self.value = number_or(following, self.value)
                    self.exact = "exact" in words
                case "mate":
                    plies = number_or(following, 0)
                    self.value = (WIN if plies > 0 else -WIN) - plies
                    self.at_most = "lowerbound" in words or "upperbound" in words
                    self.exact = "exact" in words
                case "pv":
                    self.line = words[index + 1 :]
                case "string":
                    return

    def conclude(self, position: Position, move: int) -> Analysis:
        """The search that ended in this legal move."""
        analysis = Analysis([move, *self.replies_to(position, move)], self.value, self.depth, self.exact)
        analysis.at_most = self.at_most and analysis.has_win_in()
        analysis.nodes = self.nodes
        return analysis

    def replies_to(self, position: Position, move: int) -> list[int]:
        """As much of the engine's line as follows this move and is legal."""
        replies: list[int] = []
        if len(self.line) > 1 and self.line[0].lower() == position.move_text(move).lower():
            ahead = position.after(move)
            for text in self.line[1:]:
                try:
                    replies.append(ahead.parse_move(text))
                except BadInput:
                    break
                ahead.play(replies[-1])
        return replies


def number_or(word: str, fallback: int) -> int:
    """The number in a word, or else the fallback."""
    return max(-LARGEST, min(LARGEST, int(word))) if re.fullmatch("[-+]?[0-9]{1,19}", word) else fallback
