"""What a command is: its options, its help, and the function that carries it out."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from gameai.errors import BadInput
from gameapp.host.machine import ArgumentParser, Host
from gameapp.plain_data import is_whole, json_line


@dataclass
class Option:
    """An option such as `--seed N`. One whose name does not start with a dash is a positional argument."""

    name: str
    label: str  # What the help page calls its value. A flag has none.
    description: str
    arity: str = "1"  # How many values follow it, such as "1..2"; "*" for one value, any number of times.
    alias: str = ""

    def add_to(self, parser: ArgumentParser) -> None:
        """Tell a parser of it."""
        if self.name.startswith("-"):
            names = [self.name, self.alias] if self.alias else [self.name]
            parser.add_option(names, self.label, self.arity if self.label else "0", self.description)
        else:
            parser.add_positional(self.name, self.arity == "*", self.description)


class Call:
    """One use of a command: the host, and the values of the options."""

    def __init__(self, host: Host, command: str, parser: ArgumentParser, all_commands: list[str]) -> None:
        """`parser` has the options of this command, which is one of `all_commands`."""
        self.host = host
        self.command = command
        self.parser = parser
        self.all_commands = all_commands

    def has(self, name: str) -> bool:
        """Whether an option was given."""
        return self.parser.given(name) is not None

    def texts(self, name: str) -> list[str]:
        """All the values of an option."""
        return self.parser.given(name) or []

    def text(self, name: str) -> str | None:
        """The value of an option, if it was given."""
        values = self.texts(name)
        return values[0] if values else None

    def required_text(self, name: str) -> str:
        """The value of an option that must be given."""
        text = self.text(name)
        if text is None:
            raise self.misuse(f"{name} is required")
        return text

    def number(self, name: str, default: int | None = None) -> int:
        """The value of an option as a whole number. With no default, the option must be given."""
        if default is not None and not self.has(name):
            return default
        text = self.required_text(name)
        if not (re.fullmatch(r"\s*[-+]?[0-9]{1,19}\s*", text) and is_whole(int(text))):
            raise self.misuse(f"{name}: '{text}' is not a whole number of up to 18 digits")
        return int(text)

    def number_within(self, name: str, default: int | None, least: int, most: int) -> int:
        """The same, within a range."""
        number = self.number(name, default)
        if not least <= number <= most:
            raise BadInput(f"{name} must be from {least} to {most}, not {number}")
        return number

    def misuse(self, cause: str) -> BadInput:
        """What is wrong with the arguments, and where to read more."""
        return BadInput(f"{cause} (see {self.command} --help)")

    def print(self, text: str) -> None:
        """Write a line of results to standard output."""
        self.host.write(text + "\n")
        self.host.flush()

    def print_json(self, value: object) -> None:
        """Write results as a line of JSON."""
        self.print(json_line(value))


@dataclass
class Command:
    """One of the jar's commands."""

    description: str
    options: list[Option]
    run: Callable[[Call], None]
    footer: str = ""  # What ends its help page.
