"""A host in Python, so that the application can run on CPython. It has built-in agents, and no files."""

import argparse
import io
import json

from gameai.errors import BadInput
from gameapp.api import run_command


class TextReader:
    """A `LineReader` of some text."""

    def __init__(self, text):
        """Begin at the top."""
        self.stream = io.BytesIO(text.encode())

    def read_line(self, most_bytes):
        """The next line, or None."""
        return self.stream.readline(most_bytes).decode() or None

    def bytes_read(self):
        """Where the next line begins."""
        return self.stream.tell()


class Parser:
    """An `ArgumentParser` on argparse. Its help page is the descriptions, one on each line."""

    def __init__(self):
        """Begin with no options."""
        self.parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
        self.descriptions = []
        self.values = {}

    def add_option(self, names, _label, arity, description):
        """Add an option, which `given` knows by its longest name."""
        counts = {"0": {"action": "store_const", "const": []}, "*": {"action": "append"}, "1": {"nargs": 1}}
        self.parser.add_argument(*names, dest=max(names, key=len), **counts.get(arity, {"nargs": "+"}))
        self.descriptions.append(description)

    def add_positional(self, label, is_repeated, description):
        """Add an argument."""
        self.parser.add_argument(label, nargs="*" if is_repeated else 1)
        self.descriptions.append(description)

    def parse(self, arguments):
        """Read the arguments."""
        try:
            self.values = vars(self.parser.parse_args(arguments))
        except argparse.ArgumentError as mistake:
            raise BadInput(str(mistake)) from None

    def given(self, name):
        """An option's values, or None."""
        return self.values.get(name)

    def help_page(self):
        """The descriptions."""
        return "\n".join(self.descriptions)


class PythonHost:
    """The host, its files, its launcher and its console in one. It keeps what the application writes."""

    def __init__(self, typed=""):
        """`typed` is the standard input."""
        self.typed = iter(typed.splitlines())
        self.written = []

    def __getattr__(self, name):
        """Answer each question about the machine with a constant, and ignore each request to tune it."""
        constants = {
            "launcher": self,
            "files": self,
            "open_console": self,
            "packed_agents": [],
            "default_agent": "champion",
            "agents_checksum": "0",
            "version": "0",
            "cores": 2,
            "heap_megabytes": 1000,
            "machine_megabytes": 4000,
            "allocated_bytes": 0,
        }
        return lambda *_: constants.get(name)

    def argument_parser(self, *_):
        """A new parser."""
        return Parser()

    def read_line(self, prompt="", _completions=None):
        """The next line of input, after any prompt."""
        self.write(prompt)
        return next(self.typed, None)

    def write(self, text):
        """Keep some output."""
        self.written.append(text)

    def print(self, text):
        """Keep a line of output."""
        self.write(text + "\n")

    def exit_if_it_fails(self, work):
        """Let any failure reach the test."""
        work()


class Exchange:
    """A page's quick question, and the answer."""

    def __init__(self, request):
        """`request` is sent as JSON."""
        self.text = json.dumps(request)
        self.status, self.answer = 0, None

    def body(self, _most_bytes):
        """The request."""
        return TextReader(self.text)

    def respond(self, status, json_text):
        """Keep the answer."""
        self.status, self.answer = status, json.loads(json_text)


def output_of(*arguments, stdin=""):
    """What a command that must succeed prints on CPython."""
    host = PythonHost(stdin)
    assert run_command(host, [str(each) for each in arguments]) == 0
    return "".join(host.written)
