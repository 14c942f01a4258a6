"""Terminal colours."""

ESCAPE = "\x1b["
BOLD = "1"
FAINT = "2"
PLAYER_STYLES = ["1;38;5;33", "1;38;5;208"]  # Blue and orange stay apart for colour-blind readers.


def paint(text, style, colour):
    # type: (str, str, bool) -> str
    """`text` in an ANSI style, such as "1;34", if `colour` is on; else as it is."""
    if not colour or not style:
        return text
    return ESCAPE + style + "m" + text + ESCAPE + "0m"
