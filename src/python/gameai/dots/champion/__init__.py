"""The strongest Dots and Boxes agent: it solves a position if it can, and otherwise searches.

Start with champion.py and search.py. features.py and evaluation.py define the learned evaluation, tracker.py
keeps it up to date as moves are played, and self_play.py makes its training data. chains.py holds the endgame
theory of the classic rules.
"""
