"""Types for the options of `lab`'s commands."""

from argparse import ArgumentTypeError


def positive(text: str) -> int:
    """A whole number from 1 up."""
    if int(text) < 1:
        raise ArgumentTypeError("must be at least 1")
    return int(text)
