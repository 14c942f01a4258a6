"""`json`, on Jackson. Unlike CPython, it reads a comma that trails a list or an object."""

from typing import Any

from ._compiled import json_text, json_value


class JSONDecodeError(ValueError):
    """Some text is not JSON."""

    def __init__(self, lineno: int) -> None:
        """Keep the line of the mistake, counting from 1."""
        super().__init__(f"bad JSON at line {lineno}")
        self.lineno = lineno


def loads(text: str) -> Any:
    """The value that some JSON stands for."""
    value, bad_line = json_value(text)
    if bad_line:
        raise JSONDecodeError(bad_line)
    return value


def dumps(value: object, *, indent: int = 0, separators: tuple[str, str] = (",", ":")) -> str:
    """A value as JSON, in ASCII. Give either an `indent`, or the compact `separators` shown here."""
    return json_text(value, indent)
