"""`sys`: its output streams."""

from ._compiled import write


class Output:
    """Where all that an agent prints goes."""

    def write(self, text: str) -> int:
        """Print some text."""
        write(text)
        return len(text)

    def flush(self) -> None:
        """Nothing is held back."""


stdout = stderr = Output()


def setrecursionlimit(limit: int) -> None:
    """Compiled code has no such limit, and moves to CPython if Java's stack runs out."""
