"""`csv`: writing, on Commons CSV."""

from typing import Any

from ._compiled import csv_line


class writer:  # noqa: N801 (Python's name)
    """Writes rows in the usual dialect, that of RFC 4180."""

    def __init__(self, stream: Any) -> None:
        """Write to this stream."""
        self.stream = stream

    def writerow(self, cells: list[str]) -> None:
        """Write one row of text."""
        self.stream.write(csv_line(cells))
