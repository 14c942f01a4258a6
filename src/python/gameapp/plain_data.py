"""Writes JSON, and reads the parts of a JSON object that a user may have edited."""

import json
from collections.abc import Callable
from typing import Any

from gameai.errors import BadInput

Json = dict[str, Any]
LARGEST_NUMBER = (1 << 63) - 1


def json_line(value: object) -> str:
    """A value as one line of JSON. It is ASCII, which every console passes on unharmed."""
    return json.dumps(value, separators=(",", ":"))


def json_file(value: object) -> str:
    """A value as the text of a JSON file that people may read."""
    return json.dumps(value, indent=2) + "\n"


def is_text(value: object) -> bool:
    """Whether a value is a string."""
    return isinstance(value, str)


def is_whole(value: object) -> bool:
    """Whether a value is an int that fits in 64 bits."""
    return isinstance(value, int) and not isinstance(value, bool) and abs(value) <= LARGEST_NUMBER


def is_number(value: object) -> bool:
    """Whether a value is such an int, or a float."""
    return is_whole(value) or isinstance(value, float)


def is_flag(value: object) -> bool:
    """Whether a value is true or false."""
    return isinstance(value, bool)


def is_object(value: object) -> bool:
    """Whether a value is a dict."""
    return isinstance(value, dict)


def is_list(value: object) -> bool:
    """Whether a value is a list."""
    return isinstance(value, list)


def is_texts(value: object) -> bool:
    """Whether a value is a list of strings."""
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


class Fields:
    """A JSON object whose parts are checked as they are read. A part that is null counts as absent."""

    def __init__(self, parts: Json, if_absent: str, if_wrong: str) -> None:
        """The two messages have `%s` where the key goes."""
        self.parts = parts
        self.if_absent = if_absent
        self.if_wrong = if_wrong

    def optional(self, key: str, is_right: Callable[[Any], bool], default: object = None) -> Any:
        """A part that may be left out."""
        value = self.parts.get(key)
        if value is None:
            return default
        if not is_right(value):
            raise BadInput(self.if_wrong % key)
        return value

    def required(self, key: str, is_right: Callable[[Any], bool]) -> Any:
        """A part that must be there."""
        value = self.optional(key, is_right)
        if value is None:
            raise BadInput(self.if_absent % key)
        return value
