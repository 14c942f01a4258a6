"""The Python end of running a user's agent: on CPython, on Jython, or compiled.

`driver`, `loading` and `session` also run on Jython 2.7, so they keep to the subset's syntax.
"""
