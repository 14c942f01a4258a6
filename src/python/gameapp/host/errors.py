"""The failures that the host raises, besides `OSError` and `BadInput`. Java has a class of each name."""


class AgentFailure(Exception):
    """An agent could not start, crashed or chose an illegal move.

    The first line of the message says so to the agent's author. Any further lines are its traceback.
    """


class NeedsPython(AgentFailure):
    """A compiled agent met something that only CPython can do exactly."""
