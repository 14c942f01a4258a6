"""Hints for the JVM's just-in-time compiler. They change how soon a search is fast, and never its result."""


def compile_apart(methods):
    # type: (list[str]) -> None
    """Ask that these methods be compiled one by one, and never inlined. Python has no such compiler.

    Each is a pattern such as "gameai/Thinking.must_*", with the name that the method has in Java.
    """
