"""The parts of the standard library that only the project's own application may use.

Each has just what `gameapp` needs, and leaves the work to a Java library. They agree with CPython on that,
but not in every corner, so a user's agent that imports one of them runs on CPython instead.
"""
