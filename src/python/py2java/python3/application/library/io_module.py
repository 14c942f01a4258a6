"""`io`: collecting text in memory."""


class StringIO:
    """Text that grows as it is written."""

    def __init__(self) -> None:
        """Start empty."""
        self.pieces: list[str] = []

    def write(self, text: str) -> None:
        """Add some text."""
        self.pieces.append(text)

    def getvalue(self) -> str:
        """All the text so far."""
        return "".join(self.pieces)
