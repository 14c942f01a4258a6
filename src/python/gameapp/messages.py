"""Puts causes into words that are fit to show, and tells the user of failures."""

import re
import sys

from gameai.errors import BadInput
from gameai.natives.clock import now_micros
from gameapp.host.errors import AgentFailure

LONGEST_LINE = 600
CONTROL_CHARACTERS = r"[\x00-\x1f\x7f-\x9f]"
BAD_INPUT_STATUS = 2


def one_line(text: str) -> str:
    """Text on one line, without control characters. If it is too long, its middle is left out."""
    line = re.sub(CONTROL_CHARACTERS + "+", " ", text).strip()
    if len(line) <= LONGEST_LINE:
        return line
    return line[: LONGEST_LINE // 2] + " ... " + line[-LONGEST_LINE // 2 :]


def sentence(cause: str) -> str:
    """A cause as a sentence of its own. One that starts with a square or a file's name keeps its case."""
    line = one_line(cause)
    if re.fullmatch("[a-z]+ .*", line):
        line = line[0].upper() + line[1:]
    return line if line.endswith(".") else line + "."


def cause_of(failure: Exception) -> str:
    """What went wrong, on one line. An agent's traceback is left out."""
    text = str(failure)
    return one_line(text.partition("\n")[0] if isinstance(failure, AgentFailure) else text)


def tell(text: str) -> None:
    """Write a line on standard error, where it does not mix with a command's results."""
    print(text, file=sys.stderr)


def report(failure: BadInput | AgentFailure) -> int:
    """Tell the user why a command cannot go on, and give the exit status for that."""
    if isinstance(failure, AgentFailure):
        for line in str(failure).splitlines()[1:]:
            tell(re.sub(CONTROL_CHARACTERS, " ", line))
    tell("error: " + cause_of(failure))
    return BAD_INPUT_STATUS


class OccasionalNote:
    """Shows the progress of long work on standard error, now and then."""

    def __init__(self, seconds: int) -> None:
        """Stay quiet for this long at first, and after each note."""
        self.pause_micros = seconds * 1_000_000
        self.last_micros = now_micros()

    def offer(self, text: str) -> None:
        """Tell the user something, if it is time for that."""
        if now_micros() - self.last_micros > self.pause_micros:
            self.last_micros = now_micros()
            tell(text)
