"""Turns game records into standings, as JSON, text and CSV."""
