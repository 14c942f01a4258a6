"""Follows a search as it deepens."""

from collections.abc import Callable

from gameai.analysis import Analysis
from gameai.thinking import Listener


class OnProgress(Listener):
    """Calls a function with each new result, on the search's thread.

    The search goes on to change the result's nodes and time, so the function must not keep it.
    """

    def __init__(self, action: Callable[[Analysis], None]) -> None:
        """Keep the function."""
        self.action = action

    def progress(self, analysis: Analysis) -> None:
        """Pass a result on."""
        self.action(analysis)
