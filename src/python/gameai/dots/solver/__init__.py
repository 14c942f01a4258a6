"""Perfect play by dynamic programming, from a table with an entry for each set of free lines.

plain.py is the whole idea in one function: read it first. The other modules make it fast. solver.py runs
them; layout.py says where each position lies in the table, using lattice.py and lanes.py; filler.py computes
the entries; and ring.py holds them.
"""
