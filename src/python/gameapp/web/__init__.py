"""Answers the requests of the browser app."""
