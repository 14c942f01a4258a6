"""Agents as users name them, and players that run them wherever their code is."""
