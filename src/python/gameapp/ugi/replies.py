"""The engine's side of the conversation. Any thread may write, and lines stay whole."""

from gameai.analysis import Analysis
from gameai.position import Position
from gameapp.host.machine import Host

HOLD_MICROS = 1000  # Until a search is this old, its lines wait for the next reply, which saves system calls.


class Replies:
    """Writes to standard output."""

    def __init__(self, host: Host, is_silent: bool = False) -> None:
        """Silent replies are put together, and then dropped."""
        self.host = host
        self.is_silent = is_silent

    def hold(self, line: str) -> None:
        """Write a line that may wait."""
        self.host.write("" if self.is_silent else line + "\n")

    def send(self, line: str) -> None:
        """Send a line at once."""
        self.hold(line)
        self.host.flush()

    def info(self, position: Position, analysis: Analysis) -> None:
        """Report a result of the search in this position."""
        speed = analysis.nodes * 1_000_000 // max(1, analysis.micros)
        line = " ".join([position.move_text(move) for move in analysis.line])
        self.hold(
            f"info depth {analysis.depth}{score_words(analysis)} nodes {analysis.nodes}"
            f" time {analysis.micros // 1000} nps {speed}{' exact' if analysis.exact else ''} pv {line}"
        )
        if analysis.micros >= HOLD_MICROS:
            self.host.flush()


def score_words(analysis: Analysis) -> str:
    """The part of an `info` line that gives the value, with a space before it; or nothing."""
    if not analysis.has_win_in():
        return f" score cp {analysis.value}" if analysis.has_value() else ""
    bound = " lowerbound" if analysis.value > 0 else " upperbound"  # A quicker win would be a higher score.
    return f" score mate {analysis.win_in()}{bound if analysis.at_most else ''}"
