"""Matches and tournaments: who plays whom from which start, the referee, and the folder of games."""
