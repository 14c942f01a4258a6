"""The profile for ordinary Python 3, whose types are inferred. `compiler.py` lists its stages."""
