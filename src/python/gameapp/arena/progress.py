"""Shows on standard error how far a run is: as a bar on a terminal, and elsewhere as a line now and then."""

import sys
import time

from gameapp.host.machine import Host
from gameapp.messages import tell
from gameapp.results.results import Results
from gameapp.results.summary import brief_score

BAR_WIDTH = 16
LINE_WIDTH = 79
FIRST_PAUSE_SECONDS = 2.0
LONGEST_PAUSE_SECONDS = 30.0
CLEAR_TO_END_OF_LINE = "\x1b[K"


class Progress:
    """The progress towards a number of games, from those that the results have now."""

    def __init__(self, host: Host, results: Results, total: int) -> None:
        """Start the clock."""
        self.host = host
        self.results = results
        self.total = total
        self.resumed = results.game_count()
        self.began = time.monotonic()
        self.next_line_seconds = FIRST_PAUSE_SECONDS
        self.is_on_terminal: bool | None = None  # None until it matters, as finding out is slow.

    def update(self) -> None:
        """Redraw the bar, or write a line if one is due."""
        if self.is_on_terminal is None:
            self.is_on_terminal = self.host.is_error_terminal()
        elapsed = time.monotonic() - self.began
        if self.is_on_terminal:
            filled = BAR_WIDTH * self.results.game_count() // max(1, self.total)
            line = f"[{'#' * filled}{'.' * (BAR_WIDTH - filled)}] {self.status()}"
            sys.stderr.write("\r" + line[:LINE_WIDTH] + CLEAR_TO_END_OF_LINE)
        elif elapsed >= self.next_line_seconds:
            tell(self.status())
            self.next_line_seconds = elapsed + min(elapsed, LONGEST_PAUSE_SECONDS)

    def finish(self) -> None:
        """Take the bar away, or write the last line. A run too short to show progress shows nothing."""
        if self.is_on_terminal is not None:
            sys.stderr.write("\r" + CLEAR_TO_END_OF_LINE if self.is_on_terminal else self.status() + "\n")

    def status(self) -> str:
        """The games played, the time left at the pace so far, and the score."""
        games = self.results.game_count()
        status = f"{games}/{self.total} games"
        if self.resumed < games < self.total and not self.results.accepted:
            seconds = round((time.monotonic() - self.began) * (self.total - games) / (games - self.resumed))
            status += f", {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02} left"
        return f"{status}, {brief_score(self.results.as_json())}" if games else status
