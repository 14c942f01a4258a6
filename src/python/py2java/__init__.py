"""Translates Python into Java.

`compiler.py` lists the stages for the subset, and `python3/compiler.py` for the rest.
"""
