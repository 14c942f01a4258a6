"""Where a person reads and types."""

from collections.abc import Callable
from typing import Protocol


class Console(Protocol):
    """A terminal, or plain streams. While it is open, what an agent prints goes to standard error."""

    def is_terminal(self) -> bool:
        """Whether a person is typing, as against a pipe or a file."""

    def has_colour(self) -> bool:
        """Whether ANSI colours may be used."""

    def print(self, text: str) -> None:
        """Write a line."""

    def read_line(self, prompt: str, completions: Callable[[], list[str]]) -> str | None:
        """A line of input, or None at its end. Tab completes from the words that `completions` gives."""

    def show_status(self, text: str) -> None:
        """Show how some work is getting on. An empty text takes that away."""

    def catch_keys(self, on_interrupt: Callable[[], None]) -> None:
        """Until `release_keys`, Ctrl-C calls this function, and `was_enter_pressed` works."""

    def release_keys(self) -> None:
        """Let the keys do what they usually do."""

    def was_enter_pressed(self) -> bool:
        """Whether the person has pressed Enter and nothing else. Other typing is kept for later."""

    def close(self) -> None:
        """Leave the terminal as it was found."""
