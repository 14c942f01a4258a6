"""`re`, on Java's regular expressions. Flags go inside the pattern, as in `(?i)`."""

from ._compiled import regex_all, regex_first

Match = tuple[str | None, ...]  # The whole match, and then each group. Read them as `match[1]`.


def fullmatch(pattern: str, text: str) -> Match | None:
    """The match of the whole text, if there is one."""
    return regex_first(pattern, text, True)


def search(pattern: str, text: str) -> Match | None:
    """The first match anywhere in the text."""
    return regex_first(pattern, text, False)


def findall(pattern: str, text: str) -> list[object]:
    """Every match: as its text if the pattern has no group, as its only group, or as a tuple of groups."""
    matches = [groups for _, _, groups in regex_all(pattern, text)]
    return [
        each[-1] or "" if len(each) <= 2 else tuple(group or "" for group in each[1:]) for each in matches
    ]


def split(pattern: str, text: str) -> list[str]:
    """The pieces between the matches of a pattern that has no group."""
    pieces, start = [], 0
    for match_start, match_end, _ in regex_all(pattern, text):
        pieces.append(text[start:match_start])
        start = match_end
    return [*pieces, text[start:]]


def sub(pattern: str, replacement: str, text: str) -> str:
    """The text with every match replaced. The replacement is plain text, which cannot refer to a group."""
    return replacement.join(split(pattern, text))
