"""Compiles the project's own Python 3 package, `gameapp`, in the build. `compiler.py` has the stages."""
