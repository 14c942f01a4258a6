"""Finds better values for the settings of an agent, by playing games."""
